#pragma once

#include <algorithm>

#include "cgtseq/base/format.hpp"
#include "cgtseq/game/evaluate.hpp"
#include "cli/advice.hpp"
#include "cli/items.hpp"

namespace cgtseq::cli {

/// An engine for one item, with the budget that the user gave and a progress bar.
struct Solving {
  explicit Solving(const Arguments& arguments)
      : engine(Budget(arguments.budget(), bar.callback())) {}

  ProgressBar bar{"steps", true};
  Engine engine;
};

/// Passes the parser's notes on to standard error.
[[nodiscard]] inline Syntax read_game(const Item& item) {
  Syntax syntax = parse_game(item.text);
  std::ranges::for_each(syntax.notes, note);
  return syntax;
}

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

[[nodiscard]] inline std::string_view side_name(Side side) {
  return side == Side::left ? "Left" : "Right";
}

inline Operand games_operand() {
  return {"GAME", Holds::text,
          "Such as '{1|0}', 1/2^*, 3+-1 or game(9); - reads lines, @FILE reads one game", 1,
          Operand::many};
}

}  // namespace cgtseq::cli
