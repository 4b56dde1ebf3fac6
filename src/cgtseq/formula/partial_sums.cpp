
#include "cgtseq/formula/scan.hpp"
#include "cgtseq/formula/scanned.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

namespace {

/// The sum of all the values before one index.
struct Subtotal {
  std::uint64_t place = 0;
  Rational sum;

  void add(const Values& values) {
    __extension__ __int128 total = 0;
    for (const std::int64_t word : values.words) {
      total += word;
    }
    const Signed words(from_wide(static_cast<Wide>(total < 0 ? -total : total)), total < 0);
    sum = apply_operation(Operation::add, sum,
                          values.words.empty() ? values.single : Rational{words});
    place += values.size();
  }
};

class Subtotals {
 public:
  explicit Subtotals(const std::shared_ptr<const Formula>& summed)
      : formula(summed), scan_(summed, summed->offset) {}

  /// The last stored subtotal at or before this index. It is at most one stretch away.
  Subtotal near(std::uint64_t place) {
    const bool is_near =
        scan_.extend([&] { return scan_.places() + Scan::longest_stretch > place; },
                     [this] { return std::make_unique<Adder>(*this); });
    const std::unique_lock lock = scan_.lock_results();
    if (!is_near) {
      scan_.refuse("the sum is known only");
    }
    return *std::prev(std::ranges::upper_bound(known_, place, {}, &Subtotal::place));
  }

  const std::shared_ptr<const Formula> formula;

 private:
  class Adder final : public Gatherer {
   public:
    explicit Adder(Subtotals& all) : all_(all) {}
    void clear() override { stretch_ = {}; }
    void add(std::uint64_t /*place*/, const Values& values) override { stretch_.add(values); }
    void merge(std::uint64_t /*begin*/, std::uint64_t end) override {
      const Rational sum = apply_operation(Operation::add, all_.known_.back().sum, stretch_.sum);
      all_.memory_.hold((2 * sizeof(Subtotal)) + bytes_of(sum));
      all_.known_.push_back({end, sum});
    }

   private:
    Subtotals& all_;
    Subtotal stretch_;
  };

  Lease memory_;
  Scan scan_;
  std::vector<Subtotal> known_{{}};
};

class SumTerms final : public Terms {
 public:
  explicit SumTerms(std::shared_ptr<Subtotals> subtotals)
      : subtotals_(std::move(subtotals)), evaluator_(subtotals_->formula) {}

  Signed term(const Integer& n) override { return run(n, 1)[0]; }
  [[nodiscard]] TermCost cost() const override { return {3000, 1}; }

  Rational value(const Integer& n) override {
    move_to(place_of(n) + 1);
    return here_.sum;
  }

  Run run(const Integer& n, std::uint64_t wanted) override {
    if (place_of(n) + 1 == here_.place) {
      return Run::alone(here_.sum.integer());
    }
    move_to(place_of(n));
    const std::optional<std::int64_t> before =
        here_.sum.is_integer() ? here_.sum.numerator.to_int64() : std::nullopt;
    Values values = values_from(here_.place, before ? wanted : 1);
    sums_.clear();
    for (std::int64_t sum = before.value_or(0);
         before && sums_.size() < values.words.size() &&
         !__builtin_add_overflow(sum, values.words[sums_.size()], &sum);) {
      sums_.push_back(sum);
    }
    values.words =
        values.words.first(std::min(values.words.size(), std::max<std::size_t>(sums_.size(), 1)));
    here_.add(values);
    return sums_.empty() ? Run::alone(here_.sum.integer()) : Run{0, {}, sums_};
  }

 private:
  [[nodiscard]] std::uint64_t place_of(const Integer& n) const {
    return n < bit(63) ? n.low_word() - subtotals_->formula->offset : bit(63);
  }

  Values values_from(std::uint64_t place, std::uint64_t wanted) try {
    return evaluator_.from(subtotals_->formula->offset + place, wanted);
  } catch (const InputError& error) {
    blame_scan(*subtotals_->formula, error, place == 0, false);
  }

  void add_up_to(std::uint64_t place, Subtotal& total) {
    while (total.place < place) {
      total.add(values_from(total.place, place - total.place));
    }
  }

  // If a block of lanes meets a fraction, its terms are asked for again. So a short step back must
  // be cheap.
  void move_to(std::uint64_t place) {
    constexpr std::uint64_t short_way = 2048;
    if (place < here_.place && here_.place - place <= short_way) {
      Subtotal between{place, {}};
      add_up_to(here_.place, between);
      here_ = {place, apply_operation(Operation::subtract, here_.sum, between.sum)};
    } else if (place < here_.place || place - here_.place > Scan::longest_stretch) {
      here_ = subtotals_->near(place);
    }
    add_up_to(place, here_);
  }

  std::shared_ptr<Subtotals> subtotals_;
  Evaluator evaluator_;
  Subtotal here_;
  std::vector<std::int64_t> sums_;
};

}  // namespace

Definition partial_sums(const std::shared_ptr<const Formula>& formula) {
  const auto subtotals = std::make_shared<Subtotals>(formula);
  return {.info = {"partial_sums", "", formula->offset, "", ""},
          .make_terms = [subtotals] { return std::make_unique<SumTerms>(subtotals); },
          .formula = formula};
}

}  // namespace cgtseq
