// Every move removes one pebble, so the positions form layers, and one player always moves from the
// even totals. Call that player Even. As the total grows, Even's wins usually die out, so only they
// are stored.
//
// On Even's turn, a position is such a win if one of its options is. On the other's turn, it is if
// all its options are. So each layer consists of predecessors of the layer before, and of positions
// with no move. The first player always wins when an odd layer is empty, or an even one is full.
#include <algorithm>
#include <functional>
#include <utility>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {
namespace {

/// The pebbles on each vertex, in descending order.
using Piles = std::vector<int>;

/// A set of positions. The key of one is the sum of the fingerprints of its piles.
class PebbleLayer {
 public:
  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  [[nodiscard]] bool has(Fingerprint key) const {
    return index_.find(key.low, [&](std::uint32_t i) { return keys_[i] == key; }) != IdTable::none;
  }
  void add(Fingerprint key, const Piles& piles) {
    memory_.hold(2 * (sizeof(key) + 16 + (piles.size() * sizeof(std::uint16_t))));
    index_.insert(key.low, static_cast<std::uint32_t>(size()));
    keys_.push_back(key);
    piles_.insert(piles_.end(), piles.begin(), piles.end());
  }
  Fingerprint read(std::size_t i, Piles& piles) const {
    std::ranges::copy(std::span(piles_).subspan(i * piles.size(), piles.size()), piles.begin());
    return keys_[i];
  }

 private:
  Lease memory_;
  IdTable index_;
  std::vector<Fingerprint> keys_;
  std::vector<std::uint16_t> piles_;
};

class PebbleSweep {
 public:
  static constexpr int most_pebbles = 60'000;

  PebbleSweep(const Pebbling& rules, Meter& meter)
      : vertices_(rules.vertices),
        given_(static_cast<int>(rules.given)),
        taken_((given_ * static_cast<int>(rules.receivers)) + 1),
        has_two_receivers_(rules.receivers == 2),
        meter_(meter) {}

  std::uint64_t first_layer_that_always_wins() {
    for (int total = 1; total <= most_pebbles; ++total) {
      // A move made backwards fills its source before it finds whether any pile can give back.
      while (std::cmp_less(prints_.size(), total + taken_)) {
        prints_.push_back(Fingerprint().with(prints_.size()));
      }
      before_ = std::exchange(layer_, std::make_unique<PebbleLayer>());
      add_predecessors(total % 2 == 0);
      if (total % 2 == 1) {
        Piles piles(vertices_);
        add_stuck(piles, 0, total, taken_ - 1);
      }
      if (layer_->size() == (total % 2 == 0 ? positions_with(total) : 0)) {
        return static_cast<std::uint64_t>(total);
      }
    }
    limits::refuse("the game is too large", most_pebbles, "pebbles");
  }

 private:
  /// The source and the receivers of a move. With one receiver, the last two are equal.
  using Vertices = std::array<std::size_t, 3>;

  [[nodiscard]] Fingerprint print(int pile) const {
    return prints_[static_cast<std::size_t>(pile)];
  }
  [[nodiscard]] Fingerprint change(int pile, int gain) const {
    return print(pile + gain) + -print(pile);
  }

  // Whether some move passes the test. With a direction of -1 the moves are made backwards. Of
  // several equal piles, only the first that is free is tried.
  bool any_move(const Piles& piles, Fingerprint key, int direction, auto&& test) {
    const int gain = direction * given_;
    const auto can_receive = [&](std::size_t i, std::size_t source, std::size_t other) {
      std::size_t first = i;
      while (first != 0 && (first - 1 == source || first - 1 == other)) {
        --first;
      }
      return i != source && piles[i] + gain >= 0 && (first == 0 || piles[first - 1] != piles[i]);
    };
    for (std::size_t i = 0; i < vertices_ && piles[i] >= direction * taken_; ++i) {
      if (i != 0 && piles[i] == piles[i - 1]) {
        continue;
      }
      meter_.spend(1 + (vertices_ / 4));
      const Fingerprint taken = key + change(piles[i], -direction * taken_);
      for (std::size_t j = 0; j < vertices_; ++j) {
        if (can_receive(j, i, i) && any_with(piles, taken, gain, {i, j, j}, can_receive, test)) {
          return true;
        }
      }
    }
    return false;
  }

  // Completes a move whose source and first receiver have been chosen.
  bool any_with(const Piles& piles, Fingerprint taken, int gain, Vertices move, auto&& can_receive,
                auto&& test) {
    const Fingerprint given = taken + change(piles[move[1]], gain);
    if (!has_two_receivers_) {
      return test(given, move);
    }
    meter_.spend(1 + (vertices_ / 4));
    while (++move[2] < vertices_) {
      if (can_receive(move[2], move[0], move[1]) &&
          test(given + change(piles[move[2]], gain), move)) {
        return true;
      }
    }
    return false;
  }

  void add_predecessors(bool one_option_suffices) {
    Piles option(vertices_);
    Piles piles;
    const auto escapes = [&](Fingerprint key, Vertices /*move*/) { return !before_->has(key); };
    const auto consider = [&](Fingerprint key, Vertices move) {
      if (!layer_->has(key)) {
        piles = option;
        piles[move[0]] += taken_;
        piles[move[1]] -= given_;
        piles[move[2]] -= has_two_receivers_ ? given_ : 0;
        std::ranges::sort(piles, std::greater());
        meter_.spend(vertices_ / 2);
        if (one_option_suffices || !any_move(piles, key, 1, escapes)) {
          layer_->add(key, piles);
        }
      }
      return false;
    };
    for (std::size_t i = 0; i < before_->size(); ++i) {
      any_move(option, before_->read(i, option), -1, consider);
    }
  }

  // Adds each way to share out the pebbles from this vertex on, with no pile above `most`.
  void add_stuck(Piles& piles, std::size_t vertex, int pebbles, int most) {
    meter_.spend(1);
    if (pebbles == 0) {
      Fingerprint key;
      for (const int pile : piles) {
        key = key + print(pile);
      }
      layer_->add(key, piles);
      return;
    }
    const auto free = static_cast<int>(vertices_ - vertex);
    for (int pile = std::min(most, pebbles); pile * free >= pebbles; --pile) {
      piles[vertex] = pile;
      add_stuck(piles, vertex + 1, pebbles - pile, pile);
      piles[vertex] = 0;
    }
  }

  // Counts the partitions by their conjugates. A count that no layer could hold stops growing.
  std::uint64_t positions_with(int pebbles) {
    std::vector<std::uint64_t> ways(static_cast<std::size_t>(pebbles) + 1);
    ways[0] = 1;
    meter_.spend(vertices_ * ways.size() / 16);
    for (std::size_t part = 1; part <= vertices_; ++part) {
      for (std::size_t sum = part; sum < ways.size(); ++sum) {
        ways[sum] = std::min<std::uint64_t>(ways[sum] + ways[sum - part], UINT64_MAX / 2);
      }
    }
    return ways.back();
  }

  std::size_t vertices_;
  int given_;
  int taken_;
  bool has_two_receivers_;
  Meter& meter_;
  std::vector<Fingerprint> prints_{Fingerprint()};
  std::unique_ptr<PebbleLayer> before_;
  std::unique_ptr<PebbleLayer> layer_ = std::make_unique<PebbleLayer>();
};

}  // namespace

std::uint64_t pebbles_that_always_win(const Pebbling& rules, Meter& meter) {
  constexpr std::uint64_t most = 2000;
  if (rules.vertices > most || rules.given > most) {
    limits::refuse("the game is too large", most, "vertices, or pebbles in a move");
  }
  return PebbleSweep(rules, meter).first_layer_that_always_wins();
}

}  // namespace cgtseq
