// The n-th code of a class, by counting. Each bit of a code ORs a fixed mask into a few flags, and
// the flags alone decide whether the code belongs.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

using Flags = std::uint64_t;

struct ClassRule {
  std::function<Flags(std::uint64_t position)> flags_of_bit;
  std::function<bool(Flags)> accepts;
  Flags fatal = 0;  // any of these rules a code out
};

class CodeClass {
 public:
  explicit CodeClass(ClassRule rule) : rule_(std::move(rule)) {}

  /// A run of the class's codes, starting at the one that has `rank` smaller members. The class
  /// must be infinite. The time is quadratic in the digits, so a rank of 10^10000 or more throws
  /// LimitError.
  [[nodiscard]] Run run(const Integer& rank);

 private:
  using State = std::uint32_t;
  static constexpr State ruled_out = 0;
  static constexpr State start = 1;
  static constexpr std::size_t low_bits = 12;

  void learn_bits(std::size_t count);
  State state_of(Flags flags);
  bool count_up(const mpz_class& rank, std::size_t& bits);
  void add_bit(std::size_t position);
  void remove_bit(std::size_t position);
  const std::vector<std::uint16_t>& endings(State state);
  Run counted_run(const Integer& rank);
  std::optional<Run> next_run();
  [[nodiscard]] State after_bit(State state, std::size_t position) const {
    return transitions_[mask_of_bit_[position]][state];
  }

  ClassRule rule_;
  std::vector<Flags> states_{0, 0};
  std::unordered_map<Flags, State> state_numbers_{{0, start}};
  std::vector<Flags> masks_;                     // the distinct masks of the known bits
  std::vector<std::uint32_t> mask_of_bit_;       // by position
  std::vector<std::vector<State>> transitions_;  // by mask, then by state
  std::vector<mpz_class> counts_;  // by state: the ways to finish with the bits now added
  // For each state, the fewest low bits with which a code can be completed, if that is at most
  // counted_bits_.
  std::vector<std::uint32_t> bits_needed_;
  std::size_t counted_bits_ = 0;
  std::unordered_map<State, std::vector<std::uint16_t>> endings_;

  Run last_run_;
  Integer last_rank_;
};

}  // namespace cgtseq
