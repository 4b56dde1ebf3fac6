#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cgtseq/output.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Where a command's result goes: standard output for "" or "-", or else an OutputFile.
class Output {
 public:
  /// A result that `may_be_worthless` reaches a stream only with commit(), and a signal removes it.
  /// A signal keeps what is finished of any other.
  explicit Output(const std::string& path, bool may_be_worthless = false);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();

  /// It is null if the result goes where standard output does.
  [[nodiscard]] OutputFile* file() { return file_ ? &*file_ : nullptr; }
  /// Whether it goes to neither standard stream.
  [[nodiscard]] bool is_file() const { return file_ && !is_standard_error_; }

 private:
  std::optional<OutputFile> file_;
  bool is_standard_error_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> held_{nullptr, std::fclose};
};

/// Runs the command, and sends what it prints to the file of --output if there is one. If it fails,
/// what it has printed is kept beside that file. Throws InputError if the result would take the
/// place of a b-file, or of a file that the command reads.
[[nodiscard]] Exit run_with_output(const Command& command, const Arguments& arguments);

}  // namespace cgtseq::cli
