#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cgtseq/bfile.hpp"
#include "replacement.hpp"

namespace cgtseq::cli {

/// Where a command's result goes: standard output for "" or "-", or else a path. A regular file is
/// replaced by commit(). A device, a pipe, or an open descriptor such as /dev/fd/3 is written on
/// from where it stands.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Makes a stream get nothing until commit(), for a result that may turn out to be worthless.
  void hold_back();
  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();

  /// Whether the result goes where standard output does.
  [[nodiscard]] bool is_standard_output() const { return descriptor_ < 0; }
  /// Whether it goes to neither standard stream.
  [[nodiscard]] bool is_file() const { return !is_standard_output() && !is_standard_error_; }

 private:
  void open_stream(int descriptor);

  std::string name_;
  std::optional<Replacement> replacement_;
  int descriptor_ = -1;
  bool is_standard_error_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> held_{nullptr, std::fclose};
};

}  // namespace cgtseq::cli
