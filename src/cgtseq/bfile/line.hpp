// One line of a b-file, in the strict form or as people save it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cgtseq/base/text.hpp"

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
  count,
};

[[nodiscard]] constexpr std::uint32_t flag(Loose kind) { return 1U << static_cast<unsigned>(kind); }

/// An integer with no plus sign, leading zero or minus zero.
struct Field {
  std::string_view digits;
  bool negative = false;

  [[nodiscard]] std::string text() const { return (negative ? "-" : "") + std::string(digits); }
};

struct Line {
  enum class Kind : std::uint8_t {
    data,
    blank,
    comment,
    words,      // does not begin with a number: a heading, if it is above the data
    malformed,  // begins with a number, but is not an index and a value
  };

  Kind kind = Kind::data;
  std::uint32_t looseness = 0;
  std::string_view text;  // without the line end
  Field index;
  Field value;
  std::string_view comment;  // from its #

  [[nodiscard]] bool has(Loose loose) const { return (looseness & flag(loose)) != 0; }
  /// Whether it makes the file unusable, after this many terms.
  [[nodiscard]] bool is_unreadable(std::uint64_t terms_above) const {
    return kind == Kind::malformed || (kind == Kind::words && terms_above != 0);
  }
};

void read_any_line(std::string_view& text, Line& line);

/// Takes the first line off a text that is not empty.
inline void read_line(std::string_view& text, Line& line) {
  // Nearly every line is digits, blanks, digits and a line end. The last byte is never scanned
  // past when it is a line end, so the loops need no other bound.
  const char* const start = text.data();
  if (!is_line_end(text.back())) {
    read_any_line(text, line);
    return;
  }
  const char* at = start;
  const auto digits = [&at] {
    const char* const first = at;
    while (is_digit(*at)) {
      ++at;
    }
    return std::string_view(first, at);
  };
  const auto plain = [](std::string_view number) {
    return !number.empty() && (number[0] != '0' || number.size() == 1);
  };
  const std::string_view index = digits();
  const char* const gap = at;
  while (*at == ' ' || *at == '\t') {
    ++at;
  }
  const bool one_space = *gap == ' ' && at == gap + 1;
  const std::string_view value = digits();
  const bool crlf = *at == '\r' && at != &text.back() && at[1] == '\n';
  if (!plain(index) || !plain(value) || (*at != '\n' && !crlf)) {
    read_any_line(text, line);
    return;
  }
  line = {Line::Kind::data, (crlf ? flag(Loose::crlf) : 0) | (one_space ? 0 : flag(Loose::spacing)),
          {start, at},      {index},
          {value},          {}};
  text.remove_prefix(line.text.size() + (crlf ? 2 : 1));
}

/// What a line that cannot be read looks like.
[[nodiscard]] std::string describe_unreadable(const Line& line);

}  // namespace cgtseq
