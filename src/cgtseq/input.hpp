// Reads numbers, games and positions from files, in the forms in which users really save them.
//
// An item is the text of one number, game or position. A comment starts at a # that begins a word,
// and runs to the end of its line. But # is a square inside a board, and the length of a list where
// a formula needs an operand. Comments are replaced by spaces, so that the columns in error
// messages stay right.
//
// A file that is not plain text throws InputError. An item of over 2^29 bytes throws LimitError.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/files/input_file.hpp"
#include "cgtseq/text/quoting.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Reads the whole input as one item. Throws InputError if the input is empty.
[[nodiscard]] std::string read_item(const Input& input);

/// The definitions in a file, for use in other texts.
class Rules {
 public:
  Rules() = default;
  /// Throws InputError, with the line and the column, unless the input is sound definitions.
  explicit Rules(const Input& input);

  /// The sequence or the game with the definitions before it. Errors give the columns of each part
  /// apart. The name of a sequence stays as it is, unless a definition hides it.
  [[nodiscard]] std::string before(std::string_view text) const;

 private:
  std::string definitions_;
};

/// The definitions with which a game or a formula begins, and the semicolon after the last of them.
[[nodiscard]] std::string_view definitions_in(std::string_view text);

/// Reads one item from each line. It skips blank lines, and a backslash joins a line to the next.
class ItemReader {
 public:
  /// A line from a pipe is returned as soon as it arrives. `before_waiting` is called before each
  /// read, so that the caller can first send its answers to the earlier lines.
  explicit ItemReader(const Input& input, std::function<void()> before_waiting = {});
  ItemReader(const ItemReader&) = delete;
  ItemReader& operator=(const ItemReader&) = delete;
  ~ItemReader();

  /// The next item, which is valid until the next call. There is none at the end of the input.
  [[nodiscard]] std::optional<std::string_view> next();
  /// A fast path for long lists of small numbers. It passes `take` the next lines that have already
  /// arrived, as long as each is one decimal number of up to 19 digits. `take` returns how many of
  /// them it has used, and this function returns the same count.
  std::size_t offer_words(const std::function<std::size_t(std::span<const std::uint64_t>)>& take);
  /// The number of the line on which the last item ended, counting from 1.
  [[nodiscard]] std::uint64_t line() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
