#pragma once

#include <filesystem>

namespace cgtseq::cli {

/// A new file beside a regular one, which need not exist, to take its place in one step. Whatever
/// stops the program or the machine, the name holds the old bytes or all of the new. One may exist
/// at a time.
class Replacement {
 public:
  /// Throws IoError, as commit() does.
  explicit Replacement(std::filesystem::path target);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  void commit();

 private:
  std::filesystem::path target_;
  int descriptor_ = -1;
};

/// Removes the unfinished file, if there is one. Safe in a signal handler.
void discard_unfinished_output() noexcept;

}  // namespace cgtseq::cli
