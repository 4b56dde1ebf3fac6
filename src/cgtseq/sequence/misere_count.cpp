// Counts the misere canonical forms of a day from the list of those of the day before.
//
// Each set of those is a game, and is canonical unless it simplifies. It simplifies to H if it is
// the options of H and some games that have H as an option. If H is 0, one of those must be a
// P-position. No set simplifies to two canonical forms, so the sets that are lost can be counted
// for each H.
#include <bit>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/sequence/game_terms.hpp"

namespace cgtseq {
namespace {

/// The forms of a day up to the fourth. A set of them is the bits of a word, and form 0 is the game
/// 0.
struct MisereDay {
  std::vector<std::uint32_t> options;
  /// For each form, those that have it as an option.
  std::vector<std::uint32_t> parents;
  std::uint32_t lost = 0;

  [[nodiscard]] bool is_lost(std::uint32_t set) const { return set != 0 && (set & lost) == 0; }

  [[nodiscard]] bool is_canonical(std::uint32_t set) const {
    bool simplifies = false;
    for_each_bit(
        set == 0 ? 0 : options[width_in_bits(std::uint64_t{set}) - 1], 0, [&](std::uint64_t form) {
          simplifies = simplifies ||
                       ((set & ~parents[form]) == options[form] && (form != 0 || !is_lost(set)));
        });
    return !simplifies;
  }

  /// Visits the options of each form of the next day. The older forms come first, in their order.
  void for_each_next(auto&& visit) const {
    for (std::uint32_t set = 0; set < bit(options.size()); ++set) {
      if (poll_cancelled(); is_canonical(set)) {
        visit(set);
      }
    }
  }

  [[nodiscard]] MisereDay next() const {
    MisereDay day;
    for_each_next([&](std::uint32_t set) {
      const auto own = static_cast<std::uint32_t>(bit(day.options.size()));
      for_each_bit(set, 0, [&](std::uint64_t option) { day.parents[option] |= own; });
      day.lost |= is_lost(set) ? own : 0;
      day.options.push_back(set);
      day.parents.push_back(0);
    });
    return day;
  }
};

class MisereFormCounts final : public Terms {
 public:
  Signed term(const Integer& n) override {
    if (n == 0) {
      return 1;
    }
    MisereDay older;
    for (std::uint64_t day = 1; day < n; ++day) {
      older = older.next();
    }
    std::uint64_t forms = 0;
    std::uint64_t won_parents_of_zero = 0;
    std::vector<std::uint64_t> parents(older.options.size());
    older.for_each_next([&](std::uint32_t set) {
      ++forms;
      won_parents_of_zero += set % 2 != 0 && !older.is_lost(set) ? 1 : 0;
      for_each_bit(set, 0, [&](std::uint64_t option) { ++parents[option]; });
    });
    Signed count = power(2, forms);
    for (std::size_t form = 0; form < parents.size(); ++form) {
      count = count - power(2, parents[form]) + power(2, form == 0 ? won_parents_of_zero : 0);
    }
    return count;
  }
};

}  // namespace

std::unique_ptr<Terms> misere_form_counts() { return std::make_unique<MisereFormCounts>(); }

}  // namespace cgtseq
