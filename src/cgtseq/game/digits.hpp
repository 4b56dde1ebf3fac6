#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cgtseq {

/// The digits of an uptimal, which say how many copies it has of each power of up. Up itself is
/// power 1. Consecutive powers with the same digit are stored as one run, so up + up^2 + ... +
/// up^5000 takes no more room than up.
class Digits {
 public:
  struct Run {
    std::int64_t digit = 0;
    std::size_t last_power = 0;

    friend bool operator==(const Run&, const Run&) = default;
  };

  /// The runs in ascending order. Neighbouring runs have different digits, and the last digit is
  /// not 0.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  /// The highest power whose digit is not 0; 0 if there is none.
  [[nodiscard]] std::size_t degree() const { return runs_.empty() ? 0 : runs_.back().last_power; }
  /// The highest power whose digit has this sign; 0 if there is none.
  [[nodiscard]] std::size_t last_power_of_sign(int sign) const;
  /// The digit of up itself.
  [[nodiscard]] std::int64_t first() const { return runs_.empty() ? 0 : runs_.front().digit; }

  /// Makes digits that equal `digit` at each power from `first` to `last`, and are 0 elsewhere.
  [[nodiscard]] static Digits span(std::size_t first, std::size_t last, std::int64_t digit);
  /// These digits plus `times` the other's.
  [[nodiscard]] Digits plus(const Digits& other, std::int64_t times = 1) const;

  friend bool operator==(const Digits&, const Digits&) = default;
  /// Compares by the first digit that differs. If the shorter list is a prefix of the other, it is
  /// the smaller.
  friend std::strong_ordering operator<=>(const Digits& a, const Digits& b);

 private:
  void append(Run run);

  std::vector<Run> runs_;
};

}  // namespace cgtseq
