// Division, and the bitwise operators of Signed, on towers too where the result can be found from
// their set bits. Each throws LimitError where it cannot.
#pragma once

#include "cgtseq/integer/integer.hpp"

namespace cgtseq {

// The divisor b must be positive.
[[nodiscard]] Integer quotient_of(const Integer& a, const Integer& b);
[[nodiscard]] Integer remainder_of(const Integer& a, const Integer& b);

[[nodiscard]] Integer gcd_of(const Integer& a, const Integer& b);

}  // namespace cgtseq
