// A target defines check(). It may throw an Error; any other end is a finding.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text);

inline void require(bool holds, const char* property) {
  if (!holds) {
    throw std::logic_error(property);
  }
}

}  // namespace cgtseq::fuzz
