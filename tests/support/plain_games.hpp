// Games from the textbook definitions, with no numbers, stops or other shortcuts.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "cgtseq/integer.hpp"

namespace cgtseq::plain {

using Id = std::uint32_t;

/// A tree whose options are kept by a Games. It has an id only if it is kept too.
struct Form {
  static constexpr Id unkept = ~Id{0};

  std::vector<Id> left;
  std::vector<Id> right;
  Id id = unkept;
};

class Games {
 public:
  Id keep(Form form);
  const Form& operator[](Id id) const { return forms_[id]; }

  Form form_of(const mpz_class& code);
  Id tree_of(const Integer& code);
  Integer code_of(Id game);

  bool at_most(const Form& a, const Form& b);
  bool equal(const Form& a, const Form& b) { return at_most(a, b) && at_most(b, a); }

  /// These give canonical forms, and take them as options and operands.
  Id simplify(Form form);
  Id sum(Id a, Id b);
  Id ordinal_sum(Id base, Id branch);
  /// The canonical form of any tree.
  Id value(const Form& form);

  /// Whether an option has a reply that is at least as good for the opponent as the game.
  bool has_reversible_option(const Form& form);

 private:
  bool prefers(bool left, const Form& a, const Form& b) {
    return left ? at_most(b, a) : at_most(a, b);
  }
  const Form* reversing_reply(bool left, Id option, const Form& game);
  bool simplify_once(bool left, Form& form);

  std::deque<Form> forms_;
  std::map<std::pair<std::vector<Id>, std::vector<Id>>, Id> ids_;
  std::unordered_map<std::uint64_t, Id> small_trees_;
  std::unordered_map<Id, Id> values_;
  std::unordered_map<std::uint64_t, bool> order_;
  std::map<std::pair<Id, Id>, Id> sums_;
};

}  // namespace cgtseq::plain
