#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cgtseq/integer.hpp"

namespace cgtseq {

using SlowDigits = std::function<void(std::uint64_t digits)>;

/// The text of n, or nothing if it is longer than `limit`. The length is found before the work.
[[nodiscard]] std::optional<std::string> to_string_within(const Integer& n, Form form,
                                                          std::size_t limit,
                                                          const SlowDigits& warn = {});
/// As to_string. Before it spends seconds on decimal digits, it tells `warn` about how many.
[[nodiscard]] std::string to_string(const Integer& n, Form form, const SlowDigits& warn);
/// n in a few dozen characters, for messages.
[[nodiscard]] std::string brief(const Integer& n);

}  // namespace cgtseq
