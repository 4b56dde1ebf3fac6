// Converts between long numbers and their digits.
#pragma once

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

/// The string must be one or more digits of this base.
[[nodiscard]] Integer from_digits(std::string_view digits, int base = 10);
/// The number must fit limits::dense_bits.
[[nodiscard]] std::string digits_of(const Integer& n, int base);

}  // namespace cgtseq
