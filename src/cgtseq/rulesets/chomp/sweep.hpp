// The nim-value of every bar of Chomp within some bounds. A bar is a partition, whose parts are the
// lengths of its rows.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace cgtseq {

struct ChompBounds {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t squares = 0;
};

struct SweptBar {
  std::span<const std::uint16_t> rows;
  std::size_t squares = 0;
  unsigned nim_value = 0;
  unsigned winning_moves = 0;
  /// This is 2 if the bar also stands for its mirror image in the diagonal, and otherwise 1.
  unsigned copies = 1;
};

[[nodiscard]] bool can_afford_chomp_sweep(const ChompBounds& bounds);

/// Visits the bars in lexicographic order. If the bounds are square, it skips those that are wider
/// than they are tall. Throws BudgetError at once if that is too much work.
void sweep_chomp(const ChompBounds& bounds, const std::function<void(const SweptBar&)>& visit);

}  // namespace cgtseq
