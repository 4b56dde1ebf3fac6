// Arithmetic on many values at once.
//
// A formula is evaluated for a block of n together. Each n of the block has a lane, and a column
// holds the value of one part of the formula in every lane, as machine words.
//
// A column also carries bounds on its values. If the bounds show that an operation cannot overflow,
// it runs as a bare loop that the compiler turns into vector instructions. Otherwise each lane is
// checked, and the operation may decline. It never gives a wrong word.
#pragma once

#include <span>
#include <vector>

#include "cgtseq/integer/rational.hpp"

namespace cgtseq {

/// No value is -2^63, so each can be negated.
class Column {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::int64_t low() const { return low_; }
  [[nodiscard]] std::int64_t high() const { return high_; }
  [[nodiscard]] bool is_constant() const { return low_ == high_; }
  /// Whether lane i is low() + i.
  [[nodiscard]] bool is_consecutive() const { return consecutive_; }

  // For a constant or consecutive column, the lanes are written out only when they are asked for.
  void set_constant(std::int64_t value, std::size_t size);
  void set_consecutive(std::int64_t first, std::size_t size);
  /// Returns the lanes for the caller to fill. The values must lie within these bounds.
  [[nodiscard]] std::span<std::int64_t> overwrite(std::size_t size, std::int64_t low,
                                                  std::int64_t high);
  /// Makes the bounds exact. Returns false if a lane is -2^63.
  bool tighten();

  [[nodiscard]] std::span<const std::int64_t> lanes();

 private:
  std::vector<std::int64_t> lanes_;
  std::size_t size_ = 0;
  std::size_t written_ = 0;
  std::int64_t low_ = 0;
  std::int64_t high_ = 0;
  bool consecutive_ = false;
};

[[nodiscard]] std::size_t count_zeros(std::span<const std::int64_t> words);

/// Does what apply_operation() does, in each lane. Returns the cost of one lane in ticks. Returns 0
/// if some result is too large, a fraction or undefined.
[[nodiscard]] unsigned apply_to_columns(Operation operation, Column& a, Column& b, Column& result);

}  // namespace cgtseq
