// What verify and lint found in one file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"

namespace cgtseq {

/// In ascending order of gravity.
enum class Status : std::uint8_t { passed, differs, unusable };

struct Report {
  Status status = Status::passed;
  std::string sequence;  // its A-number, if known
  std::string first;     // the indices read; empty if none
  std::string last;
  std::uint64_t terms = 0;
  std::uint64_t wrong_terms = 0;
  std::vector<Finding> findings;  // the verdict, or why the file is unusable, comes last
  std::vector<Finding> notes;     // what was passed over, and advice; they leave the status alone
  std::optional<Error> error;     // why the file is unusable, if it is
};

/// "n = 0..100"
[[nodiscard]] std::string range_text(const Report& report);

/// Makes the report unusable. The error is put at this line, unless it has its own or is a failure
/// to read.
[[nodiscard]] Report given_up(const Error& error, std::uint64_t line = 0, Report report = {});

/// The error for a line that cannot be read. Line 0 stands for the one being read.
[[nodiscard]] InputError unreadable(std::uint64_t line, std::string_view found,
                                    std::string message);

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
