#include "cgtseq/formula/recollection.hpp"

#include "cgtseq/notation/game_text.hpp"
#include "cgtseq/notation/game_value.hpp"
#include "cgtseq/notation/sum_questions.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A sign or a stroke in a value must not join the text around it.
std::string in_game_notation(const Value& value) {
  if (value.is_list()) {
    std::vector<std::string> elements;
    for (const Signed& element : value.integers()) {
      elements.push_back(element.to_string());
    }
    return formatted("[{}]", joined(elements, ","));
  }
  const Rational number = value.number();
  const std::string text = number.numerator.to_string();
  if (!number.is_integer()) {
    return formatted("({}/{})", text, to_string(number.denominator));
  }
  return all_digits(text) ? text : formatted("({})", text);
}

// Uses up as many of the values as the game has holes.
std::string filled_in(const GameText& game, std::span<const Value>& values) {
  std::string text;
  for (const auto& [pieces, may_vanish] : game.stretches) {
    const std::span<const Value> own = values.first(pieces.size() - 1);
    values = values.subspan(own.size());
    if (may_vanish && std::ranges::min(own, {}, &Value::word).word() == 0) {
      text += "(0)";
      continue;
    }
    text += pieces[0];
    for (std::size_t i = 0; i < own.size(); ++i) {
      text += in_game_notation(own[i]) + pieces[i + 1];
    }
  }
  return text;
}

Summands summands_in(PositionTables& tables, const std::string& text) {
  std::optional<Syntax> syntax;
  try {
    syntax = parse_game(text);
  } catch (const InputError& error) {
    throw InputError(
        {Cause::no_value, formatted("the game is '{}': {}", excerpt(text), error.what())});
  }
  Summands summands;
  for (WrittenSummand& written : summands_of(tables, *syntax)) {
    summands.push_back(std::move(written.summand));
  }
  return summands;
}

// Tables that have filled the memory would leave none for the definitions.
bool is_memory_short() { return Budget::bytes_left() < Budget::current().bytes_leased() / 4; }

}  // namespace

/// The tables of the searches and of the heap games.
struct Recollection::Solved {
  GameStore games = GamesCall::store_within_budget();
  PositionTables tables{games};
  Lease memory;
  std::unordered_map<std::vector<Value>, NimTable, ValuesHash> subtractions;
};

Recollection::Recollection(std::vector<std::size_t> arities) : arities_(std::move(arities)) {
  forget();
}

Recollection::~Recollection() = default;

void Recollection::forget() {
  memos_.resize(arities_.size());
  std::ranges::transform(arities_, memos_.begin(),
                         [](std::size_t arity) { return std::make_unique<Memo>(arity); });
  solved_.reset();
}

Recollection::Solved& Recollection::solved() {
  if (!solved_ || is_memory_short()) {
    solved_.reset();
    solved_ = std::make_unique<Solved>();
  }
  return *solved_;
}

Rational Recollection::ask(const Function& function, std::span<const std::string> games,
                           std::uint64_t& steps) {
  PositionTables& tables = solved().tables;
  SumQuestions questions(tables);
  const std::uint64_t before = questions.engine().meter().steps();
  const Summands first = summands_in(tables, games[0]);
  Rational answer = function.of_sums(
      questions, first, games.size() == 2 ? summands_in(tables, games[1]) : Summands());
  steps += questions.engine().meter().steps() - before;
  return answer;
}

Rational Recollection::of_games(const Formula::Node& node, std::span<const Value> holes,
                                std::uint64_t& steps) {
  constexpr std::uint64_t steps_of_reading = 300;
  constexpr std::uint64_t worth_keeping = 100'000;
  constexpr std::size_t most_kept = 10'000;
  std::pair<const Function*, std::vector<std::string>> question{node.function, {}};
  for (const auto& game : node.games) {
    question.second.push_back(filled_in(*game, holes));
  }
  steps += steps_of_reading;
  if (const auto known = answers_.find(question); known != answers_.end()) {
    return known->second;
  }
  const bool has_old_tables = solved_ != nullptr;
  Rational answer;
  try {
    answer = ask(*node.function, question.second, steps);
  } catch (const BudgetError& error) {
    solved_.reset();
    if (!has_old_tables || error.finding().cause != Cause::out_of_memory) {
      throw;
    }
    answer = ask(*node.function, question.second, steps);
  }
  if (steps > worth_keeping && answers_.size() < most_kept) {
    answers_.emplace(std::move(question), answer);
  }
  if (is_memory_short()) {
    solved_.reset();
  }
  return answer;
}

unsigned Recollection::subtraction_value(const Value& list, const Integer& heap) {
  if (list.elements().empty()) {
    return 0;
  }
  Solved& all = solved();
  auto found = all.subtractions.find(std::vector{list});
  if (found == all.subtractions.end()) {
    all.memory.hold(2000 + (40 * list.elements().size()));
    found =
        all.subtractions.try_emplace(std::vector{list}, subtraction_rule(list.integers())).first;
  }
  return found->second.value(heap);
}

}  // namespace cgtseq
