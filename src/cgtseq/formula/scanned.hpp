// Sequences that are found by scanning a formula from its offset. The threads that read one share
// its scan, which keeps a little about each stretch, and each evaluates again only the stretch that
// it needs. So any term can be read at any time, in little memory.
#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// For the name where, record_places, least or partial_sums.
[[nodiscard]] Definition scanned(std::string_view name,
                                 const std::shared_ptr<const Formula>& formula);

using MakeTerms = std::function<std::unique_ptr<Terms>()>;

/// The places where a formula is not 0, or else those of its records.
[[nodiscard]] MakeTerms places_of(const std::shared_ptr<const Formula>& formula, bool records);
[[nodiscard]] MakeTerms least_places_of(const std::shared_ptr<const Formula>& formula);
[[nodiscard]] MakeTerms partial_sums_of(const std::shared_ptr<const Formula>& formula);

}  // namespace cgtseq
