#pragma once

#include <cstdint>

namespace cgtseq {

/// The loopy games that have names. The negatives of the first four are off, under, v[on] and
/// v<on>.
enum class Loop : std::uint8_t { none, on, over, upon, upon_power, dud };

}  // namespace cgtseq
