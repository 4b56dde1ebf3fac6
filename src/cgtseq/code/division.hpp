// Division and bitwise operations, on towers too where the result can be found from their set bits.
// Each throws LimitError where it cannot.
#pragma once

#include "cgtseq/integer.hpp"

namespace cgtseq {

// For these, b > 0.
[[nodiscard]] Integer quotient_of(const Integer& a, const Integer& b);
[[nodiscard]] Integer remainder_of(const Integer& a, const Integer& b);

[[nodiscard]] Integer gcd_of(const Integer& a, const Integer& b);

enum class Bitwise : std::uint8_t { both, either, one };

/// A negative number is in two's complement.
[[nodiscard]] Signed bitwise(Bitwise kind, const Signed& a, const Signed& b);

}  // namespace cgtseq
