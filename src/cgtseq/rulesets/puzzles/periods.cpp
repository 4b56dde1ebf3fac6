// The value of a heap depends only on the values of the n heaps below it, where n is the largest
// move. So the least period is the length of the cycle into which those windows of n values fall.
// Brent's method finds it: keep one window, go on until it comes back, and keep a later one each
// time that the wait has doubled.
//
// A batch of 512 games is played at once, one in each bit of a few words. They share their large
// moves, and have every choice of the nine smallest.
#include <algorithm>
#include <array>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/pipeline.hpp"
#include "cgtseq/runtime/vectorized.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t varied_moves = 9;
constexpr std::size_t largest_move = 48;

/// A set of the games of a batch.
struct GameSet {
  using Half [[gnu::vector_size(32)]] = std::uint64_t;
  alignas(32) Half low = {};
  alignas(32) Half high = {};

  [[nodiscard]] bool is_empty() const {
    const Half both = low | high;
    return (both[0] | both[1] | both[2] | both[3]) == 0;
  }
  void insert(std::size_t game) { (game < 256 ? low : high)[game / 64 % 4] |= bit(game % 64); }
  [[nodiscard]] GameSet without(const GameSet& b) const { return {low & ~b.low, high & ~b.high}; }
  GameSet operator&(const GameSet& b) const { return {low & b.low, high & b.high}; }
  GameSet operator|(const GameSet& b) const { return {low | b.low, high | b.high}; }
  GameSet operator^(const GameSet& b) const { return {low ^ b.low, high ^ b.high}; }
};

class Batch {
 public:
  Batch(Periodic values, std::size_t largest)
      : largest_(largest),
        varied_(std::min(varied_moves, largest - 1)),
        most_values_(values == Periodic::outcomes ? 1 : largest + 1) {
    for (std::size_t game = 0; game < bit(varied_moves); ++game) {
      all_.insert(game);
      for_each_bit(game, 0, [&](std::uint64_t i) { with_move_[i].insert(game); });
    }
  }

  [[nodiscard]] std::uint64_t count() const { return bit(largest_ - 1 - varied_); }

  /// The longest period in batch number `index`.
  std::uint64_t longest_period(std::uint64_t index) {
    shared_moves_ = (index | count()) << (varied_ + 1);
    values_ = 0;
    heap_ = 0;
    std::uint64_t longest = 0;
    GameSet open = all_;
    for (std::uint64_t wait = 64; !open.is_empty(); wait *= 2) {
      keep_window();
      for (std::uint64_t period = 1; period <= wait && !open.is_empty(); ++period) {
        add_heap();
        if (const GameSet closed = with_kept_window(open); !closed.is_empty()) {
          longest = std::max(longest, period);
          open = open.without(closed);
        }
      }
    }
    return longest;
  }

  /// The number of operations on sets since this was last asked.
  std::uint64_t take_work() { return std::exchange(work_, 0); }

 private:
  /// The games in which each of the last heaps has some one value.
  using Ring = std::array<GameSet, 64>;

  [[nodiscard]] std::size_t back(std::size_t heaps) const { return (heap_ - heaps) % 64; }

  void add_heap() {
    GameSet unvalued = all_;
    std::size_t value = 0;
    for (; value < most_values_ && !unvalued.is_empty(); ++value) {
      Ring& ring = rings_[value];
      if (value == values_) {
        ring = kept_[values_++] = {};
      }
      GameSet reached;
      for (std::size_t i = 0; i < varied_; ++i) {
        reached = reached | (ring[back(i + 1)] & with_move_[i]);
      }
      for_each_bit(shared_moves_, 0,
                   [&](std::uint64_t move) { reached = reached | ring[back(move)]; });
      ring[back(0)] = unvalued.without(reached);
      unvalued = unvalued & reached;
    }
    work_ += (value + 1) * largest_;
    for (; value < values_; ++value) {
      rings_[value][back(0)] = {};
    }
    ++heap_;
  }

  void keep_window() {
    check_cancelled();
    for (std::size_t value = 0; value < values_; ++value) {
      for (std::size_t i = 0; i < largest_; ++i) {
        kept_[value][i] = rings_[value][back(i + 1)];
      }
    }
  }

  [[nodiscard]] GameSet with_kept_window(const GameSet& games) const {
    GameSet same = games;
    for (std::size_t value = 0; value < values_ && !same.is_empty(); ++value) {
      for (std::size_t i = 0; i < largest_; ++i) {
        same = same.without(kept_[value][i] ^ rings_[value][back(i + 1)]);
      }
    }
    return same;
  }

  std::size_t largest_;
  std::size_t varied_;
  std::size_t most_values_;
  GameSet all_;
  std::array<GameSet, varied_moves> with_move_;
  std::uint64_t shared_moves_ = 0;
  std::size_t values_ = 0;  // No heap so far has had a value from this on.
  std::size_t heap_ = 0;
  std::uint64_t work_ = 0;
  std::vector<Ring> rings_{most_values_};
  std::vector<Ring> kept_{most_values_};
};

class PeriodFinder final : public Worker {
 public:
  struct Job {
    Meter& meter;
    std::uint64_t taken = 0;
    std::uint64_t longest = 0;
  };

  PeriodFinder(Job& job, Periodic values, std::size_t largest)
      : job_(job), batch_(values, largest) {}

  bool take() override {
    first_ = job_.taken;
    end_ = job_.taken = std::min(first_ + 64, batch_.count());
    return first_ != end_;
  }
  void work() override {
    for (std::uint64_t index = first_; index < end_; ++index) {
      longest_ = std::max(longest_, vectorized([&] { return batch_.longest_period(index); }));
    }
  }
  void deliver() override {
    job_.longest = std::max(job_.longest, longest_);
    job_.meter.spend(batch_.take_work() / 16);
  }

 private:
  Job& job_;
  Batch batch_;
  std::uint64_t first_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t longest_ = 0;
};

}  // namespace

std::uint64_t longest_period(Periodic values, std::uint64_t largest, Meter& meter) {
  if (largest > largest_move) {
    limits::refuse("a move takes too many", largest_move, "counters");
  }
  PeriodFinder::Job job{meter};
  run_pipeline([&] { return std::make_unique<PeriodFinder>(job, values, largest); });
  return job.longest;
}

}  // namespace cgtseq
