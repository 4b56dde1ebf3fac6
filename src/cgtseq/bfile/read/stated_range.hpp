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

/// The range that a header claims for the file, as in "Table of n, a(n) for n = 0..10,000". The
/// rows of a triangle do not count, and neither does a range that a sentence merely mentions.
[[nodiscard]] std::optional<StatedRange> stated_range(std::string_view line);

/// If the line states a range that starts at range.first, returns it with range.last as its end.
/// Any other line is returned unchanged.
[[nodiscard]] std::string restated(std::string_view line, const StatedRange& range);

}  // namespace cgtseq
