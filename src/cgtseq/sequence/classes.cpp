#include "cgtseq/sequence/classes.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/game/codes.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/canonical_codes.hpp"
#include "cgtseq/sequence/code_class.hpp"
#include "cgtseq/sequence/impartial.hpp"
#include "cgtseq/sequence/values.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// Finds how any game compares with one fixed game. For the fixed game's follower number i, flag 2i
/// means "has a Left option >= that follower", and flag 2i+1 means "has a Right option <= that
/// follower".
class Comparison {
 public:
  Comparison(std::shared_ptr<Valuer> valuer, const Integer& code) : valuer_(std::move(valuer)) {
    add_follower(valuer_->codes.value_of(code));
  }

  Flags flags_of_bit(std::uint64_t position) {
    const Meter::Call call(valuer_->engine.meter());
    const Option option = option_at(position);
    const GameId value = valuer_->codes.value_of(option.game);
    Flags flags = 0;
    for (std::size_t i = 0; i < followers_.size(); ++i) {
      if (valuer_->engine.prefers(option.side, value, followers_[i].game)) {
        flags |= bit((2 * i) + index_of(option.side));
      }
    }
    return flags;
  }

  [[nodiscard]] unsigned relation(Flags flags) const {
    Flags at_least = 0;
    Flags at_most = 0;
    for (std::size_t i = 0; i < followers_.size(); ++i) {
      const auto [lefts, rights] = followers_[i].options;
      at_least |= (flags & bit((2 * i) + 1)) == 0 && (at_most & lefts) == 0 ? bit(i) : 0;
      at_most |= (flags & bit(2 * i)) == 0 && (at_least & rights) == 0 ? bit(i) : 0;
    }
    return 1U << ((at_least >> last()) + (2 * (at_most >> last())));
  }

  /// A Left option >= the game rules out <=, and a Right option <= it rules out >=.
  [[nodiscard]] Flags fatal(unsigned relations) const {
    return ((relations & (confused_with | above)) == 0 ? bit(2 * last()) : 0) |
           ((relations & (confused_with | below)) == 0 ? bit((2 * last()) + 1) : 0);
  }

 private:
  struct Follower {
    GameId game;
    std::array<Flags, 2> options;
  };

  [[nodiscard]] std::size_t last() const { return followers_.size() - 1; }

  // Options come before their game.
  std::size_t add_follower(GameId game) {
    if (const auto known = std::ranges::find(followers_, game, &Follower::game);
        known != followers_.end()) {
      return static_cast<std::size_t>(known - followers_.begin());
    }
    Follower follower{game, {}};
    for (const Side side : both_sides) {
      for (const GameId option : valuer_->engine.options(game, side)) {
        follower.options[index_of(side)] |= bit(add_follower(option));
      }
    }
    if (followers_.size() == 32) {
      limits::refuse_as("a value with over 32 followers is beyond reach", "32",
                        Cause::beyond_reach);
    }
    followers_.push_back(follower);
    return last();
  }

  std::shared_ptr<Valuer> valuer_;
  std::vector<Follower> followers_;
};

ClassRule comparison_rule(std::shared_ptr<Valuer> valuer, unsigned relations, const Integer& code) {
  const auto comparison = std::make_shared<Comparison>(std::move(valuer), code);
  return {[comparison](std::uint64_t position) { return comparison->flags_of_bit(position); },
          [comparison, relations](Flags flags) {
            return (comparison->relation(flags) & relations) != 0;
          },
          comparison->fatal(relations)};
}

class ClassTerms final : public Terms {
 public:
  ClassTerms(ClassRule rule, unsigned offset) : codes_(std::move(rule)), offset_(offset) {}

  Run run(const Integer& n, std::uint64_t /*wanted*/) override { return codes_.run(n - offset_); }
  Signed term(const Integer& n) override { return run(n, 1)[0]; }
  [[nodiscard]] TermCost cost() const override { return {500, 0}; }

 private:
  CodeClass codes_;
  unsigned offset_;
};

class CodesByValue final : public Terms {
 public:
  Signed term(const Integer& n) override {
    const auto [column, row] = antidiagonal_place(n - 1);
    if (row >= most_rows) {
      limits::refuse_as(
          formatted("this term is beyond reach: the table goes to row {}, so every term to n = {}",
                    most_rows, (most_rows * (most_rows + 3)) / 2),
          std::to_string(most_rows), Cause::beyond_reach);
    }
    std::unique_ptr<ClassTerms>& kept = rows_[row.low_word()];
    if (kept) {
      return kept->term(column);
    }
    auto codes = std::make_unique<ClassTerms>(
        comparison_rule(valuer_, equal_to, canonical_.code(row.low_word())), 0);
    Signed found = codes->term(column);
    if (Budget::bytes_left() > bytes_to_spare) {
      memory_.hold(bytes_per_row);
      kept = std::move(codes);
    }
    return found;
  }

 private:
  static constexpr std::uint64_t most_rows = 4708;  // the values whose codes have under 1000 digits

  static constexpr std::uint64_t bytes_per_row = 80'000;
  static constexpr std::uint64_t bytes_to_spare = 10'000'000;

  Lease memory_;
  std::shared_ptr<Valuer> valuer_ = std::make_shared<Valuer>();
  CanonicalCodes canonical_;
  // Each antidiagonal takes the next term of every row, so all are kept while there is room.
  std::vector<std::unique_ptr<ClassTerms>> rows_{most_rows};
};

}  // namespace

std::unique_ptr<Terms> codes_that_are(unsigned relations, std::uint64_t code) {
  return std::make_unique<ClassTerms>(comparison_rule(std::make_shared<Valuer>(), relations, code),
                                      1);
}

std::unique_ptr<Terms> codes_of_grundy_zero() {
  const auto moves_to_zero = [](std::uint64_t position) -> Flags { return grundy(position) == 0; };
  return std::make_unique<ClassTerms>(ClassRule{moves_to_zero, [](Flags) { return true; }, 1}, 0);
}

std::unique_ptr<Terms> codes_by_value() { return std::make_unique<CodesByValue>(); }

}  // namespace cgtseq
