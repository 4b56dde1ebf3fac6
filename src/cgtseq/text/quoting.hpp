// Small helpers for reading the text of users, and for quoting it in messages.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)
namespace cgtseq {

// These tests know only ASCII, so the locale does not change them.
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// Whether the text is one or more digits, and nothing else.
[[nodiscard]] bool all_digits(std::string_view text);
/// The text without the white space at its ends.
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);

/// Writes each control character as \xNN, so that the text stays on one line.
[[nodiscard]] std::string one_line(std::string_view text);
/// Makes text fit to quote in a message or in XML. The middle of a long text is left out. Control
/// characters, invisible characters and bytes that are not UTF-8 are written as \xNN.
[[nodiscard]] std::string excerpt(std::string_view text);
/// A count with its noun, such as "1 term" or "2 terms".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Finds the name that a user probably meant to type.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);
  void offer(std::string_view candidate);
  /// The closest candidate so far. It is empty if none is close enough to be a slip of the hand.
  [[nodiscard]] const std::string& best() const { return best_; }
  /// The end of a message: "; did you mean X?" if there is a close candidate, or else `otherwise`.
  [[nodiscard]] std::string advice(std::string_view otherwise) const;

 private:
  std::string typed_;
  std::string best_;
  std::size_t distance_ = 3;
};

}  // namespace cgtseq
#pragma GCC visibility pop
