#include "cgtseq/formula/game_values.hpp"

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/defined_position.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/sums/loopy.hpp"
#include "cgtseq/sums/summands.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

void add_summands(const Value& game, bool negated, const Formula& formula, Searches& searches,
                  Summands& all) {
  descend();
  require_game(game);
  negated = negated != game.is_negated();
  if (game.kind() == Value::Kind::sum) {
    for (const Value& part : game.parts()) {
      add_summands(part, negated, formula, searches, all);
    }
  } else if (game.is_position()) {
    all.push_back({defined_position(game.negated_if(game.is_negated()), formula), negated});
  } else if (game.kind() == Value::Kind::playable) {
    all.push_back({game.playable(), negated});
  } else {
    const GamesCall call(searches.games());
    const auto as_number = [&] {
      const Rational number = game.number();
      const mpq_class fraction(number.numerator.to_mpz(), number.denominator.to_mpz());
      return call.engine().number(Dyadic::from_mpq(negated ? -fraction : fraction).value());
    };
    all.push_back(summand_of(
        game.is_number() ? as_number() : call.engine().nimber(word::magnitude(game.as_word())),
        searches));
  }
}

// A sum of very many games is replaced by its value, since a recurrence may double it at each step.
Value sum_of(const Value& a, const Value& b, Workspace& workspace) {
  constexpr std::uint32_t deepest = 500;
  constexpr std::uint64_t heaviest = 20'000;
  require_game(a);
  require_game(b);
  if (a.word() == 0 || b.word() == 0) {
    return a.word() == 0 ? b : a;
  }
  workspace.ticks += 4 * Workspace::ticks_per_step;
  Value sum = Value::of_sum(a, b);
  if (sum.depth() < deepest && sum.weight() < heaviest) {
    return sum;
  }
  constexpr GameOperator itself{
      [](Engine& /*engine*/, GameList one) { return one[0]; }, 1, false,
      [](LoopyValues& /*values*/, std::span<const Sides> one) { return one[0]; }};
  return result_of(itself, "a sum of 500 games or more", {&sum, 1}, workspace);
}

Value negative_of(const Value& game, Workspace& workspace) {
  require_game(game);
  return game.is_game() ? game.negated_if(true)
                        : combined(Operation::negate, game, game, workspace);
}

bool is_at_most(const Value& a, const Value& b, Workspace& workspace) {
  return !answer_to(sum_is_at_most, std::array{a, b}, workspace).is_zero();
}

// A text equals the list of its characters, which can differ from it only by being empty.
bool are_equal(const Value& a, const Value& b, Workspace& workspace) {
  descend();
  workspace.ticks += 16;
  const auto is_sequence = [](const Value& value) { return value.is_list() || value.is_text(); };
  if (!is_sequence(a) && !is_sequence(b)) {
    return a == b || ((a.is_game() || b.is_game()) && is_at_most(a, b, workspace) &&
                      is_at_most(b, a, workspace));
  }
  if (a.is_text() && b.is_text()) {
    return a.bytes() == b.bytes();
  }
  if (a.is_list() && b.is_list()) {
    return (!a.holds_game() && a == b) ||
           std::ranges::equal(a.parts(), b.parts(), [&](const Value& x, const Value& y) {
             workspace.require_ticks(0);
             return are_equal(x, y, workspace);
           });
  }
  const auto is_empty = [&](const Value& value) {
    return is_sequence(value) && value.bytes().empty() && value.parts().empty();
  };
  return is_empty(a) && is_empty(b);
}

bool compares(Operation operation, const Value& a, const Value& b, Workspace& workspace) {
  if (operation == Operation::equal || operation == Operation::unequal) {
    if (const bool is_first = a.is_list() || a.is_text();
        is_first != (b.is_list() || b.is_text())) {
      (is_first ? a : b).refuse("a number");
    }
    return are_equal(a, b, workspace) == (operation == Operation::equal);
  }
  const bool is_reversed = operation == Operation::greater || operation == Operation::at_least;
  const bool is_strict = operation == Operation::less || operation == Operation::greater;
  const Value& low = is_reversed ? b : a;
  const Value& high = is_reversed ? a : b;
  if (!a.is_game() && !b.is_game()) {
    (a.is_number() ? b : a).refuse("a number");
  }
  return is_at_most(low, high, workspace) && !(is_strict && is_at_most(high, low, workspace));
}

std::string key_of(Question question, std::span<const Summands> sums) {
  std::string key = formatted("{}", reinterpret_cast<std::uintptr_t>(question));
  for (const Summands& sum : sums) {
    key += key_of(sum);
  }
  return key;
}

}  // namespace

void require_game(const Value& value) {
  if (!value.is_game() && !value.is_number()) {
    value.refuse("a game");
  }
  if (value.kind() == Value::Kind::number && option_count(value.number().denominator) != 1) {
    throw InputError(
        {Cause::no_value,
         formatted("{} is not a short game: its denominator is not a power of 2", value.brief())});
  }
}

Summands summands_of(const Value& game, const Formula& formula, Searches& searches) {
  Summands all;
  add_summands(game, false, formula, searches, all);
  return all;
}

Value value_from(const Summands& summands, Workspace& workspace) {
  Value sum = summands.empty() ? nimber_of_size(0) : Value();
  for (const auto& [game, negated] : summands) {
    sum = sum_of(sum, Value(game).negated_if(negated), workspace);
  }
  return sum;
}

Value nimber_of_size(const Integer& size) {
  if (size >= Simple::most) {
    limits::refuse_as("a nimber is too large: the limit is 2^60", "2^60");
  }
  return Value::of_word(Value::Kind::nimber, size.low_word());
}

std::string printed_value(const Value& game, Workspace& workspace, Convention convention) {
  std::string text;
  workspace.with_games([&](Searches& searches) {
    text =
        Judge(searches, convention).canonical_text(summands_of(game, workspace.formula, searches));
    return Value();
  });
  return text;
}

Value combined(Operation operation, const Value& a, const Value& b, Workspace& workspace) {
  workspace.ticks += ticks_of(operation);
  if (const Word word = a.is_word() && b.is_word()
                            ? apply_to_words(operation, a.as_word(), b.as_word())
                            : no_word;
      word != no_word) {
    return word;
  }
  workspace.require_ticks(0);
  if (!a.is_number() || !b.is_number()) {
    return operate_on_others(operation, a, b, workspace);
  }
  Rational result = apply_operation(operation, a.number(), b.number());
  workspace.ticks += (30 + (bytes_of(result) / 2)) * Workspace::ticks_per_step;
  return {std::move(result), true};
}

Value operate_on_others(Operation operation, const Value& a, const Value& b, Workspace& workspace) {
  if (is_comparison(operation)) {
    return word::truth(compares(operation, a, b, workspace));
  }
  if (a.is_game() || b.is_game()) {
    if (operation == Operation::add || operation == Operation::subtract) {
      return sum_of(a, operation == Operation::add ? b : negative_of(b, workspace), workspace);
    }
    if (operation == Operation::negate) {
      return negative_of(a, workspace);
    }
    if (operation == Operation::multiply && a.is_game()) {
      throw InputError({Cause::two_meanings,
                        "a game cannot be multiplied; write times(k,G) for k copies of G, or G+*k "
                        "for its sum with a nimber"});
    }
    if (operation == Operation::multiply) {
      return result_of(*find_call("times")->as<GameOperator>(), "times", std::array{a, b},
                       workspace);
    }
  }
  (a.is_number() ? b : a).refuse("a number");
}

Rational sum_is_at_most(Judge& sums, const Summands& x, const Summands& y) {
  return {sums.is_at_most(x, y) ? 1 : 0};
}

Rational answer_to(Question question, std::span<const Value> games, Workspace& workspace) {
  constexpr std::uint64_t worth_keeping = 100'000;
  constexpr std::size_t most_kept = 10'000;
  const bool keeps_answers = workspace.setting.role == Workspace::Setting::Role::sequence;
  std::map<std::string, Rational>& answers = workspace.formula.shared->games.answers;
  Rational answer;
  workspace.with_games([&](Searches& searches) {
    Judge questions(searches, Convention::normal);
    std::array<Summands, 2> sums;
    for (std::size_t i = 0; i < games.size(); ++i) {
      sums.at(i) = summands_of(games[i], workspace.formula, searches);
    }
    const auto known =
        keeps_answers && !answers.empty() ? answers.find(key_of(question, sums)) : answers.end();
    const std::uint64_t before = questions.engine().meter().steps();
    answer = known != answers.end() ? known->second : question(questions, sums[0], sums[1]);
    if (keeps_answers && questions.engine().meter().steps() > before + worth_keeping &&
        answers.size() < most_kept) {
      answers.emplace(key_of(question, sums), answer);
    }
    return Value();
  });
  return answer;
}

std::optional<Derivation> derivation_of(const GameOperator& meaning, std::string_view name,
                                        std::span<const Summands> arguments, Searches& searches) {
  const auto is_named_value = [](const Summand& part) {
    return !part.game->has_name() && part.game->derivation() == nullptr;
  };
  const Summands& last = arguments.back();
  if (meaning.follows_value && std::ranges::all_of(last, is_named_value)) {
    return std::nullopt;
  }
  if (name != "times") {
    return Derivation{name};
  }
  Judge judge(searches, Convention::normal);
  const mpz_class count = judge.engine().value(judge.short_value(arguments[0])).numerator();
  // One copy of a value is that value. It is how a position writes a value as its argument.
  if (count == 1 && last.size() == 1 && is_named_value(last[0]) && spelt_game_in(last) == nullptr) {
    return std::nullopt;
  }
  return copies_of(last, count);
}

Value result_of(const GameOperator& meaning, std::string_view name, std::span<const Value> games,
                Workspace& workspace) {
  return workspace.with_games([&](Searches& searches) {
    Judge judge(searches, Convention::normal);
    std::vector<Summands> sums;
    std::vector<GameId> values;
    for (const Value& game : games) {
      const Summands& sum = sums.emplace_back(summands_of(game, workspace.formula, searches));
      if (GameId value = no_game; judge.runs_as_short(sum, [&] { value = judge.value(sum); })) {
        values.push_back(value);
      } else {
        values.push_back(meaning.apply_to_loopy != nullptr ? no_game : judge.short_value(sum));
      }
    }
    if (std::ranges::count(values, no_game) == 0) {
      const GameId result = meaning.apply(judge.engine(), values);
      return Value(summand_of(result, searches, derivation_of(meaning, name, sums, searches)).game);
    }
    std::vector<Sides> sides(sums.size());
    std::ranges::transform(sums, sides.begin(),
                           [&](const Summands& sum) { return judge.sides(sum); });
    const Sides result = meaning.apply_to_loopy(judge.loopy(), sides);
    const std::optional<Derivation> derivation = derivation_of(meaning, name, sums, searches);
    // Two sides alone would have no moves.
    return derivation && derivation->parts && !judge.loopy().is_stopper(result)
               ? value_from(*derivation->parts, workspace)
               : Value(summand_of(result, searches, derivation).game);
  });
}

Value tree_of_code(Workspace& workspace, std::span<const Value> code) {
  return made(coded_game(as_code(code[0].number())).game, workspace);
}

std::uint64_t size_in(const Value& value, std::string_view what) {
  const Rational size = value.number();
  if (!size.is_integer() || size.numerator.is_negative()) {
    throw InputError(
        {Cause::no_value, formatted("the number of {} cannot be {}", what, size.brief())});
  }
  return std::min<Integer>(size.natural(), UINT64_MAX).low_word();
}

Value made(Playable::Pointer position, Workspace& workspace) {
  workspace.ticks += (20 + position->steps()) * Workspace::ticks_per_step;
  return Value(std::move(position));
}

}  // namespace cgtseq
