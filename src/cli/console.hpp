// Standard output for results, and standard error for the rest.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "cgtseq/base/source.hpp"

namespace cgtseq::cli {

/// Buffered. Each throws IoError if the write fails.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

/// One line on standard error, after "cgtseq: ".
void complain(std::string_view message);
/// As complain, for how something was read or why it is left out. A long list gets only so many.
void note(std::string_view message);
/// One line on standard error, as it is.
void remark(std::string_view line);

/// Turns both aside, for when the result itself is sent to standard error.
void send_remarks_to(int descriptor);

/// A file that is opened takes the lowest free descriptor, and would get what is meant for a
/// standard stream that is closed. So this holds their places; using one still fails.
void reserve_standard_streams();

/// A bar with the rate and the time left. It shows only on a terminal, after half a second.
class ProgressBar {
 public:
  /// `unit` is what is counted; `total_is_limit` is for a search, which may end at any time.
  explicit ProgressBar(std::string_view unit, bool total_is_limit = false);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Empty if standard error is no terminal.
  [[nodiscard]] Progress callback();

 private:
  void show(std::uint64_t done, std::uint64_t total);

  using Clock = std::chrono::steady_clock;
  std::string_view unit_;
  bool total_is_limit_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_show_ = start_ + std::chrono::milliseconds(500);
};

}  // namespace cgtseq::cli
