#pragma once

#include <algorithm>

#include "advice.hpp"
#include "cgtseq/hackenbush.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"

namespace cgtseq::cli {

struct Fact {
  std::optional<std::string> text;
  std::string_view if_absent = "(too large to show)";

  [[nodiscard]] std::string shown() const { return text.value_or(std::string(if_absent)); }
};

/// One fact that is past a limit does not hold back the others. A note gives the reason.
template <class Find>
[[nodiscard]] Fact if_in_reach(std::string_view name, const Arguments& arguments, Find&& find) {
  try {
    return {find()};
  } catch (const BudgetError& error) {
    note(formatted("the {} is left out: {}", name, with_remedy(error.finding(), arguments)));
    return {std::nullopt, "(past the budget)"};
  } catch (const LimitError& error) {
    note(formatted("the {} is left out: {}", name, error.what()));
    return {};
  }
}

/// The canonical code, or nothing if its text is longer than `limit`.
[[nodiscard]] inline std::optional<std::string> code_within(Games& games, Game game,
                                                            std::size_t limit) try {
  return to_string_within(games.code(game), Form::automatic, limit);
} catch (const LimitError&) {
  return std::nullopt;
}

/// Reads a Hackenbush position, and refuses an empty one.
[[nodiscard]] Position position_of(const Item& item, const Arguments& arguments);

inline Flag let_fall_flag() {
  return {"--let-fall", "", Holds::nothing, "Drop the edges that have no path to the ground"};
}

[[nodiscard]] inline Notation notation_of(const Arguments& arguments) {
  return arguments.has("--cgsuite") ? Notation::cgsuite : Notation::cgtseq;
}

inline Operand games_operand() {
  return {"GAME", Holds::game,
          "A game such as '{1|0}' or 'domineering(3,4)'. Give - to read lines, or @FILE", 1,
          Operand::many};
}

}  // namespace cgtseq::cli
