// The table of named calls: every function, operator and ruleset that text may call by name.
//
// Both parsers, the help, the completion and the bindings read this one table. A row's meaning
// decides which language has the call, and how its arguments are read.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/game/engine.hpp"
#include "cgtseq/integer/rational.hpp"
#include "cgtseq/notation/heap_rule.hpp"
#include "cgtseq/notation/notation.hpp"

namespace cgtseq {

struct BoardGame;
class Playable;

/// No call has a longer name.
inline constexpr std::size_t longest_call_name = 32;

/// if(c,a,b), which evaluates only one of a and b.
struct ChoiceCall {};
/// mex(...), which takes any number of arguments.
struct MexCall {};

/// A call such as where(F), which makes a new sequence from a whole formula.
struct Transform {
  enum class Gives : std::uint8_t { terms, values_at_terms, differences, antidiagonals, rows };

  /// Makes the sequence that a scan of the formula finds. Differences and tables need no scan.
  Definition (*scan)(const std::shared_ptr<const Formula>&) = nullptr;
  Gives gives = Gives::terms;
};

/// A call that takes the rule of a heap game and the size of a heap. Both languages have it.
struct HeapCall {
  RuleSyntax syntax;
};

/// A call that takes games, and gives a game.
struct GameOperator {
  GameId (*apply)(Engine&, GameList arguments);
  std::size_t arity;
  /// Whether it may stand directly after a value, and is then added to it, as in 1/2*tiny(2).
  bool follows_value = false;
};

/// game(N), the tree that has the code N.
struct CodeCall {};
struct HackenbushCall {};
struct BoardCall {
  const BoardGame* game;
};

/// A position that is not written as a grid of letters, such as a graph.
struct RulesetCall {
  std::shared_ptr<const Playable> (*read)(Scanner&);
};

struct Call {
  using Meaning =
      std::variant<Operation, Function, ChoiceCall, Fold, MexCall, ListOperation, Transform,
                   HeapCall, GameOperator, CodeCall, HackenbushCall, BoardCall, RulesetCall>;

  /// The name and the arguments, as in "cool(G,t)".
  std::string_view usage;
  Meaning meaning;
  std::string_view summary;
  std::string_view example;
  /// Whether its value in a formula is a nim-value.
  bool gives_nim_values = false;

  std::string_view name = usage.substr(0, usage.find('('));
  std::size_t arity = 1 + static_cast<std::size_t>(std::ranges::count(usage, ','));

  /// Returns null if the meaning is of another kind.
  template <class Kind>
  [[nodiscard]] constexpr const Kind* as() const {
    return std::get_if<Kind>(&meaning);
  }
  [[nodiscard]] bool is_in(Language language) const;
  /// Whether its position may be given as a number of rows and a number of columns.
  [[nodiscard]] bool takes_size() const;
};

/// Returns null if there is no call, or if its meaning is of another kind.
template <class Kind>
[[nodiscard]] const Kind* meaning_of(const Call* call) {
  return call != nullptr ? call->as<Kind>() : nullptr;
}

[[nodiscard]] std::span<const Call> call_table();

/// Finds a call by its name, in any letter case. Returns null if the language has no such call.
[[nodiscard]] const Call* find_call(std::string_view name, Language language);

/// The board game of this name, or null if there is none.
[[nodiscard]] const BoardGame* find_board_game(std::string_view name);

/// The message for a call that was given the wrong number of arguments.
[[nodiscard]] std::string wrong_arity(const Call& call);

}  // namespace cgtseq
