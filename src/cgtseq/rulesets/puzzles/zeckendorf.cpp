// A position is a partition of n into the parts 1, 2, 3, 5, 8 and so on. Every move breaks up the
// largest part that it touches, so the partitions are solved in lexicographic order, with one bit
// for each. The last is the start.
//
// Let rest[i] be the sum of the parts up to number i. A partition's index is the sum over i of
// later(i, rest[i]), which counts the partitions of rest[i] whose largest part is number i + 1.
// That sum counts the partitions that come after it. A move changes at most three of its terms.
#include <array>
#include <cassert>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

class ZeckendorfSweep {
 public:
  static constexpr std::size_t largest = 986;

  ZeckendorfSweep(std::size_t n, Meter& meter) {
    while (part_[top_ + 1] <= n) {
      ++top_;
    }
    std::vector<std::uint64_t> partitions(n + 1, 1);
    for (std::size_t i = 0; i < top_; ++i) {
      for (std::size_t rest = part_[i + 1]; rest <= n; ++rest) {
        later_[i][rest] = partitions[rest - part_[i + 1]];
        partitions[rest] += later_[i][rest];
      }
    }
    index_ = partitions[n];
    meter.spend(2 * index_);
    memory_.hold(index_ / 8);
    loses_.resize(index_);
    rest_[top_] = n;
  }

  bool start_loses() {
    choose(top_);
    assert(index_ == 0);
    return loses_[0];
  }

 private:
  // Goes through the numbers of copies of part i, from none upwards.
  void choose(std::size_t i) {
    if (i == 0) {
      --index_;
      loses_[index_] = !has_winning_move();
      if (index_ % bit(20) == 0) {
        check_cancelled();
      }
      return;
    }
    for (std::size_t used = 0; used <= rest_[i]; used += part_[i]) {
      rest_[i - 1] = rest_[i] - used;
      choose(i - 1);
    }
  }

  [[nodiscard]] bool has(std::size_t i) const { return rest_[i] != (i == 0 ? 0 : rest_[i - 1]); }

  // What the index gains, modulo 2^64, if rest[i] gains this much.
  [[nodiscard]] std::uint64_t shift(std::size_t i, std::size_t gain) const {
    return later_[i][rest_[i] + gain] - later_[i][rest_[i]];
  }

  // Part i splits into the two below it. Or it joins the third below, to make two of the first
  // below. Where there is no such part, the part 1 stands in.
  [[nodiscard]] bool has_winning_move() const {
    for (std::size_t i = 1; i <= top_; ++i) {
      if (!has(i)) {
        continue;
      }
      const std::uint64_t broken = index_ + shift(i - 1, part_[i]);
      if (loses_[broken + (i >= 2 ? shift(i - 2, part_[i - 2]) : 0)]) {
        return true;
      }
      if (const std::size_t low = i >= 3 ? i - 3 : 0; i >= 2 && has(low)) {
        const std::size_t loss = 0 - part_[low];
        if (loses_[broken + shift(i - 2, loss) + (i >= 3 ? shift(low, loss) : 0)]) {
          return true;
        }
      }
    }
    return false;
  }

  static constexpr std::array<std::size_t, 15> part_{1,  2,  3,   5,   8,   13,  21, 34,
                                                     55, 89, 144, 233, 377, 610, 987};
  std::size_t top_ = 0;
  std::array<std::size_t, part_.size()> rest_{};
  std::vector<std::array<std::uint64_t, largest + 1>> later_{part_.size()};
  std::uint64_t index_ = 0;
  Lease memory_;
  std::vector<bool> loses_;
};

}  // namespace

bool second_player_wins_zeckendorf(std::uint64_t n, Meter& meter) {
  if (n > ZeckendorfSweep::largest) {
    limits::refuse("the game is too large", ZeckendorfSweep::largest, "counters");
  }
  return ZeckendorfSweep(n, meter).start_loses();
}

}  // namespace cgtseq
