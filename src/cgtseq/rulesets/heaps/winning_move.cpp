#include "cgtseq/rulesets/heaps/winning_move.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/runtime/request.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

std::uint64_t value_of_pair(WythoffTable& pairs, std::span<const Integer> heaps) {
  if (heaps.size() != 2) {
    throw InputError(
        formatted("Wythoff's game is played on two heaps, not {}; give two sizes", heaps.size()));
  }
  return pairs.value(heaps[0], heaps[1]);
}

// The least move to a pair that is lost.
std::optional<HeapMove> wythoff_move(std::span<const Integer> heaps, auto&& is_lost) {
  const std::array sizes{heaps[0].low_word(), heaps[1].low_word()};
  const auto move = [&](std::size_t heap, std::uint64_t taken, bool from_both) {
    std::vector<Integer> left;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if ((from_both || i == heap) && sizes[i] != taken) {
        left.emplace_back(sizes[i] - taken);
      }
    }
    std::ranges::sort(left);
    return HeapMove{heap, taken, std::move(left), from_both};
  };
  for (std::uint64_t taken = 1; taken <= std::ranges::max(sizes); ++taken) {
    poll_cancelled();
    const std::array fits{taken <= sizes[0], taken <= sizes[1]};
    for (const std::size_t heap : {0U, 1U}) {
      if (fits[heap] && is_lost(sizes[heap] - taken, sizes[1 - heap])) {
        return move(heap, taken, false);
      }
    }
    if (fits[0] && fits[1] && is_lost(sizes[0] - taken, sizes[1] - taken)) {
      return move(0, taken, true);
    }
  }
  return std::nullopt;
}

Signed nim_sum(std::span<const Integer> heaps) {
  Signed sum;
  for (const Integer& heap : heaps) {
    sum = sum ^ heap;
  }
  return sum;
}

// Lowers the first heap that is larger than its target.
std::optional<HeapMove> nim_move(std::span<const Integer> heaps, auto&& target_of) {
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (const Integer left = target_of(heaps[i]).magnitude(); left < heaps[i]) {
      return HeapMove{i, heaps[i] - left, left == 0 ? std::vector<Integer>() : std::vector{left}};
    }
  }
  return std::nullopt;
}

}  // namespace

// Some heap has the highest bit of the nim-sum, and the sum is 0 once that heap is lowered by it.
HeapPosition solve_nim(std::span<const Integer> heaps) {
  const Signed sum = nim_sum(heaps);
  return {sum.magnitude(), nim_move(heaps, [&](const Integer& heap) { return sum ^ heap; })};
}

// A heap is lowered to the misere nim-value of the others. That is their nim-sum, with the last bit
// flipped if none of them is larger than 1.
std::optional<HeapMove> move_in_misere_nim(std::span<const Integer> heaps) {
  const Signed sum = nim_sum(heaps);
  const auto large = std::ranges::count_if(heaps, [](const Integer& heap) { return heap > 1; });
  return nim_move(heaps, [&](const Integer& heap) {
    const bool others_are_small = large == (heap > 1 ? 1 : 0);
    return sum ^ heap ^ Signed(others_are_small ? 1 : 0);
  });
}

HeapPosition solve_wythoff(WythoffTable& pairs, std::span<const Integer> heaps) {
  const std::uint64_t value = value_of_pair(pairs, heaps);
  const auto is_lost = [&](std::uint64_t x, std::uint64_t y) { return pairs.value(x, y) == 0; };
  return {value, value != 0 ? wythoff_move(heaps, is_lost) : std::nullopt};
}

// The lost pairs among the heaps up to 2 are (0,1), (1,0) and (2,2). They take up the same rows,
// columns and diagonals as those of normal play, so all the other lost pairs are the same.
MiserePosition solve_misere_wythoff(WythoffTable& pairs, std::span<const Integer> heaps) {
  static_cast<void>(value_of_pair(pairs, heaps));
  const auto is_lost = [&](std::uint64_t x, std::uint64_t y) {
    return std::max(x, y) <= 2 ? (x + y) % 3 == 1 : pairs.value(x, y) == 0;
  };
  const bool is_won = !is_lost(heaps[0].low_word(), heaps[1].low_word());
  return {is_won, is_won ? wythoff_move(heaps, is_lost) : std::nullopt};
}

// As in Nim: some heap's value has the highest bit of the sum, and a heap has a move to each value
// below its own.
HeapPosition solve_by_table(NimTable& table, std::span<const Integer> heaps) {
  if (!heaps.empty()) {
    static_cast<void>(table.value(*std::ranges::max_element(heaps)));
  }
  unsigned sum = 0;
  for (const Integer& heap : heaps) {
    sum ^= table.value(heap);
  }
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (const unsigned value = table.value(heaps[i]); (value ^ sum) < value) {
      HeapMove move = table.move_to(heaps[i], value ^ sum);
      move.heap = i;
      return {sum, std::move(move)};
    }
  }
  return {};
}

std::uint64_t wythoff(const Integer& x, const Integer& y) { return WythoffTable().value(x, y); }

}  // namespace cgtseq
