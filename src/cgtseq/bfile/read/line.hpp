// Parses one line of a b-file, whether it is in the strict form or in a loose one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cgtseq/text/text.hpp"

namespace cgtseq {

/// Ways in which a readable line departs from the strict form.
enum class Loose : std::uint8_t {
  crlf,
  cr,
  no_line_end,
  marked,
  spacing,
  white_line,
  trailing_comment,
  separator,
  quotes,
  heading,
  odd_minus,
  spelling,
  odd_comment,
  colon,
  wrapped,
  count,
};

[[nodiscard]] constexpr std::uint32_t flag(Loose kind) { return 1U << static_cast<unsigned>(kind); }

/// An integer with no plus sign, leading zero or minus zero.
struct Field {
  std::string_view digits;
  bool negative = false;

  [[nodiscard]] std::string text() const { return std::string(negative ? "-" : "").append(digits); }
};

struct Line {
  enum class Kind : std::uint8_t {
    data,
    blank,
    comment,
    words,      // does not begin with a number: a title, or a damaged term
    malformed,  // begins with a number, but is not an index and a value
  };

  Kind kind = Kind::data;
  std::uint32_t looseness = 0;
  std::uint64_t height = 1;  // in lines of the file: more than 1 if it is wrapped
  std::string_view text;     // without the line end
  Field index;
  Field value;
  std::string_view comment;  // from its #

  void clear() {
    looseness = 0;
    height = 1;
    index = value = {};
    comment = {};
  }
  [[nodiscard]] bool has(Loose loose) const { return (looseness & flag(loose)) != 0; }
};

/// Reads the index and the value from the line's text, and notes each way in which it is loose.
void parse_line(Line& line);

/// Says what an unreadable line looks like, such as an equation or a DATA line.
[[nodiscard]] std::string describe_unreadable(std::string_view text);

}  // namespace cgtseq
