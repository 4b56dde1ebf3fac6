// The period of a table. It is proved only for the nim-values of a heap game, by the theorem in
// rulesets/heaps/period.cpp. Any other is a conjecture.
#include "cgtseq/api/table_source.hpp"
#include "cgtseq/formula/evaluator.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/heap_rule.hpp"

#include "cgtseq/integer/print.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/sequence/repetition.hpp"

namespace cgtseq {
namespace {

/// The differences of consecutive numbers. Most are small, and take one word.
class Differences {
 public:
  void add_term(Word term) {
    if (!last_large_ && word::magnitude(term) < small_bound / 2) [[likely]] {
      push(term - last_word_);
      last_word_ = term;
    } else {
      add_term(Rational{term});
    }
  }
  void add_term(const Rational& term) {
    Rational difference =
        apply_operation(Operation::subtract, term, last_large_.value_or(Rational{last_word_}));
    const std::optional<Word> small = as_word(difference, small_bound);
    if (!small) {
      other_memory_.hold((3 * sizeof(Rational)) + bytes_of(difference));
      others_.push_back(std::move(difference));
    }
    push(small.value_or(static_cast<Word>(small_bound + others_.size() - 1)));
    const std::optional<Word> own = as_word(term, small_bound / 2);
    last_word_ = own.value_or(0);
    last_large_ = own ? std::nullopt : std::optional(term);
  }

  [[nodiscard]] std::size_t terms() const { return codes_.size(); }

  [[nodiscard]] std::optional<Period> period(const Integer& first) const {
    const std::span codes = std::span(codes_).subspan(1);
    const auto found = repetition_in(terms(), codes.size(), [&](std::size_t i, std::size_t j) {
      return codes[i] == codes[j] ||
             (is_other(codes[i]) && is_other(codes[j]) && other(codes[i]) == other(codes[j]));
    });
    if (!found) {
      return std::nullopt;
    }
    Rational saltus;
    for (const Word code : codes.subspan(found->start, found->period)) {
      saltus =
          apply_operation(Operation::add, saltus, is_other(code) ? other(code) : Rational{code});
    }
    return Period{found->period, first + found->start, saltus.to_string()};
  }

 private:
  /// A code from this bound on is the place of a difference in `others_`.
  static constexpr std::uint64_t small_bound = std::uint64_t{1} << 62;

  static std::optional<Word> as_word(const Rational& number, std::uint64_t bound) {
    return number.is_integer() && number.numerator.magnitude() < bound ? number.numerator.to_int64()
                                                                       : std::nullopt;
  }
  static bool is_other(Word code) { return std::cmp_greater_equal(code, small_bound); }
  [[nodiscard]] const Rational& other(Word code) const {
    return others_[static_cast<std::uint64_t>(code) - small_bound];
  }
  void push(Word code) {
    reserve_within_budget(codes_, 1, memory_);
    codes_.push_back(code);
  }

  /// The first code stands for the first term itself, and is no difference.
  std::vector<Word> codes_;
  std::vector<Rational> others_;
  Word last_word_ = 0;
  std::optional<Rational> last_large_;
  Lease memory_;
  Lease other_memory_;
};

/// Terms that are found in order, and then searched for a period.
class Record {
 public:
  Record() = default;
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;
  virtual ~Record() = default;

  /// Adds from 1 to `wanted` terms, starting at n.
  virtual void add_terms(const Integer& n, std::uint64_t wanted) = 0;
  [[nodiscard]] virtual std::size_t terms() const = 0;
  [[nodiscard]] virtual std::uint64_t steps() = 0;
  /// Fills in what the terms show. There must be at least one term.
  virtual void find_period(const Integer& first, PeriodSurvey& survey) = 0;
};

class NumberRecord final : public Record {
 public:
  explicit NumberRecord(const std::shared_ptr<const Formula>& formula) : evaluator_(formula) {}

  void add_terms(const Integer& n, std::uint64_t wanted) override {
    const Values values = evaluator_.from(n, wanted);
    for (const Word word : values.words) {
      differences_.add_term(word);
    }
    if (values.words.empty()) {
      differences_.add_term(values.single);
    }
  }
  [[nodiscard]] std::size_t terms() const override { return differences_.terms(); }
  [[nodiscard]] std::uint64_t steps() override { return evaluator_.steps(); }
  void find_period(const Integer& first, PeriodSurvey& survey) override {
    survey.period = differences_.period(first);
  }

 private:
  Evaluator evaluator_;
  Differences differences_;
};

// The engine would keep the negative of b, and a million of those would fill the memory.
GameId difference_of(Engine& engine, GameId a, GameId b) {
  if (!engine.is_simple(a) || !engine.is_simple(b)) {
    return engine.difference(a, b);
  }
  const Simple x = engine.parts(a);
  const Simple y = engine.parts(b);
  const GameId number = engine.number(engine.value(x.number) - engine.value(y.number));
  return engine.simple({number, x.ups - y.ups, x.nimber ^ y.nimber});
}

/// It holds the ids of values, or the indices of outcomes.
class GameRecord final : public Record {
 public:
  explicit GameRecord(const TableSource& source)
      : has_outcomes_(source.options.has_outcomes),
        convention_(source.options.convention),
        exact_(*source.formula, std::nullopt, {Workspace::Setting::Role::game, &searches_}) {}

  void add_terms(const Integer& n, std::uint64_t /*wanted*/) override {
    const GamesCall call(games_);
    reserve_within_budget(ids_, 1, memory_);
    exact_.with_value(n, [this](const Value& game) {
      ids_.push_back(
          has_outcomes_
              ? static_cast<GameId>(prospects_of(game, convention_, exact_.workspace()).index())
              : Judge(searches_, convention_)
                    .short_value(summands_of(game, exact_.workspace().formula, searches_)));
    });
    steps_ += 100 + call.engine().meter().steps();
  }
  [[nodiscard]] std::size_t terms() const override { return ids_.size(); }
  [[nodiscard]] std::uint64_t steps() override {
    return steps_ + (exact_.workspace().ticks / Workspace::ticks_per_step);
  }

  // An ordinary period is preferred, so that 1, 1*, 1, 1* has the period 2, and not the saltus *.
  void find_period(const Integer& first, PeriodSurvey& survey) override {
    const auto are_equal = [this](std::size_t i, std::size_t j) { return ids_[i] == ids_[j]; };
    if (const auto found = repetition_in(terms(), terms(), are_equal)) {
      survey.period = {found->period, first + found->start};
    } else if (!has_outcomes_) {
      try {
        find_saltus(first, survey);
      } catch (const LimitError& error) {
        error.rethrow_after("there is no ordinary period up to n = " + brief(survey.computed_to) +
                            ", but a period with a saltus was not ruled out");
      }
    }
  }

 private:
  void find_saltus(const Integer& first, PeriodSurvey& survey) {
    const GamesCall call(games_);
    Engine& engine = call.engine();
    survey.is_of_nim_values =
        std::ranges::all_of(ids_, [&](GameId game) { return engine.is_nimber(game); });
    if (survey.is_of_nim_values) {
      Differences sizes;
      for (const GameId game : ids_) {
        sizes.add_term(static_cast<Word>(engine.parts(game).nimber));
      }
      survey.period = sizes.period(first);
      return;
    }
    // A difference may be far harder than its terms, so it is found only when it is needed.
    std::vector<GameId> known(terms() - 1, no_game);
    const auto difference = [&](std::size_t i) {
      if (known[i] == no_game) {
        known[i] = difference_of(engine, ids_[i + 1], ids_[i]);
      }
      return known[i];
    };
    const auto found = repetition_in(terms(), known.size(), [&](std::size_t i, std::size_t j) {
      return difference(i) == difference(j);
    });
    if (found) {
      const GameId saltus =
          engine.difference(ids_[found->start + found->period], ids_[found->start]);
      survey.period = {found->period, first + found->start, games_.to_string(call.handle(saltus))};
      survey.period->has_game_as_saltus = !engine.is_number(saltus);
    }
  }

  bool has_outcomes_;
  Convention convention_;
  GameStore games_ = GamesCall::store_within_budget();
  Searches searches_{games_};
  Exact exact_;
  std::vector<GameId> ids_;
  Lease memory_;
  std::uint64_t steps_ = 0;
};

// Returns nothing if the terms have to be looked at.
std::optional<PeriodSurvey> survey_of_heaps(const TableSource& source, const Integer& first,
                                            const std::optional<Range>& range) try {
  const std::optional<HeapRule> rule =
      source.options.has_outcomes ? std::nullopt : heap_rule_of(*source.formula);
  if (!rule || rule->kind != HeapRule::Kind::listed || !rule->may_have_period()) {
    return std::nullopt;
  }
  NimTable table(*rule);
  const HeapSurvey heaps = range ? table.survey(range->last) : table.survey();
  if (!heaps.period) {
    return range ? std::nullopt : std::optional(PeriodSurvey{std::nullopt, heaps.computed_to});
  }
  return PeriodSurvey{
      Period{heaps.period->period, std::max<Integer>(heaps.period->preperiod, first), "0", true},
      heaps.computed_to};
} catch (const LimitError&) {
  return std::nullopt;
}

}  // namespace

PeriodSurvey Table::period(const std::optional<Range>& range,
                           const std::function<void(const PeriodSurvey&)>& unfinished) const {
  constexpr std::uint64_t usual_terms = 1'000'000;
  constexpr std::uint64_t most_terms = 4'000'000'000;
  const TableSource& source = *source_;
  if (source.options.has_k) {
    throw InputError("only a table in one variable has a period");
  }
  if (source.options.convention == Convention::misere && !source.options.has_outcomes) {
    throw InputError(
        "under misere play, look for a period in the outcomes, or in the quotient of a heap game");
  }
  const Budget::Scope scope(source.budget.get());
  const RangeOfWork work;
  const Integer first = range ? range->first : source.offset;
  if (std::optional<PeriodSurvey> proved = survey_of_heaps(source, first, range)) {
    return std::move(*proved);
  }
  const std::uint64_t count =
      range ? range->count
            : std::min(usual_terms, source.last_quick.value_or(UINT32_MAX) + 1 - source.offset);
  if (count > most_terms) {
    limits::refuse("the range is too long", most_terms, "terms");
  }
  const std::unique_ptr<Record> record =
      source.formula->gives_games ? std::unique_ptr<Record>(std::make_unique<GameRecord>(source))
                                  : std::make_unique<NumberRecord>(source.formula);
  const auto survey = [&] {
    PeriodSurvey found{std::nullopt, first + (record->terms() - 1)};
    record->find_period(first, found);
    return found;
  };
  try {
    while (record->terms() < count && (range || record->steps() < Budget::most_steps() / 4)) {
      report_progress(Progress::Unit::terms, record->terms(), count);
      record->add_terms(first + record->terms(), count - record->terms());
    }
  } catch (const Error& error) {
    const bool is_limit = error.kind() == Error::Kind::limit || error.kind() == Error::Kind::budget;
    if (record->terms() == 0 || range || !is_limit) {
      if (record->terms() != 0 && unfinished) {
        const Reprieve reprieve;
        try {
          unfinished(survey());
        } catch (const LimitError& second) {
          report_note(second.finding());
        }
      }
      throw;
    }
    report_note(error.finding());
  }
  return survey();
}

}  // namespace cgtseq
