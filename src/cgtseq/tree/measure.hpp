#pragma once

#include "cgtseq/files/source.hpp"
#include "cgtseq/tree/tree.hpp"
#include "cgtseq/tree/word.hpp"

namespace cgtseq {

[[nodiscard]] std::uint64_t measure_word(const Measure& measure, std::uint64_t n);
[[nodiscard]] std::uint64_t measure_mpz(const Measure& measure, const mpz_class& n);
/// Counts the edges or leaves of any n. The time follows the number of distinct subtrees.
[[nodiscard]] Integer measure_of(const Measure& measure, const Integer& n);
/// Counts the edges or leaves of the n whose bytes the source holds, least significant first. It
/// takes constant memory.
[[nodiscard]] Integer measure_of(const Measure& measure, Source& bytes);

}  // namespace cgtseq
