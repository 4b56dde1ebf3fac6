#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cgtseq/integer.hpp"

namespace cgtseq {

/// The text of n, or nothing if it is longer than `limit`. The length is found before the work.
[[nodiscard]] std::optional<std::string> to_string_within(const Integer& n, Form form,
                                                          std::size_t limit);
/// n in a few dozen characters, for messages.
[[nodiscard]] std::string brief(const Integer& n);

}  // namespace cgtseq
