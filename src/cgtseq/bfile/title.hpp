// Whether a line above the data is plainly a title, or may hold a term. Passing over a term would
// let a wrong file match, so in doubt the line is refused, and its owner can put a # before it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cgtseq {

/// The A-numbers in a text, in order, each as "A106486". A b-file's name counts as one.
[[nodiscard]] std::vector<std::string> a_numbers_in(std::string_view text);

/// A line of words, seen as its shape: one character for each word, number or sign.
class Title {
 public:
  explicit Title(std::string_view text);

  /// Whether it reads as a term wherever it stands: "a(0)=99", "? 0 99", "gp > 0 99".
  [[nodiscard]] bool may_hold_term() const;
  /// Whether it has this index with a value after it, as in "term 7 is 99". The index may be run
  /// into what stands before it, as when a line end is lost.
  [[nodiscard]] bool may_hold_term_at(std::string_view index) const;
  /// Whether it is one word and one number, as a row is whose index was lost: "NaN,99".
  [[nodiscard]] bool is_word_and_number() const;

 private:
  void take_token(std::string_view& text);
  void mark_ranges_and_dates();
  [[nodiscard]] bool has(std::string_view pattern) const;

  std::string shape_;
  std::vector<std::string_view> tokens_;  // by place in the shape
  bool too_long_ = false;
};

}  // namespace cgtseq
