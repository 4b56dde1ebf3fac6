// The canonical forms of impartial games under misere play, in which a player who cannot move wins.
//
// Conway's rule is the only way in which such a game simplifies. G equals H if it has all the
// options of H, and each of its other options has H as an option. If H is 0, the first player must
// also win G. The rule holds only beside impartial games.
#pragma once

#include <deque>
#include <span>
#include <string>

#include "cgtseq/game/caches.hpp"
#include "cgtseq/runtime/arena.hpp"
#include "cgtseq/runtime/leased_list.hpp"

namespace cgtseq {

class MisereForms {
 public:
  /// Equal games have the same form. The options of a form are less than it.
  using Form = std::uint32_t;
  static constexpr Form zero = 0;
  static constexpr Form star = 1;

  struct Entry {
    /// They are in ascending order.
    std::span<const Form> options;
    std::uint32_t birthday = 0;
    /// The k for which the game plus *k is a P-position, in normal play and in misere play.
    std::uint32_t nim_value = 0;
    std::uint32_t misere_nim_value = 1;
    bool is_nimber = true;
    /// Beside other tame games, a tame game is played as a position of Nim with those two values.
    bool is_tame = true;

    /// A sum of tame games is played as in normal play if any of them is firm.
    [[nodiscard]] bool is_firm() const { return nim_value == misere_nim_value; }
  };

  explicit MisereForms(Meter& meter);

  [[nodiscard]] const Entry& operator[](Form form) const { return entries_[form]; }
  [[nodiscard]] Form nimber(std::uint64_t size);
  /// Sorts the options, and drops repeats.
  [[nodiscard]] Form make(std::vector<Form>& options);
  [[nodiscard]] Form sum(Form a, Form b);

  // These three are in describe.cpp.
  [[nodiscard]] std::string to_string(Form form);
  /// The genus as CGSuite writes it, such as 2 for a Nim heap, 2^2 for a tame game, or 4^146.
  [[nodiscard]] std::string genus(Form form);
  /// A game beside which one of two different forms is won by the first player, and one is lost.
  [[nodiscard]] Form distinguisher(Form a, Form b);

 private:
  [[nodiscard]] Entry entry_of(std::span<const Form> options) const;
  [[nodiscard]] bool simplifies_to(std::span<const Form> options, Form simpler) const;

  Meter& meter_;
  Lease memory_;
  LeasedList<Entry> entries_;
  Arena<Form> lists_;
  IdTable index_;
  ResultCache sums_;
  /// The last list holds every nimber so far. A list never moves, since nimbers point into it.
  std::deque<std::vector<Form>> nimbers_;
};

}  // namespace cgtseq
