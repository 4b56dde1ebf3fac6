// Reading what users give, as they really save it, and quoting it in messages.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Where to read: a path, "-" for standard input, or a stream, which must outlive the reading.
/// Messages leave it to the caller to name the path.
class Input {
 public:
  template <std::convertible_to<std::string> Path>
  Input(const Path& path) : path_(path) {}
  Input(std::istream& stream) : stream_(&stream) {}
  /// A file that is open already. Its name may tell its sequence.
  Input(std::istream& stream, std::string path) : path_(std::move(path)), stream_(&stream) {}

  /// Empty for a stream that was given none.
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::istream* stream() const { return stream_; }

 private:
  std::string path_;
  std::istream* stream_ = nullptr;
};

// An item is the text of one number, game or position. A comment runs from a # that begins a word
// to the end of its line; spaces take its place, so that columns keep their numbers. A byte-order
// mark is dropped. What is not plain text throws InputError, and an item over 2^29 bytes
// LimitError.

/// The whole input as one item. Throws InputError if it is empty.
[[nodiscard]] std::string read_item(const Input& input);

/// An item a line. Blank lines are passed over, and a backslash joins a line to the next.
class ItemReader {
 public:
  /// A line of a pipe is given as soon as it has come. `before_waiting` is called before each read,
  /// so that answers can be sent first.
  explicit ItemReader(const Input& input, std::function<void()> before_waiting = {});
  ItemReader(const ItemReader&) = delete;
  ItemReader& operator=(const ItemReader&) = delete;
  ~ItemReader();

  /// Nothing at the end; valid until the next call.
  [[nodiscard]] std::optional<std::string_view> next();
  /// For long lists of small numbers. Offers `take` the next lines, as far as they have come and
  /// are decimal words alone. It returns how many of them it has taken, and so does this.
  std::size_t offer_words(const std::function<std::size_t(std::span<const std::uint64_t>)>& take);
  /// Where the last item ended, from 1.
  [[nodiscard]] std::uint64_t line() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Control characters become \xNN, so that the text stays on one line.
[[nodiscard]] std::string one_line(std::string_view text);
/// As one_line, with the middle of a long text left out. Invisible characters and bytes that are
/// not UTF-8 become \xNN too, so that they are seen, and the result may stand in XML.
[[nodiscard]] std::string excerpt(std::string_view text);
/// "1 term", "2 terms".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// The closest of the candidates offered, if it is near enough to be a slip of the hand.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);
  void offer(std::string_view candidate);
  /// Empty if none is near.
  [[nodiscard]] const std::string& best() const { return best_; }
  /// "; did you mean X?", or else `otherwise`.
  [[nodiscard]] std::string advice(std::string_view otherwise) const;

 private:
  std::string typed_;
  std::string best_;
  std::size_t distance_ = 3;
};

}  // namespace cgtseq
#pragma GCC visibility pop
