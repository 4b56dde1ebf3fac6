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
#include <vector>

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

class GraphFiles;

/// A file may hold several graphs. While a feed lives, graph(@FILE) on this thread stands for one
/// of them at a time, starting with the first. Without a feed, such a file is refused.
///
///     GraphFeed feed;
///     do {
///       std::cout << games.to_string(games.parse("snort(graph(@-))"));
///     } while (feed.advance());
class GraphFeed {
 public:
  /// `before_waiting` is called before each read, so that the caller can first send its answers.
  explicit GraphFeed(bool may_read_standard_input = true,
                     std::function<void()> before_waiting = {});
  GraphFeed(const GraphFeed&) = delete;
  GraphFeed& operator=(const GraphFeed&) = delete;
  ~GraphFeed();

  /// Goes on to the next graph. Returns false if there is none, or if no text has named a file.
  [[nodiscard]] bool advance();
  /// Words for a message, such as "the graph on line 3". They are empty unless there are several.
  [[nodiscard]] std::string place() const;

 private:
  std::unique_ptr<GraphFiles> files_;
};

struct ListedGraph {
  /// Their names, in the order in which marks are written.
  std::vector<std::string> vertices;
  /// Each has the places of its two ends in that list.
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  /// The graph as a game may name it, such as "graph(1-2,2-3)".
  std::string text;
};
/// Reads every graph of a file, in any form that docs/graphs.md lists.
void read_graphs(const Input& input, const std::function<void(const ListedGraph&)>& visit);

/// The files that a game or a formula reads its boards and graphs from.
[[nodiscard]] std::vector<std::string> files_named_in(std::string_view text);

}  // namespace cgtseq
#pragma GCC visibility pop
