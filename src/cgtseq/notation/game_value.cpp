#include "cgtseq/notation/game_value.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "cgtseq/game/calculus.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/uptimal.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

using TermKind = Term::Kind;
using Sides = std::array<std::vector<GameId>, 2>;

/// Finds the value of each term of a parsed game, in order.
class GameEvaluator {
 public:
  GameEvaluator(PositionTables& tables, const Syntax& syntax)
      : tables_(tables),
        call_(tables.games),
        engine_(call_.engine()),
        syntax_(syntax),
        codes_(engine_),
        uptimals_(engine_) {}

  /// Gives no_game for the terms that `wanted` leaves out.
  void run(const std::vector<bool>& wanted) {
    for (std::size_t i = 0; i < syntax_.terms.size(); ++i) {
      poll_cancelled();
      keeps_form_.push_back(keeps_form(syntax_.terms[i]));
      values_.push_back(wanted[i] ? value_of(syntax_.terms[i]) : no_game);
    }
  }
  void run() { run(std::vector<bool>(syntax_.terms.size(), true)); }

  [[nodiscard]] Engine& engine() const { return engine_; }
  [[nodiscard]] const std::vector<GameId>& values() const { return values_; }

  /// The values of a term's options as they are written. A name or a sum has none.
  Sides written_options(const Term& term) {
    Sides sides;
    if (term.kind == TermKind::code) {
      for (const Option& option : options(syntax_.codes[term.literal])) {
        sides[index_of(option.side)].push_back(codes_.value_of(option.game));
      }
    }
    if (term.kind == TermKind::braces || term.kind == TermKind::plus_minus) {
      for (const std::uint32_t place : term.operands[0]) {
        sides[0].push_back(values_[place]);
        if (term.kind == TermKind::plus_minus) {
          sides[1].push_back(engine_.negative(values_[place]));
        }
      }
      for (const std::uint32_t place : term.operands[1]) {
        sides[1].push_back(values_[place]);
      }
    }
    return sides;
  }

 private:
  [[nodiscard]] std::vector<GameId> arguments_of(const Term& term) const {
    std::vector<GameId> arguments;
    arguments.reserve(term.operands[0].size());
    for (const std::uint32_t place : term.operands[0]) {
      arguments.push_back(values_[place]);
    }
    return arguments;
  }

  // Whether its options are written out, so that it stands for a form and not only for a value.
  [[nodiscard]] bool keeps_form(const Term& term) const {
    const auto of_operand = [this](std::uint32_t place) { return keeps_form_[place]; };
    if (term.kind == TermKind::negative || term.kind == TermKind::ordinal_sum) {
      return std::ranges::any_of(term.operands[0], of_operand);
    }
    return term.kind == TermKind::braces || term.kind == TermKind::code ||
           term.kind == TermKind::plus_minus;
  }

  // An ordinal sum depends on the form of its base. As forms, (G:H):K is G:(H:K), and (-G):H is the
  // negative of G:(-H).
  GameId ordinal_sum(std::uint32_t base, GameId branch) {
    descend();
    engine_.meter().spend(1);
    const Term& term = syntax_.terms[base];
    if (!keeps_form_[base]) {
      return engine_.ordinal_sum(values_[base], branch);
    }
    if (term.kind == TermKind::negative) {
      return engine_.negative(ordinal_sum(term.operands[0][0], engine_.negative(branch)));
    }
    if (term.kind == TermKind::ordinal_sum) {
      return ordinal_sum(term.operands[0][0], ordinal_sum(term.operands[0][1], branch));
    }
    const Sides sides = written_options(term);
    return ordinal_sum_on(engine_, sides[0], sides[1], branch);
  }

  GameId value_of(const Term& term) {
    const auto operand = [&](std::size_t i) { return values_[term.operands[0][i]]; };
    switch (term.kind) {
      case TermKind::name:
        return value_of(syntax_.names[term.literal]);
      case TermKind::code:
        return codes_.value_of(syntax_.codes[term.literal]);
      case TermKind::negative:
        return engine_.negative(operand(0));
      case TermKind::sum:
        return engine_.sum(operand(0), operand(1));
      case TermKind::ordinal_sum:
        return ordinal_sum(term.operands[0][0], operand(1));
      case TermKind::function:
        return call_table()[term.literal].as<GameOperator>()->apply(engine_, arguments_of(term));
      case TermKind::position:
        return call_.id(cgtseq::value_of(tables_, syntax_.positions[term.literal]));
      case TermKind::braces:
      case TermKind::plus_minus:
        break;
    }
    const Sides sides = written_options(term);
    return engine_.make(sides[0], sides[1]);
  }

  GameId value_of(const Name& name) {
    const GameId number = engine_.number(name.number);
    if (name.kind == Name::Ups::multiple) {
      return engine_.simple({number, name.ups, name.nimber});
    }
    const auto power = static_cast<std::size_t>(std::abs(name.ups));
    if (power > limits::nesting) {
      limits::refuse_nesting();
    }
    const Uptimal rest{number, {}, name.nimber};
    const int sign = name.ups > 0 ? 1 : -1;
    return uptimals_.value_of(name.kind == Name::Ups::power ? rest.plus_power(power, sign)
                                                            : rest.plus_powers_to(power, sign));
  }

  PositionTables& tables_;
  GamesCall call_;
  Engine& engine_;
  const Syntax& syntax_;
  Codes codes_;
  Uptimals uptimals_;
  std::vector<GameId> values_;
  std::vector<bool> keeps_form_;
};

bool stands_for_value(const Term& term) {
  return term.kind != TermKind::code && term.kind != TermKind::braces &&
         term.kind != TermKind::plus_minus && term.kind != TermKind::negative;
}

Integer tree_of(const Term& term, const Syntax& syntax, const std::vector<Integer>& trees) {
  if (term.kind == TermKind::code) {
    return syntax.codes[term.literal];
  }
  if (term.kind == TermKind::negative) {
    return negation(trees[term.operands[0][0]]);
  }
  std::vector<Option> options;
  for (const Side side : both_sides) {
    for (const std::uint32_t place : term.operands[index_of(side)]) {
      options.push_back({trees[place], side});
      if (term.kind == TermKind::plus_minus) {
        options.push_back({negation(trees[place]), Side::right});
      }
    }
  }
  return from_options(std::move(options));
}

}  // namespace

GameId evaluate(GameStore& games, const Syntax& syntax) {
  PositionTables tables(games);
  GameEvaluator evaluator(tables, syntax);
  evaluator.run();
  return evaluator.values().back();
}

Integer encode(GameStore& games, const Syntax& syntax) {
  const std::size_t count = syntax.terms.size();
  std::vector<bool> needs_value(count);
  std::vector<bool> needs_tree(count);
  needs_tree.back() = true;
  for (std::size_t i = count; i-- > 0;) {
    const bool by_value = stands_for_value(syntax.terms[i]);
    needs_value[i] = needs_value[i] || (needs_tree[i] && by_value);
    for (const std::vector<std::uint32_t>& operands : syntax.terms[i].operands) {
      for (const std::uint32_t place : operands) {
        needs_value[place] = needs_value[place] || needs_value[i];
        needs_tree[place] = needs_tree[place] || (needs_tree[i] && !by_value);
      }
    }
  }
  PositionTables tables(games);
  GameEvaluator evaluator(tables, syntax);
  evaluator.run(needs_value);
  Codes codes(evaluator.engine());
  std::vector<Integer> trees(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (needs_tree[i]) {
      trees[i] = stands_for_value(syntax.terms[i]) ? codes.code_of(evaluator.values()[i])
                                                   : tree_of(syntax.terms[i], syntax, trees);
    }
  }
  return trees.back();
}

namespace {

using SignedTerm = std::pair<std::uint32_t, bool>;  // a term, and whether it is negated

// The terms that the outermost sums and negatives join, from left to right.
std::vector<SignedTerm> leaves_of_sum(const Syntax& syntax) {
  const auto joins = [&](std::uint32_t place) {
    return syntax.terms[place].kind == TermKind::sum ||
           syntax.terms[place].kind == TermKind::negative;
  };
  std::vector<SignedTerm> leaves;
  for (std::vector<SignedTerm> stack{{syntax.terms.size() - 1, false}}; !stack.empty();) {
    const auto [place, negated] = stack.back();
    stack.pop_back();
    const Term& term = syntax.terms[place];
    // The two halves of a name such as 1/2*tiny(2) are not written by themselves.
    const bool is_split =
        joins(place) && std::ranges::all_of(term.operands[0], [&](std::uint32_t operand) {
          return syntax.sources[operand].end != 0 || joins(operand);
        });
    if (!is_split) {
      leaves.emplace_back(place, negated);
    }
    for (std::size_t i = is_split ? term.operands[0].size() : 0; i-- > 0;) {
      stack.emplace_back(term.operands[0][i], negated != (term.kind == TermKind::negative));
    }
  }
  return leaves;
}

}  // namespace

std::vector<WrittenSummand> summands_of(PositionTables& tables, const Syntax& syntax) {
  const std::vector<SignedTerm> leaves = leaves_of_sum(syntax);
  std::vector<bool> wanted(syntax.terms.size());
  for (const auto& [place, negated] : leaves) {
    wanted[place] = syntax.terms[place].kind != TermKind::position;
  }
  for (std::size_t i = syntax.terms.size(); i-- > 0;) {
    for (const std::vector<std::uint32_t>& operands : syntax.terms[i].operands) {
      for (const std::uint32_t place : operands) {
        wanted[place] = wanted[place] || wanted[i];
      }
    }
  }
  GameEvaluator evaluator(tables, syntax);
  evaluator.run(wanted);

  std::map<std::uint32_t, Summand> made;
  const auto make = [&](std::uint32_t place) {
    const Term& term = syntax.terms[place];
    if (term.kind == TermKind::position) {
      return Summand(syntax.positions[term.literal], false);
    }
    const bool has_options = !stands_for_value(term) && term.kind != TermKind::negative;
    return Summand(
        WrittenValue{evaluator.values()[place], has_options, evaluator.written_options(term)},
        false);
  };
  std::vector<WrittenSummand> summands;
  summands.reserve(leaves.size());
  for (const auto& [place, negated] : leaves) {
    const Summand& summand =
        made.contains(place) ? made.at(place) : made.emplace(place, make(place)).first->second;
    summands.push_back({negated ? summand.negative() : summand, syntax.sources[place]});
  }
  return summands;
}

}  // namespace cgtseq
