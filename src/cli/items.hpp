// Reading what the user gave: lists of items, numbers and ranges.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/game/budget.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"

namespace cgtseq::cli {

enum class ItemKind : std::uint8_t { number, game, position };

struct Item {
  std::string_view text;
  std::string_view path = {};  // if it is the whole of a file

  /// Passes the parser's notes on to standard error.
  [[nodiscard]] Integer number() const;
  /// What to say if the whole of a file may have been meant as a list.
  [[nodiscard]] std::string list_advice() const;
};

/// Visits each word, where `-` gives an item for each line of standard input and `@FILE` gives the
/// file as one item. An Error is thrown on with the item's place in front, and ends the list, so
/// that line i of the output always answers item i.
void for_each_item(std::span<const std::string> words, ItemKind kind,
                   const std::function<void(const Item&)>& visit);

/// Runs the action, and puts `place` in front of any Error.
void at_place(const std::function<std::string()>& place, const std::function<void()>& action);

/// That of SEQ, with the budget that --budget gives.
[[nodiscard]] Definition sequence_of(const Arguments& arguments);
[[nodiscard]] Range parse_range(std::string_view text, const Definition& definition);
/// n as --as asks, with a note beforehand if that will take long.
[[nodiscard]] std::string shown_number(const Integer& n, Form form);
/// From --as.
[[nodiscard]] Form form_of(const Arguments& arguments);
/// From --threads.
[[nodiscard]] Execution execution_of(const Arguments& arguments, ProgressBar& bar);

}  // namespace cgtseq::cli
