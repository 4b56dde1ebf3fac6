// The impartial code: bit k of n is a move to game k.
#pragma once

#include <cstdint>

#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

/// The Grundy value of game n: the least number that is not the Grundy value of an option.
[[nodiscard]] std::uint64_t grundy(const Integer& n);
/// How many codes up to n have Grundy value 0.
[[nodiscard]] Integer count_grundy_zero(const Integer& n);

}  // namespace cgtseq
