// The values of one part of a formula over a block of n, as machine words, and their arithmetic.
//
// A column carries bounds on its values. Where the bounds of two columns show that an operation
// cannot overflow, it is a bare loop that the compiler turns into vectors. Otherwise each lane is
// checked, and the operation may decline; it never gives a wrong word.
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

  // The lanes of these two are written only if they are asked for.
  void set_constant(std::int64_t value, std::size_t size);
  void set_consecutive(std::int64_t first, std::size_t size);
  /// For the caller to fill, with values within these bounds.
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

/// As apply_operation, lane by lane. Returns the cost of a lane in ticks, or 0 if some result is no
/// word: too large, a fraction, or undefined.
[[nodiscard]] unsigned apply_to_columns(Operation operation, Column& a, Column& b, Column& result);

}  // namespace cgtseq
