#pragma once

#include <string>
#include <string_view>

#include "cgtseq/base/source.hpp"

namespace cgtseq::cli {

/// Where a command's result goes: standard output for "" or "-", or else a file. A regular file is
/// written beside its place and moved there by commit(), so a failure or a signal changes nothing.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  [[nodiscard]] bool is_file() const { return descriptor_ >= 0; }
  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();

 private:
  std::string name_;
  std::string target_;  // empty for a device or a pipe, which is written in place
  int descriptor_ = -1;
};

/// Removes the unfinished file, if there is one. Safe in a signal handler.
void discard_unfinished_output() noexcept;

}  // namespace cgtseq::cli
