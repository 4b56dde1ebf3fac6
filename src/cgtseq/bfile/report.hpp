// What verify and lint found in one file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cgtseq {

/// In ascending order of gravity.
enum class Status : std::uint8_t { passed, differs, unusable };

struct Finding {
  std::uint64_t line = 0;  // 0 for the file as a whole
  std::string text;
};

struct Report {
  Status status = Status::passed;
  std::string sequence;  // its A-number, if known
  std::string first;     // the indices read; empty if none
  std::string last;
  std::uint64_t terms = 0;
  std::uint64_t wrong_terms = 0;
  std::vector<Finding> findings;  // the verdict, or why the file is unusable, comes last

  /// "n = 0..100"
  [[nodiscard]] std::string range_text() const;
  void give_up(std::uint64_t line, std::string_view reason);
};

/// "name:line: text", as compilers write.
[[nodiscard]] std::string located(std::string_view name, const Finding& finding);
/// "1 term", "2 terms".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

inline constexpr std::uint64_t faults_shown = 5;  // of each kind

inline constexpr std::string_view no_terms =
    "no terms: the file has only comments, headings or blank lines";

}  // namespace cgtseq
