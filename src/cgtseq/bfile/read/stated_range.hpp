#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cgtseq {

struct StatedRange {
  std::string first;
  std::string last;

  friend bool operator==(const StatedRange&, const StatedRange&) = default;
};

/// The range that a line of a header gives as the file's own, as in "Table of n, a(n) for n =
/// 0..10,000". The rows of a triangle, or a range that a sentence only mentions, are none.
[[nodiscard]] std::optional<StatedRange> stated_range(std::string_view line);

}  // namespace cgtseq
