// What verify and lint found in one file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"

namespace cgtseq {

/// In ascending order of gravity.
enum class Status : std::uint8_t { passed, differs, unusable };

struct Finding {
  std::uint64_t line = 0;  // 0 for the file as a whole
  std::string text;
};

/// A fault that makes a file unusable, at a line other than the one being read.
class LineError : public InputError {
 public:
  LineError(std::uint64_t at, const std::string& text) : InputError(text), line(at) {}
  std::uint64_t line;
};

struct Report {
  Status status = Status::passed;
  std::string sequence;  // its A-number, if known
  std::string first;     // the indices read; empty if none
  std::string last;
  std::uint64_t terms = 0;
  std::uint64_t wrong_terms = 0;
  std::vector<Finding> findings;  // the verdict, or why the file is unusable, comes last
  std::vector<Finding> notes;     // what was passed over, and advice; they leave the status alone
  bool past_budget = false;       // whether a larger budget may make the file usable

  /// "n = 0..100"
  [[nodiscard]] std::string range_text() const;
  void give_up(std::uint64_t line, std::string_view reason);
  /// The error is put at this line, unless it has its own or is a failure to read.
  void give_up(std::uint64_t line, const Error& error);
};

/// "name:line: text", as compilers write.
[[nodiscard]] std::string located(std::string_view name, const Finding& finding);

inline constexpr std::uint64_t faults_shown = 5;  // of each kind

/// Notes the first few lines that are passed over, and counts the rest.
class PassedLines {
 public:
  /// `kind` is what they are taken for, such as "a title".
  explicit PassedLines(std::string_view kind) : kind_(kind) {}
  void add(std::uint64_t line, std::string_view text);
  [[nodiscard]] std::vector<Finding> notes() const;

 private:
  std::string_view kind_;
  std::vector<Finding> shown_;
  std::uint64_t count_ = 0;
  std::uint64_t last_line_ = 0;
};

}  // namespace cgtseq
