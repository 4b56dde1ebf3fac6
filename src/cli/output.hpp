#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cgtseq/bfile.hpp"
#include "cgtseq/output.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Where a command's result goes: standard output for "" or "-", or else an OutputFile.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Holds back the output to a stream until commit(), for a result that may turn out to be
  /// worthless.
  void hold_back();
  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();

  /// Whether the result goes where standard output does.
  [[nodiscard]] bool is_standard_output() const { return !file_; }
  /// Whether it goes to neither standard stream.
  [[nodiscard]] bool is_file() const { return !is_standard_output() && !is_standard_error_; }

 private:
  std::optional<OutputFile> file_;
  bool is_standard_error_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> held_{nullptr, std::fclose};
};

/// The path of --output, for a result that is no b-file. Throws InputError if the result would take
/// the place of a b-file, or of a file that the command reads.
[[nodiscard]] std::string output_path(const Arguments& arguments);

}  // namespace cgtseq::cli
