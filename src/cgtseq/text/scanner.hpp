#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq {

/// A cursor over an expression, which reports faults by column.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }
  /// The byte `ahead` of the cursor, or 0 past the end.
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
  }
  [[nodiscard]] std::string_view text_between(std::size_t begin, std::size_t end) const {
    return text_.substr(begin, end - begin);
  }
  /// The text from the cursor up to the parenthesis that closes the current call.
  [[nodiscard]] std::string_view rest_of_call() const;
  /// The text from this offset to the cursor, fit for a message.
  [[nodiscard]] std::string quote_from(std::size_t offset) const;
  void advance(std::size_t bytes) { offset_ += bytes; }

  /// Passes over white space, comments and backslash line continuations.
  void skip_space() {
    if (peek() <= ' ' || peek() == '\\' || peek() > '~') {
      skip_some_space();
    }
  }
  /// Whether a comment starts here. It runs from two backslashes to the end of the line.
  [[nodiscard]] bool is_at_comment() const;
  /// Skips space, then takes the token if it is next.
  bool accept(std::string_view token) {
    skip_space();
    const bool found = rest().starts_with(token);
    advance(found ? token.size() : 0);
    return found;
  }
  bool accept_minus();
  void expect(std::string_view token);
  void expect_end();
  /// Refuses the rest if its lines may be a list. A line goes on if it ends in a backslash or one
  /// of these signs, if a bracket is open, or if the next line begins with a plus.
  void require_one_item(std::string_view signs) const;

  /// Refuses text that has two likely meanings. `problem` should give a spelling for each.
  /// `is_cgsuite` says that CGSuite accepts this text with one of them.
  [[noreturn]] void refuse_meanings(std::size_t offset, std::string_view problem,
                                    bool is_cgsuite = false) const;

  [[noreturn]] void fail_at(std::size_t offset, std::string_view problem) const;
  [[noreturn]] void fail_expecting(std::string_view wanted) const;
  /// Throws an error of the same kind, about the file that is named at the cursor.
  [[noreturn]] void fail_in_file(std::string_view path, const Error& error) const;
  [[nodiscard]] Finding fault_at(std::size_t offset, std::string_view problem) const;

 private:
  void skip_some_space();

  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace cgtseq
