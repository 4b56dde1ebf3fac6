// Lists of items: numbers, games or positions, as arguments, lines or files.
#pragma once

#include <functional>
#include <string_view>

#include "cgtseq/bfile.hpp"
#include "cgtseq/input.hpp"
#include "command.hpp"
#include "console.hpp"

namespace cgtseq::cli {

enum class ItemKind : std::uint8_t { number, game, position };

struct Item {
  std::string_view text;
  const Rules& rules;

  /// The text with the definitions of --rules before it.
  [[nodiscard]] std::string game() const { return rules.before(text); }
  [[nodiscard]] Integer number() const { return parse_integer(text); }
};

struct Items {
  std::string_view operand;
  ItemKind kind;
  /// If the answers are in JSON, this receives the object for a bad item under --keep-going.
  Sink json = {};
  /// A fast path that answers several lines of small numbers at once, and returns how many it
  /// answered.
  std::function<std::size_t(std::span<const std::uint64_t>)> words = {};
  /// If the answers make one picture, this gives it. It is printed however the list ends.
  std::function<std::string()> picture = {};
  /// If this is set, an item that names a file of several graphs is visited once for each.
  bool repeats_for_graphs = false;
};

/// Returns print() if the format is JSON, and an empty one otherwise.
[[nodiscard]] inline Sink if_json(std::string_view format) {
  return format == "json" ? print : Sink();
}

/// Returns a function that gives the picture of the sheet if the format is SVG.
[[nodiscard]] std::function<std::string()> if_svg(std::string_view format, const auto& sheet) {
  return format == "svg" ? [&sheet] { return sheet.svg(); } : std::function<std::string()>();
}

struct Tally {
  std::uint64_t done = 0;
  std::uint64_t failed = 0;

  [[nodiscard]] Exit exit() const {
    if (failed == 0) {
      return Exit::done;
    }
    return done == 0 ? Exit::no_result : Exit::trouble;
  }
};

/// Visits each word of the operand, where `-` gives an item for each line of standard input and
/// `@FILE` gives the file as one item. An Error gets the item's place in front. It ends the list,
/// so that line i of the output always answers item i, unless --keep-going is given.
Tally for_each_item(const Arguments& arguments, const Items& items,
                    const std::function<void(const Item&)>& visit);

/// Runs a whole command once for each graph, if its text names a file of several. Returns the worst
/// exit.
Exit for_each_graph(const Arguments& arguments, Exit (*run)(const Arguments&));
template <Exit (*run)(const Arguments&)>
Exit for_each_graph(const Arguments& arguments) {
  return for_each_graph(arguments, run);
}

/// The definitions that --rules gives, if any.
[[nodiscard]] Rules rules_of(const Arguments& arguments);

/// Runs the action, and puts `place` in front of any Error.
void at_place(const std::string& place, const std::function<void()>& action);

}  // namespace cgtseq::cli
