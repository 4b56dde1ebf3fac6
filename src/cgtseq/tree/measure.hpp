#pragma once

#include "cgtseq/files/source.hpp"
#include "cgtseq/tree/public.hpp"
#include "cgtseq/tree/word.hpp"

namespace cgtseq {

[[nodiscard]] std::uint64_t measure_word(const Measure& measure, std::uint64_t n);
[[nodiscard]] std::uint64_t measure_mpz(const Measure& measure, const mpz_class& n);
/// Edges or leaves of any n, in time that follows the count of distinct subtrees.
[[nodiscard]] Integer measure_of(const Measure& measure, const Integer& n);
/// The same for the n whose bytes, least significant first, the source holds, in constant memory.
[[nodiscard]] Integer measure_of(const Measure& measure, Source& bytes);

}  // namespace cgtseq
