// Between long numbers and their digits.
#pragma once

#include "cgtseq/integer/public.hpp"

namespace cgtseq {

/// Only for a non-empty string of digits of this base.
[[nodiscard]] Integer from_digits(std::string_view digits, int base = 10);
/// Only for an n that fits limits::dense_bits.
[[nodiscard]] std::string digits_of(const Integer& n, int base);

}  // namespace cgtseq
