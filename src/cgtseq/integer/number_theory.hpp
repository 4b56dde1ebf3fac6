// Everyday functions of integers. Each throws LimitError if its work cannot be held.
#pragma once

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

[[nodiscard]] Integer square_root(const Integer& n);
/// The largest e for which base^e <= n. It needs n >= 1 and base >= 2, as valuation() does.
[[nodiscard]] Integer logarithm(const Integer& n, const Integer& base);
/// The largest e for which base^e divides n.
[[nodiscard]] Integer valuation(const Integer& n, const Integer& base);
[[nodiscard]] Integer factorial(const Integer& n);
[[nodiscard]] Integer fibonacci(const Integer& n);
[[nodiscard]] Integer binomial(const Integer& n, const Integer& k);

[[nodiscard]] bool is_prime_word(std::uint64_t n);
/// Throws LimitError for a number that it can prove neither prime nor composite.
[[nodiscard]] bool is_prime(const Integer& n);

}  // namespace cgtseq
