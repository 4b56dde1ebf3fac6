// Binds the parts that make games, and the functions that ask about them.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/closed_games.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/move_names.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/sums/loopy.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

Builtin applying(const Call& call) {
  return [&call](Workspace& workspace, std::span<const Value> games) {
    return result_of(*call.as<GameOperator>(), call.name, games, workspace);
  };
}

Builtin naming(const GameName& name) {
  return [&name](Workspace& workspace, std::span<const Value> /*none*/) {
    return workspace.with_games([&](Searches& searches) {
      const GamesCall call(searches.games());
      const Simple beside{call.engine().number(name.number), 0, name.nimber};
      return Value(summand_of(call.loopy().named(name.loop, name.ups < 0, beside), searches).game);
    });
  };
}

Value with_sides(Workspace& workspace, std::span<const Value> games) {
  return workspace.with_games([&](Searches& searches) {
    Judge judge(searches, Convention::normal);
    const Sides onside = judge.sides(summands_of(games[0], workspace.formula, searches));
    const Sides offside = judge.sides(summands_of(games[1], workspace.formula, searches));
    return Value(
        summand_of(judge.loopy().with_sides(onside, offside), searches, Derivation{"G & H"}).game);
  });
}

Value added_up(Workspace& workspace, std::span<const Value> total) {
  return workspace.with_games([&](Searches& searches) {
    const GameId value = value_of(summands_of(total[0], workspace.formula, searches), searches);
    return Value(summand_of(value, searches, Derivation{"adding up numbers in a formula"}).game);
  });
}

Value ordinal_sum_of(Workspace& workspace, std::span<const Value> games) {
  return workspace.with_games([&](Searches& searches) {
    return Value(ordinal_sum(summands_of(games[0], workspace.formula, searches),
                             summands_of(games[1], workspace.formula, searches), searches)
                     .game);
  });
}

}  // namespace

Formula Binder::games(std::span<const Written* const> written) && {
  const auto as_game = [](Workspace& /*workspace*/, std::span<const Value> one) {
    require_game(one[0]);
    return one[0];
  };
  std::vector<Place> items;
  for (const Written* const part : written) {
    const Place game = builtin(as_game, {bind(*part, Want::game)}, *part, false);
    items.push_back(add({.kind = Kind::item, .operands = {game}}, *part));
  }
  formula_.whole =
      add({.kind = Kind::list, .operands = std::move(items)}, origin_.expression.root());
  formula_.is_game = true;
  return finish();
}

Formula::Place Binder::game(const Written& written) {
  switch (written.kind) {
    case Written::Kind::braces:
    case Written::Kind::bare_braces:
    case Written::Kind::plus_minus:
      return nameless(written);
    case Written::Kind::labelled:
      return nameless(operand(written, 0), written.literal);
    case Written::Kind::label:
    case Written::Kind::pass:
      return way_back(written);
    case Written::Kind::game_name:
      return builtin(naming(origin_.expression.game_names[written.literal]), {}, written, true);
    case Written::Kind::sides:
      return builtin(with_sides, bind_all(written, Want::game), written, true);
    case Written::Kind::nimber:
      return nimber(bind(operand(written, 0), Want::number), written);
    case Written::Kind::copies:
      return builtin(applying(*find_call("times")), bind_all(written, Want::game), written, true);
    case Written::Kind::ordinal_sum:
      return builtin(ordinal_sum_of, bind_all(written, Want::game), written, true);
    case Written::Kind::joined:
      return operation(Operation::add, bind_all(written, Want::game), written);
    case Written::Kind::operator_call:
      return builtin(applying(*find_call(written.name)), bind_all(written, Want::game), written,
                     true);
    default:  // The parser puts the other kinds only where their call takes one.
      fail(written, "expected a number or a game");
  }
}

Formula::Place Binder::closed_game(const Written& written) {
  if (written.kind == Written::Kind::game_name) {
    if (const GameName& name = origin_.expression.game_names[written.literal]; name.is_nimber()) {
      return fixed(nimber_of_size(name.nimber), written);
    }
  }
  return builtin(
      [&written](Workspace& workspace, std::span<const Value> /*none*/) {
        return workspace.with_games([&](Searches& searches) {
          return value_from(closed_summands(workspace.formula.expression, written, searches),
                            workspace);
        });
      },
      {}, written, true);
}

// Misere play tells the games 1 - 1 and 0 apart. In the notation of games the numbers stay
// separate. A formula adds them up, so its result is marked as one of normal play.
Formula::Place Binder::sum_of_numbers(const Written& written) {
  return written.closed != Written::Closed::no
             ? closed_game(written)
             : builtin(added_up, {bind(written, Want::perhaps_game)}, written, true);
}

Formula::Place Binder::nimber(Place size, const Written& written) {
  return builtin(
      [](Workspace& /*workspace*/, std::span<const Value> one) {
        return nimber_of_size(one[0].number().natural());
      },
      {size}, written, false);
}

// The words are always checked, but a search never evaluates them.
Formula::Place Binder::named_move(const Call& call, const Written& written, Want want) {
  if (written.operands.size() < 2) {
    fail(written, formatted("named takes an option and then its name, as in {}", call.example));
  }
  std::vector<Place> parts;
  parts.reserve(written.operands.size());
  for (std::size_t i = 0; i < written.operands.size(); ++i) {
    parts.push_back(bind(operand(written, i), i == 0 ? want : Want::number));
  }
  formula_.has_move_names = true;
  return origin_.names_moves ? builtin(with_move_name, std::move(parts), written, false) : parts[0];
}

Formula::Place Binder::fact(const Function& function, const Written& written) {
  if (function.of_sums != nullptr && !written.operands.empty()) {
    return fact_of_games(function, written);
  }
  if (function.value == nullptr) {
    fail(written, wrong_arity(*find_call(written.name)));
  }
  return add({.kind = Kind::function, .function = &function, .operands = arguments(written)},
             written);
}

// A number is the code of a tree only if it is a bare variable or comes from a function that gives
// codes, and only if no game is beside it. The codes 0 and 1 are those numbers, so they always do.
// If every argument is a code, the function may be able to run on words.
Formula::Place Binder::fact_of_games(const Function& function, const Written& written) {
  const auto is_own_code = [this](const Written& part) {
    const std::optional<Rational> number = origin_.expression.number_in(part);
    return number == Rational{0} || number == Rational{1};
  };
  const auto is_game = [this](const Written& part) {
    const std::optional<Rational> number = origin_.expression.number_in(part);
    const bool is_variable =
        part.kind == Written::Kind::name || part.kind == Written::Kind::element;
    return number ? !number->is_integer() || number->numerator.is_negative()
                  : has(part, Sorts::game | Sorts::heap) &&
                        !(is_variable && has(part, Sorts::game) && has(part, Sorts::number));
  };
  const auto is_coded = [this](const Written& part) {
    return meaning_of<CodeCall>(origin_.sorts.call_of(part)) != nullptr &&
           part.operands.size() == 1;
  };
  std::vector<const Written*> parts(written.operands.size());
  std::ranges::transform(written.operands, parts.begin(), [this](Expression::Place place) {
    return &origin_.expression.nodes[place];
  });
  const bool has_game =
      std::ranges::any_of(parts, [&](const Written* part) { return is_game(*part); });
  const bool has_only_codes =
      function.value != nullptr && std::ranges::all_of(parts, [&](const Written* part) {
        return is_coded(*part) || !is_game(*part);
      });
  std::vector<Place> bound;
  for (const Written* const part : parts) {
    bound.push_back(bind(has_only_codes && is_coded(*part) ? operand(*part, 0) : *part,
                         has_only_codes || !is_game(*part) ? Want::number : Want::game));
    const bool is_code = !is_game(*part) && !is_own_code(*part);
    if (is_code && (has_game || !gives_code(*part, true))) {
      refuse_code(function, written, *part);
    }
    if (is_code && !has_only_codes) {
      bound.back() = builtin(tree_of_code, {bound.back()}, *part, true);
    }
  }
  if (has_only_codes) {
    return add({.kind = Kind::function, .function = &function, .operands = std::move(bound)},
               written);
  }
  return builtin(
      [question = function.of_sums](Workspace& workspace, std::span<const Value> games) {
        return Value(answer_to(question, games, workspace), true);
      },
      std::move(bound), written, true);
}

bool Binder::gives_code(const Written& written, bool may_be_variable, unsigned depth) const {
  constexpr unsigned deepest = 8;
  if ((written.kind != Written::Kind::name && written.kind != Written::Kind::call) ||
      depth == deepest || has(written, Sorts::game | Sorts::nim_value)) {
    return false;
  }
  if (written.operands.empty() && find_variable(written.name)) {
    return may_be_variable;
  }
  if (const std::optional<std::uint32_t> index = origin_.sorts.definition(written.name)) {
    return gives_code(origin_.expression.nodes[origin_.expression.functions[*index].body], false,
                      depth + 1);
  }
  if (const Call* const call = find_call(written.name)) {
    return call->as<ChoiceCall>() != nullptr && written.operands.size() == 3
               ? gives_code(operand(written, 1), may_be_variable, depth + 1) &&
                     gives_code(operand(written, 2), may_be_variable, depth + 1)
               : call->name == "game_sum";
  }
  const Row* const row = find_sequence(written.name);
  return row != nullptr && row->gives_codes();
}

}  // namespace cgtseq
