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

struct Item {
  std::string_view text;
  bool from_file = false;

  [[nodiscard]] Integer number() const;
};

/// Visits each word, where `-` gives an item for each line of standard input and `@FILE` gives the
/// file as one item. An Error is thrown on with the item's place in front, and ends the list, so
/// that line i of the output always answers item i.
void for_each_item(std::span<const std::string> words,
                   const std::function<void(const Item&)>& visit);

/// Runs the action, and puts `place` in front of any Error.
void at_place(const std::function<std::string()>& place, const std::function<void()>& action);

[[nodiscard]] Range parse_range(std::string_view text, const Definition& definition);
/// From --as.
[[nodiscard]] Form form_of(const Arguments& arguments);
/// From --threads.
[[nodiscard]] Execution execution_of(const Arguments& arguments, ProgressBar& bar);

}  // namespace cgtseq::cli
