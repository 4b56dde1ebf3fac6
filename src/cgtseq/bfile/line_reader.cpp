#include "cgtseq/bfile/line_reader.hpp"

namespace cgtseq {

const Line* LineReader::next() {
  if (rest_.empty()) {
    return nullptr;
  }
  line_ = {};
  line_.text = take_text();
  if (line_.text.ends_with('\\')) {
    join_wrapped_pieces();
  }
  parse_line(line_);
  return &line_;
}

// Takes one line of the file, and notes how it ends.
std::string_view LineReader::take_text() {
  const std::string_view text(rest_.begin(),
                              std::ranges::find_if(rest_, [](char c) { return is_line_end(c); }));
  rest_.remove_prefix(text.size());
  if (consume(rest_, "\r")) {
    line_.looseness |= flag(consume(rest_, "\n") ? Loose::crlf : Loose::cr);
  } else if (!consume(rest_, "\n")) {
    line_.looseness |= flag(Loose::no_line_end);
  }
  return text;
}

// Only numbers are wrapped. A comment or a title that ends in a backslash must not swallow a term.
void LineReader::join_wrapped_pieces() {
  if (!made_of(line_.text, "0123456789-,;: \t\\")) {
    return;
  }
  joined_ = line_.text;
  while (joined_.ends_with('\\') && !rest_.empty() && is_digit(rest_.front())) {
    joined_.pop_back();
    joined_ += take_text();
    line_.looseness |= flag(Loose::wrapped);
    ++line_.height;
  }
  line_.text = joined_;
}

bool LineReader::is_model() const {
  constexpr std::uint32_t unrepeatable = flag(Loose::cr) | flag(Loose::marked) |
                                         flag(Loose::trailing_comment) | flag(Loose::spelling) |
                                         flag(Loose::odd_minus) | flag(Loose::wrapped);
  return line_.kind == Line::Kind::data && (line_.looseness & unrepeatable) == 0 &&
         !line_.index.negative && rest_.size() >= 2 * window;
}

}  // namespace cgtseq
