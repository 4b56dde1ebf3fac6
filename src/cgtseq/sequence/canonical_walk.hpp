// Canonical forms in ascending order of code. Their options are canonical too, so a form is a pair
// of antichains from a list of earlier forms, kept if it has no reversible option.
//
// The walk adds options from the highest down, so that it meets the forms in order. An option is
// reversible when the game is no better for its owner than a reply to it. The list holds only forms
// born by day 3, so each reply is one of 22 forms, and how a game compares with all of those
// follows from how its options do. That test, and cutting off a branch that can only fail it, are
// then a few operations on words, with no call on the engine.
#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

/// A set of slots. Slot 2i is form i of the list as a Left option, and slot 2i+1 as a Right option,
/// so sets order as their codes do.
class Slots {
 public:
  static constexpr std::size_t capacity = 256;

  void insert(std::size_t slot) { words_[slot / 64] |= std::uint64_t{1} << (slot % 64); }
  /// Removes and returns the lowest slot, or returns `capacity` if there is none.
  std::size_t take_lowest();
  [[nodiscard]] bool empty() const { return *this == Slots(); }
  void keep_only(const Slots& other);
  void remove(const Slots& other);
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for_each_bit(words_[i], 64 * i, visit);
    }
  }

  friend bool operator==(const Slots&, const Slots&) = default;
  friend std::strong_ordering operator<=>(const Slots& a, const Slots& b);

 private:
  std::array<std::uint64_t, capacity / 64> words_{};
};

/// A set of the forms born by day 2, which are called early. Each is known by its index in A126011,
/// where they come first.
class EarlyForms {
 public:
  static constexpr std::size_t count = 22;
  /// The first four are born by day 1, and are the only options that any of them has.
  static constexpr std::size_t sets_of_day_one = 16;

  EarlyForms() = default;

  void insert(std::size_t form) {
    assert(form < count);
    bits_ |= 1U << form;
  }
  void add(EarlyForms others) { bits_ |= others.bits_; }
  [[nodiscard]] bool meets(EarlyForms others) const { return (bits_ & others.bits_) != 0; }
  [[nodiscard]] EarlyForms without(EarlyForms others) const {
    return EarlyForms(bits_ & ~others.bits_);
  }
  [[nodiscard]] static EarlyForms all() { return EarlyForms((1U << count) - 1); }
  /// Its members that are born by day 1, as a number with bit i for form i.
  [[nodiscard]] std::size_t set_of_day_one() const { return bits_ % sets_of_day_one; }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for_each_bit(bits_, 0, visit);
  }

 private:
  explicit EarlyForms(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

class CanonicalWalk {
 public:
  /// `forms` is the start of A126011, up to Slots::capacity / 2 terms. The walk starts at 0.
  explicit CanonicalWalk(std::vector<Integer> forms);

  [[nodiscard]] const std::vector<Integer>& forms() const { return forms_; }
  [[nodiscard]] const Slots& current() const { return path_[depth_].chosen; }
  [[nodiscard]] Integer code_of(const Slots& slots) const;

  /// Moves to the next canonical form. Returns false when the list has no more to offer.
  bool advance();
  /// Moves to a form that was current earlier.
  void return_to(const Slots& slots);

 private:
  using BySide = std::array<EarlyForms, 2>;

  struct Step {
    Slots chosen;
    Slots allowed;  // lower slots that may still join
    Slots untried;
    BySide matched{};    // the early forms that a side likes no better than one of its options
    BySide replies{};    // the opponent's answers to a side's options
    BySide reversing{};  // the answers whose options have left `allowed`
  };

  struct SlotFacts {
    Slots compatible_below;  // on the other side, or confused with it
    EarlyForms matched;
    EarlyForms replies;
  };

  void learn_options(std::size_t form);
  /// Adds an option. Returns whether the form is canonical as it stands.
  bool choose(std::size_t slot);
  void rule_out_reversible(Step& step) const;
  /// For each side, the early forms that it likes no better than a game with these options.
  [[nodiscard]] BySide outdone_by(BySide matched) const;

  std::vector<Integer> forms_;
  std::vector<SlotFacts> slots_;
  std::array<std::array<Slots, EarlyForms::count>, 2> slots_with_reply_{};
  // By side, then by a set of the four forms of day 1: the early forms with such an option.
  std::array<std::array<EarlyForms, EarlyForms::sets_of_day_one>, 2> having_option_{};
  std::vector<Step> path_;
  std::size_t depth_ = 0;
};

}  // namespace cgtseq
