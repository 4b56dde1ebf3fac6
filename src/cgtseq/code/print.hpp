#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cgtseq/integer.hpp"

namespace cgtseq {

/// n in a few dozen characters, for messages.
[[nodiscard]] std::string brief(const Integer& n);

}  // namespace cgtseq
