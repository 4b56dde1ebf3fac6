#pragma once

#include "cgtseq/game/evaluate.hpp"
#include "cli/items.hpp"

namespace cgtseq::cli {

/// An engine for one item, with the budget that the user gave and a progress bar.
struct Solving {
  explicit Solving(const Arguments& arguments)
      : engine(Budget(arguments.count("--budget").value_or(1), bar.callback())) {}

  ProgressBar bar{"steps", true};
  Engine engine;
};

/// Passes the parser's notes on to standard error.
[[nodiscard]] inline Syntax read_game(const Item& item) {
  Syntax syntax = parse_game(item.text);
  for (const std::string& note : syntax.notes) {
    complain("note: " + note);
  }
  return syntax;
}

/// One fact that is past a limit does not hold back the others.
template <class Find>
[[nodiscard]] std::optional<std::string> if_in_reach(Find&& find) {
  try {
    return find();
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

inline constexpr const char* too_large = "(too large to show)";

[[nodiscard]] inline std::string_view side_name(Side side) {
  return side == Side::left ? "Left" : "Right";
}

inline Operand games_operand() {
  return {"GAME", Holds::text,
          "Such as '{1|0}', 1/2^*, 3+-1 or game(9); - reads lines, @FILE reads one game", 1,
          Operand::many};
}

}  // namespace cgtseq::cli
