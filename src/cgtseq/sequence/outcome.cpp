#include "cgtseq/sequence/outcome.hpp"

#include <algorithm>
#include <unordered_map>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// For each side, the bits of a word that are its winning moves.
constexpr std::array<std::uint64_t, 2> winning_bits = [] {
  std::array<std::uint64_t, 2> bits{};
  for (std::uint64_t position = 0; position < 64; ++position) {
    const std::size_t side = position % 2;
    bits[side] |= ((position / 2) & bits[1 - side]) == 0 ? bit(position) : 0;
  }
  return bits;
}();

class Outcomes {
 public:
  bool wins(const Integer& n, Side side) {
    const std::uint64_t own = winning_bits[index_of(side)];
    if (n.is_word() || (n.low_word() & own) != 0) {
      return (n.low_word() & own) != 0;
    }
    if (!is_tower(n)) {
      // The opponent wins option 32q + r by a bit of 32q or by a bit of r.
      const Dense dense(n);
      for (std::size_t q = 1; q < dense.limbs().size(); ++q) {
        if ((dense.limbs()[q] & own) != 0 && !wins(32 * q, opposite(side))) {
          return true;
        }
      }
      return false;
    }
    auto& known = known_[index_of(side)];
    if (const auto found = known.find(n); found != known.end()) {
      return found->second;
    }
    descend();
    return known[n] = std::ranges::any_of(tower_options(n), [&](const Option& option) {
             return option.side == side && !wins(option.game, opposite(side));
           });
  }

 private:
  std::array<std::unordered_map<Integer, bool>, 2> known_;
};

}  // namespace

bool wins_by_starting(const Integer& n, Side side) {
  return n.is_word() ? (n.low_word() & winning_bits[index_of(side)]) != 0
                     : Outcomes().wins(n, side);
}

}  // namespace cgtseq
