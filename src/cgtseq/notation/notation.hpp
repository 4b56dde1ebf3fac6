// The two ways in which a written game may be read.
#pragma once

#include <cstdint>

#pragma GCC visibility push(default)
namespace cgtseq {

/// CGSuite reads 3+-1 as a switch, and 1/2^3 as a number plus three ups. Our own notation refuses
/// both, because each has a second likely meaning. In everything else the two notations agree.
enum class Notation : std::uint8_t { cgtseq, cgsuite };

}  // namespace cgtseq
#pragma GCC visibility pop
