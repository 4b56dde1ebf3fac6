// The table of named calls: every function, operator and ruleset that text may call by name.
//
// The parser, the binder, the help, the completion and the bindings read this one table. A row's
// meaning decides how its arguments are read.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "cgtseq/formula/call_info.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/function_cache.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/heap_rule.hpp"
#include "cgtseq/game/engine.hpp"
#include "cgtseq/notation/grammar.hpp"
#include "cgtseq/rulesets/graphs/graph_position.hpp"

namespace cgtseq {

struct BoardGame;
struct ShippedRules;

/// if(c,a,b), which evaluates only one of a and b.
struct ChoiceCall {};
/// mex(...), which takes any number of arguments.
struct MexCall {};

/// named(G,...), which is G, and gives a name to the move that leaves it.
struct NameCall {};

/// A function of lists or texts.
struct ListFunction {
  /// Which arguments give the elements of the result, or are added up to make it.
  enum class Passes : std::uint8_t { none, all, first_and_last, sum };

  Value (*apply)(Workspace&, std::span<const Value> arguments);
  Passes passes = Passes::none;
  std::size_t least_arguments = 1;
  std::size_t most_arguments = 1;

  [[nodiscard]] bool passes_on(std::size_t argument, std::size_t count) const {
    return passes == Passes::first_and_last ? argument == 0 || argument + 1 == count
                                            : passes != Passes::none;
  }
};

/// A call such as where(F), which makes a new sequence from a whole formula.
struct Transform {
  enum class Gives : std::uint8_t { terms, values_at_terms, differences, antidiagonals, rows };

  /// Makes the sequence that a scan of the formula finds. Differences and tables need no scan.
  Definition (*scan)(const std::shared_ptr<const Formula>&) = nullptr;
  Gives gives = Gives::terms;
};

/// A call that takes the rule of a heap game and the size of a heap. It is that heap where a game
/// is wanted, and its nim-value elsewhere.
struct HeapCall {
  RuleSyntax syntax;
};

/// game(N), the tree that has the code N.
struct CodeCall {};
struct HackenbushCall {};
struct BoardCall {
  const BoardGame* game;
};

struct ChompCall {};

/// A graph. Where no game is played on it, it stands for the list of its edges. A call that has
/// none of these functions reads its argument.
struct GraphCall {
  SimpleGraph (*of_one)(std::uint64_t) = nullptr;
  SimpleGraph (*of_two)(std::uint64_t, std::uint64_t) = nullptr;
  SimpleGraph (*of_graph)(const SimpleGraph&) = nullptr;
};

struct Call {
  using Meaning =
      std::variant<Operation, Function, ChoiceCall, Fold, MexCall, NameCall, ListFunction,
                   Transform, HeapCall, GameOperator, CodeCall, HackenbushCall, BoardCall,
                   ChompCall, GraphGame, GraphCall, const ShippedRules*>;

  /// The name and the arguments, as in "cool(G,t)".
  std::string_view usage;
  Meaning meaning;
  std::string_view summary;
  std::string_view example;
  /// Whether it gives a nim-value, or an impartial game.
  bool is_of_nim = false;

  std::string_view name = usage.substr(0, usage.find('('));
  std::size_t arity = 1 + static_cast<std::size_t>(std::ranges::count(usage, ','));

  /// Returns null if the meaning is of another kind.
  template <class Kind>
  [[nodiscard]] constexpr const Kind* as() const {
    return std::get_if<Kind>(&meaning);
  }
  [[nodiscard]] bool gives_game() const;
  /// Returns null unless it ships as a definition.
  [[nodiscard]] const ShippedRules* rules() const {
    return as<const ShippedRules*>() != nullptr ? *as<const ShippedRules*>() : nullptr;
  }
  /// Returns null unless its argument is a board.
  [[nodiscard]] const BoardGame* board() const;
  /// Whether it stands for a heap where a game is wanted.
  [[nodiscard]] bool is_heap() const { return as<HeapCall>() != nullptr || name == "wythoff"; }
};

/// Returns null if there is no call, or if its meaning is of another kind.
template <class Kind>
[[nodiscard]] const Kind* meaning_of(const Call* call) {
  return call != nullptr ? call->as<Kind>() : nullptr;
}

[[nodiscard]] std::span<const Call> call_table();
/// The rulesets that are definitions. Where a name is in both tables, this one has the position,
/// and the other has its nim-value.
[[nodiscard]] std::span<const Call> shipped_table();

/// Finds a call by its name, in any letter case. Returns null if there is none.
[[nodiscard]] const Call* find_call(std::string_view name);
[[nodiscard]] const Call* find_shipped(std::string_view name);

/// The vocabulary of the table and the catalogue.
[[nodiscard]] ArgumentSyntax argument_syntax(std::string_view name);

/// The operator that this part calls. Throws InputError if it has the wrong number of arguments.
[[nodiscard]] const GameOperator& operator_of(const Expression::Node& call,
                                              const Expression& expression);

/// The message for a call that was given the wrong number of arguments.
[[nodiscard]] std::string wrong_arity(const Call& call);

}  // namespace cgtseq
