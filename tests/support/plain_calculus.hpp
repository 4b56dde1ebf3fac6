// The operators on canonical forms by their definitions. Numbers are counted in 256ths, and walls
// are sampled at each of those from -1, which is exact for short random games.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "support/plain_games.hpp"

namespace cgtseq::plain {

inline constexpr long unit = 256;

struct Walls {
  static constexpr std::size_t samples = 16 * unit;

  std::vector<long> left;
  std::vector<long> right;
  long temperature = -unit;
};

class Calculus {
 public:
  explicit Calculus(Games& games) : games_(games), zero_(games.simplify({})) {}

  /// Nothing if it is no number.
  [[nodiscard]] std::optional<long> number_of(Id game) const {
    const Form& form = games_[game];
    if (form.left.size() > 1 || form.right.size() > 1) {
      return std::nullopt;
    }
    if (form.left.empty() || form.right.empty()) {
      const std::vector<Id>& only = form.left.empty() ? form.right : form.left;
      const long step = form.left.empty() ? -unit : unit;
      return only.empty() ? 0 : number_of(only[0]).value_or(0) + step;
    }
    const std::optional<long> low = number_of(form.left[0]);
    const std::optional<long> high = number_of(form.right[0]);
    return low && high && *low < *high ? std::optional((*low + *high) / 2) : std::nullopt;
  }

  const Walls& walls(Id game) {
    if (const auto found = walls_.find(game); found != walls_.end()) {
      return found->second;
    }
    if (const std::optional<long> integer = integer_of(game)) {
      const std::vector mast(Walls::samples, *integer * unit);
      return walls_[game] = {mast, mast};
    }
    Walls own{std::vector(Walls::samples, -(1L << 40)), std::vector(Walls::samples, 1L << 40)};
    for (const Id option : games_[game].left) {
      const Walls& after = walls(option);
      for (std::size_t i = 0; i < Walls::samples; ++i) {
        own.left[i] = std::max(own.left[i], after.right[i] - (static_cast<long>(i) - unit));
      }
    }
    for (const Id option : games_[game].right) {
      const Walls& after = walls(option);
      for (std::size_t i = 0; i < Walls::samples; ++i) {
        own.right[i] = std::min(own.right[i], after.left[i] + (static_cast<long>(i) - unit));
      }
    }
    const auto [left, right] = std::ranges::mismatch(own.left, own.right, std::greater<>());
    own.temperature += left - own.left.begin();
    std::fill(right, own.right.end(), *left);
    std::fill(left, own.left.end(), own.right.back());
    return walls_[game] = own;
  }

  Id cool(Id game, long t) {
    return rebuilt(game, {number(-t)}, [&](Id follower) {
      return t > walls(follower).temperature ? std::optional(number(walls(follower).left.back()))
                                             : std::nullopt;
    });
  }

  Id heat(Id game, Id t) {
    return rebuilt(game, {t}, [&](Id follower) {
      return number_of(follower) ? std::optional(follower) : std::nullopt;
    });
  }

  Id overheat(Id game, Id s, const std::vector<Id>& bonuses) {
    return rebuilt(game, bonuses, [&](Id follower) {
      const std::optional<long> integer = integer_of(follower);
      return integer ? std::optional(times(*integer, s)) : std::nullopt;
    });
  }

  Id norton(Id game, Id u) {
    std::vector<Id> bonuses;
    for (const bool left : {true, false}) {
      for (const Id incentive : incentives(u, left)) {
        bonuses.push_back(games_.sum(u, incentive));
      }
    }
    return overheat(game, u, bonuses);
  }

  Id companion(Id game) {
    Form form;
    for (const bool left : {true, false}) {
      std::vector<Id>& options = left ? form.left : form.right;
      for (const Id option : left ? games_[game].left : games_[game].right) {
        options.push_back(companion(option));
      }
      if (left ? at_most(zero_, game) : at_most(game, zero_)) {
        options.push_back(zero_);
      }
    }
    return games_.simplify(form);
  }

  Id times(long count, Id game) {
    Id total = zero_;
    for (long i = 0; i < std::abs(count); ++i) {
      total = games_.sum(total, count > 0 ? game : negative(game));
    }
    return total;
  }

  std::set<Id> incentives(Id game, bool left) {
    std::set<Id> all;
    for (const Id option : left ? games_[game].left : games_[game].right) {
      all.insert(left ? games_.sum(option, negative(game)) : games_.sum(game, negative(option)));
    }
    std::set<Id> maximal = all;
    std::erase_if(maximal, [&](Id gain) {
      return std::ranges::any_of(all,
                                 [&](Id other) { return other != gain && at_most(gain, other); });
    });
    return maximal;
  }

 private:
  bool at_most(Id a, Id b) { return games_.at_most(games_[a], games_[b]); }

  [[nodiscard]] std::optional<long> integer_of(Id game) const {
    const std::optional<long> number = number_of(game);
    return number && *number % unit == 0 ? std::optional(*number / unit) : std::nullopt;
  }

  Id number(long x) {
    if (x <= 0) {
      return x == 0 ? zero_ : negative(number(-x));
    }
    const long step = x & -x;
    return games_.simplify(step >= unit ? Form{{number(x - unit)}, {}}
                                        : Form{{number(x - step)}, {number(x + step)}});
  }

  Id negative(Id game) {
    if (!negatives_.contains(game)) {
      Form form{games_[game].right, games_[game].left};
      for (std::vector<Id>* const options : {&form.left, &form.right}) {
        for (Id& option : *options) {
          option = negative(option);
        }
      }
      negatives_[game] = games_.simplify(form);
    }
    return negatives_[game];
  }

  // {f(GL) + bonus | f(GR) - bonus}, but for the games that `at_once` answers.
  Id rebuilt(Id game, const std::vector<Id>& bonuses,
             const std::function<std::optional<Id>(Id)>& at_once) {
    if (const std::optional<Id> result = at_once(game)) {
      return *result;
    }
    Form form;
    for (const bool left : {true, false}) {
      for (const Id option : left ? games_[game].left : games_[game].right) {
        const Id result = rebuilt(option, bonuses, at_once);
        for (const Id bonus : bonuses) {
          (left ? form.left : form.right)
              .push_back(games_.sum(result, left ? bonus : negative(bonus)));
        }
      }
    }
    return games_.simplify(form);
  }

  Games& games_;
  Id zero_;
  std::map<Id, Walls> walls_;
  std::map<Id, Id> negatives_;
};

}  // namespace cgtseq::plain
