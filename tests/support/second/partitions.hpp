// Second methods for Chomp, Reversed Zeckendorf and pebbling. They share no code with the library.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::plain {

/// Chomp within a square. A bar is the path along its edge, as a word with a 1 for each row. A move
/// takes a 0 and a higher 1, and sorts the bits between them. That makes the word smaller.
class ChompPaths {
 public:
  explicit ChompPaths(unsigned side) : side_(side), low_(bit(side)), high_(bit(side)) {
    std::vector<std::uint64_t> with_ones(side + 1);
    for (std::uint64_t half = 0; half < bit(side); ++half) {
      low_[half] =
          static_cast<std::uint32_t>(with_ones[static_cast<std::size_t>(std::popcount(half))]++);
    }
    std::uint64_t count = 0;
    for (std::uint64_t half = 0; half < bit(side); ++half) {
      high_[half] = count;
      count += with_ones[side - static_cast<unsigned>(std::popcount(half))];
    }
    values_.resize(count);
  }

  /// The empty bar stands for the poison, so its value is never looked at.
  std::uint64_t whole_square() {
    std::uint64_t path = bit(side_) - 1;
    values_[0] = poison;
    for (std::size_t i = 1; i < values_.size(); ++i) {
      const std::uint64_t carried = path + (path & -path);
      path = carried | ((path ^ carried) >> (2 + lowest_bit(path)));
      const std::uint64_t conjugate = reversed(~path) >> (64 - (2 * side_));
      values_[i] = conjugate < path ? value_of(conjugate) : mex(path);
    }
    return values_.back();
  }

 private:
  static constexpr std::uint8_t poison = 255;

  [[nodiscard]] std::uint8_t value_of(std::uint64_t path) const {
    return values_[high_[path >> side_] + low_[path & (bit(side_) - 1)]];
  }

  [[nodiscard]] std::uint8_t mex(std::uint64_t path) const {
    std::array<std::uint8_t, 1024> options;
    std::size_t count = 0;
    for (std::uint64_t zeros = ~path & (std::bit_floor(path) - 1); zeros != 0; zeros &= zeros - 1) {
      std::uint64_t landing = zeros & -zeros;
      std::uint64_t option = path;
      for (std::uint64_t ones = path & -landing; ones != 0; ones &= ones - 1, landing *= 2) {
        option ^= (ones & -ones) ^ landing;
        options[count++] = value_of(option);
      }
    }
    std::array<bool, 256> seen{};
    for (std::size_t i = 0; i < count; ++i) {
      seen[options[i]] = true;
    }
    const auto value = std::find(seen.begin(), seen.end(), false) - seen.begin();
    if (value >= poison) {
      throw std::overflow_error("a nim-value does not fit a byte");
    }
    return static_cast<std::uint8_t>(value);
  }

  unsigned side_;
  std::vector<std::uint32_t> low_;
  std::vector<std::uint64_t> high_;
  std::vector<std::uint8_t> values_;
};

/// Works back from the end of Reversed Zeckendorf. A position that nothing has marked loses, and
/// marks those that the moves of the forward game lead to.
class ZeckendorfMarks {
 public:
  explicit ZeckendorfMarks(std::size_t n) : n_(n) {
    while (parts_.back() <= n) {
      parts_.push_back(parts_.back() + parts_[parts_.size() - 2]);
    }
    counts_.resize(parts_.size() + 1);
    ways_.assign(parts_.size(), std::vector<std::uint64_t>(n + 1, 1));
    for (std::size_t i = 1; i < parts_.size(); ++i) {
      for (std::size_t sum = 0; sum <= n; ++sum) {
        ways_[i][sum] = ways_[i - 1][sum] + (sum >= parts_[i] ? ways_[i][sum - parts_[i]] : 0);
      }
    }
    wins_.resize(ways_.back()[n]);
  }

  bool second_player_wins() {
    fill(parts_.size() - 1, n_);
    return !wins_.back();
  }

 private:
  void fill(std::size_t i, std::size_t sum) {
    if (i == 0) {
      counts_[0] = sum;
      if (!wins_[next_++]) {
        mark_forward_moves();
      }
      return;
    }
    for (counts_[i] = 0; counts_[i] * parts_[i] <= sum; ++counts_[i]) {
      fill(i - 1, sum - (counts_[i] * parts_[i]));
    }
  }

  // The forward game joins two neighbours, or splits a pair of equal parts.
  void mark_forward_moves() {
    const std::size_t none = parts_.size();
    for (std::size_t i = 0; i + 1 < parts_.size(); ++i) {
      if (counts_[i] != 0 && counts_[i + 1] != 0) {
        mark({i, i + 1}, {i + 2, none});
      }
      if (counts_[i] >= 2) {
        mark({i, i}, {i + 1, i == 0 ? none : std::max<std::size_t>(i, 2) - 2});
      }
    }
  }

  void mark(std::array<std::size_t, 2> taken, std::array<std::size_t, 2> given) {
    exchange(taken, given);
    std::uint64_t rank = 0;
    std::size_t sum = counts_[0];
    for (std::size_t i = 1; i < parts_.size(); ++i) {
      rank -= ways_[i][sum];
      sum += counts_[i] * parts_[i];
      rank += ways_[i][sum];
    }
    wins_[rank] = true;
    exchange(given, taken);
  }
  void exchange(std::array<std::size_t, 2> out, std::array<std::size_t, 2> in) {
    for (std::size_t i = 0; i < 2; ++i) {
      --counts_[out[i]];
      ++counts_[in[i]];
    }
  }

  std::size_t n_;
  std::vector<std::size_t> parts_{1, 2};
  std::vector<std::size_t> counts_;
  std::vector<std::vector<std::uint64_t>> ways_;
  std::vector<bool> wins_;
  std::uint64_t next_ = 0;
};

/// Solves every placing of each number of pebbles in turn, and keeps them by their exact ranks.
class AllPebblings {
 public:
  AllPebblings(std::size_t vertices, std::size_t given, std::size_t receivers)
      : given_(given), receivers_(receivers), piles_(vertices) {}

  std::uint64_t fewest_that_always_win() {
    for (losing_ = {true}; std::find(losing_.begin(), losing_.end(), true) != losing_.end();) {
      count_partitions(++total_);
      before_.swap(losing_);
      losing_.clear();
      place(0, total_, total_);
    }
    return total_;
  }

 private:
  std::uint64_t& ways(std::size_t sum, std::size_t parts, std::size_t below) {
    return ways_[(((sum * (piles_.size() + 1)) + parts) * (total_ + 2)) + below];
  }
  // ways(sum, parts, below) counts the partitions with at most so many parts, each less than
  // `below`.
  void count_partitions(std::size_t total) {
    ways_.assign((total + 1) * (piles_.size() + 1) * (total + 2), 0);
    for (std::size_t sum = 0; sum <= total; ++sum) {
      for (std::size_t parts = 0; parts <= piles_.size(); ++parts) {
        ways(sum, parts, 1) = sum == 0 ? 1 : 0;
        for (std::size_t top = 1; top <= total; ++top) {
          ways(sum, parts, top + 1) =
              ways(sum, parts, top) +
              (parts != 0 && top <= sum ? ways(sum - top, parts - 1, top + 1) : 0);
        }
      }
    }
  }

  void place(std::size_t vertex, std::size_t pebbles, std::size_t most) {
    if (pebbles == 0) {
      losing_.push_back(!has_winning_move());
      return;
    }
    const std::size_t free = piles_.size() - vertex;
    for (std::size_t pile = (pebbles + free - 1) / free; pile <= std::min(most, pebbles); ++pile) {
      piles_[vertex] = pile;
      place(vertex + 1, pebbles - pile, pile);
    }
    piles_[vertex] = 0;
  }

  bool has_winning_move() {
    const std::size_t taken = (given_ * receivers_) + 1;
    for (std::size_t i = 0; i < piles_.size() && piles_[i] >= taken; ++i) {
      if (i == 0 || piles_[i] != piles_[i - 1]) {
        piles_[i] -= taken;
        const bool wins = can_give(i, 0, receivers_);
        piles_[i] += taken;
        if (wins) {
          return true;
        }
      }
    }
    return false;
  }

  bool can_give(std::size_t source, std::size_t first, std::size_t receivers) {
    if (receivers == 0) {
      return option_loses();
    }
    std::size_t tried = SIZE_MAX;
    for (std::size_t i = first; i < piles_.size(); ++i) {
      if (i != source && piles_[i] != tried) {
        tried = piles_[i];
        piles_[i] += given_;
        const bool wins = can_give(source, i + 1, receivers - 1);
        piles_[i] -= given_;
        if (wins) {
          return true;
        }
      }
    }
    return false;
  }

  bool option_loses() {
    option_ = piles_;
    for (std::size_t i = 1; i < option_.size(); ++i) {
      for (std::size_t j = i; j > 0 && option_[j - 1] < option_[j]; --j) {
        std::swap(option_[j - 1], option_[j]);
      }
    }
    std::uint64_t rank = 0;
    for (std::size_t i = 0, sum = total_ - 1; sum != 0 && option_[i] > 1; sum -= option_[i++]) {
      rank += ways(sum, option_.size() - i, option_[i]);
    }
    return before_[rank];
  }

  std::size_t given_;
  std::size_t receivers_;
  std::size_t total_ = 0;
  std::vector<std::size_t> piles_;
  std::vector<std::size_t> option_;
  std::vector<std::uint64_t> ways_;
  std::vector<bool> losing_;
  std::vector<bool> before_;
};

}  // namespace cgtseq::plain
