// The sequences of the games in rulesets/puzzles.
#include <functional>
#include <map>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/puzzles/divisors.hpp"
#include "cgtseq/rulesets/puzzles/nimors.hpp"
#include "cgtseq/rulesets/puzzles/toggle.hpp"
#include "cgtseq/search/search.hpp"
#include "cgtseq/sequence/game_terms.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {
namespace {

// An index that is past a word is past every limit too.
std::uint64_t as_size(const Integer& n) { return std::min<Integer>(n, UINT64_MAX).low_word(); }

/// Terms that are found one at a time, each with a whole budget, and are then kept.
class SeparateTerms final : public Terms {
 public:
  using Find = std::function<std::uint64_t(std::uint64_t, Meter&)>;
  explicit SeparateTerms(Find find) : find_(std::move(find)) {}

  Signed term(const Integer& n) override {
    if (!found_.contains(as_size(n))) {
      const Meter::Call call(meter_);
      found_.emplace(as_size(n), find_(as_size(n), meter_));
    }
    return found_.at(as_size(n));
  }

 private:
  Find find_;
  Meter meter_;
  std::map<std::uint64_t, std::uint64_t> found_;
};

class ZeckendorfStarts final : public Terms {
 public:
  explicit ZeckendorfStarts(bool second_player_wins) : second_player_wins_(second_player_wins) {}

  // The entries count n = 1, which has no move, as a win for the first player.
  Signed term(const Integer& n) override {
    const Meter::Call call(meter_);
    for (; n > starts_.size(); ++next_) {
      if ((next_ > 1 && second_player_wins_zeckendorf(next_, meter_)) == second_player_wins_) {
        starts_.push_back(next_);
      }
    }
    return starts_[n.low_word() - 1];
  }

 private:
  bool second_player_wins_;
  Meter meter_;
  std::uint64_t next_ = 1;
  std::vector<std::uint64_t> starts_;
};

class LosingDivisorGames final : public Terms {
 public:
  Signed term(const Integer& n) override {
    for (; n > lasts_.size(); ++next_) {
      if (next_ > DivisorGame::largest) {
        limits::refuse("the set is too large", DivisorGame::largest - 1, "numbers");
      }
      if (!search_.wins(DivisorGame::from_two_to(next_), Side::left)) {
        lasts_.push_back(next_);
      }
    }
    return lasts_[n.low_word() - 1];
  }

 private:
  GameStore games_ = GamesCall::store_within_budget();
  Search<DivisorGame> search_{games_};
  unsigned next_ = 2;
  std::vector<unsigned> lasts_;
};

class NimorsValues final : public Terms {
 public:
  Signed term(const Integer& n) override {
    if (n > Nimors::most_vertices) {
      limits::refuse("the graph is too large", Nimors::most_vertices, "vertices");
    }
    return search_.nim_value(Nimors::complete(static_cast<unsigned>(n.low_word())));
  }

 private:
  GameStore games_ = GamesCall::store_within_budget();
  Search<Nimors> search_{games_};
};

class SymValues final : public Terms {
 public:
  Signed term(const Integer& n) override {
    const Meter::Call call(meter_);
    while (n >= values_.size()) {
      values_.push_back(next_sym_value(values_, meter_));
    }
    return values_[n.low_word()];
  }

 private:
  Meter meter_;
  std::vector<std::uint64_t> values_;
};

// The entry does not count the empty string.
class PalindromeCounts final : public Terms {
 public:
  Signed term(const Integer& n) override { return n == 0 ? 0 : game_.losing_strings(as_size(n)); }

 private:
  PalindromeGame game_;
};

class ToggleTable final : public Terms {
 public:
  Signed term(const Integer& n) override {
    const auto [falling, rising] = antidiagonal_place(n - 1);
    if ((falling + 1) * (rising + 1) > Toggle::most_squares) {
      limits::refuse("the grid is too large", Toggle::most_squares, "squares");
    }
    const std::pair<unsigned, unsigned> size =
        std::minmax({static_cast<unsigned>(falling.low_word()) + 1,
                     static_cast<unsigned>(rising.low_word()) + 1});
    if (!values_.contains(size)) {
      GameStore games = GamesCall::store_within_budget();
      const Toggle rules(size.first, size.second);
      values_.emplace(size, Search<Toggle>(games, rules).nim_value(rules.all_lit()));
    }
    return values_.at(size);
  }

 private:
  std::map<std::pair<unsigned, unsigned>, std::uint64_t> values_;
};

}  // namespace

std::unique_ptr<Terms> zeckendorf_starts(bool second_player_wins) {
  return std::make_unique<ZeckendorfStarts>(second_player_wins);
}

std::unique_ptr<Terms> losing_divisor_games() { return std::make_unique<LosingDivisorGames>(); }

std::unique_ptr<Terms> pebbling_numbers(Pebbling (*rules)(std::uint64_t)) {
  return std::make_unique<SeparateTerms>(
      [rules](std::uint64_t n, Meter& meter) { return pebbles_that_always_win(rules(n), meter); });
}

Pebbling pebbling_of_table(std::uint64_t n) {
  const auto [falling, rising] = antidiagonal_place(n - 5);
  return {falling.low_word() + 5, rising.low_word() + 1};
}

std::unique_ptr<Terms> longest_periods(Periodic values) {
  return std::make_unique<SeparateTerms>(
      [values](std::uint64_t n, Meter& meter) { return longest_period(values, n, meter); });
}

std::unique_ptr<Terms> nimors_on_complete_graphs() { return std::make_unique<NimorsValues>(); }
std::unique_ptr<Terms> sym_values() { return std::make_unique<SymValues>(); }
std::unique_ptr<Terms> losing_palindrome_strings() { return std::make_unique<PalindromeCounts>(); }
std::unique_ptr<Terms> toggle_table() { return std::make_unique<ToggleTable>(); }

}  // namespace cgtseq
