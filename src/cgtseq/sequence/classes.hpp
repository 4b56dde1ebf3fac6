// Sequences that list the codes of one value or outcome.
#pragma once

#include <cstdint>
#include <memory>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// The results of a comparison, as bits to be ORed together.
enum Relation : std::uint8_t { confused_with = 1, above = 2, below = 4, equal_to = 8 };

/// The codes of the games that stand in one of these relations to game `code`. The offset is 1.
[[nodiscard]] std::unique_ptr<Terms> codes_that_are(unsigned relations, std::uint64_t code);
/// A079599: the impartial codes whose Grundy value is 0.
[[nodiscard]] std::unique_ptr<Terms> codes_of_grundy_zero();
/// A126000: the table whose row r lists the codes of the r-th value.
[[nodiscard]] std::unique_ptr<Terms> codes_by_value();

}  // namespace cgtseq
