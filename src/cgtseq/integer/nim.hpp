// Conway's nim-multiplication, under which the integers from 0 form a field whose sum is XOR.
#pragma once

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

[[nodiscard]] std::uint64_t nim_product_of_words(std::uint64_t a, std::uint64_t b);
[[nodiscard]] std::uint64_t nim_power_of_word(std::uint64_t a, std::uint64_t exponent);

// These throw BudgetError if the numbers are too long for the budget.
[[nodiscard]] Integer nim_product(const Integer& a, const Integer& b);
[[nodiscard]] Integer nim_power(const Integer& a, const Integer& exponent);
/// The number must not be 0.
[[nodiscard]] Integer nim_inverse(const Integer& a);

}  // namespace cgtseq
