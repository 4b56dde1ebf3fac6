// The value of a row of coins is the XOR of the values of its heads. Fix the first coin that a move
// turns. Each mirror pair between that and the last may then be turned or not, so the values of
// those options form a coset of a vector space over the bits.
//
// The least number in none of the cosets is found from its top bit down. A choice of top bits is
// hopeless if one coset holds every number that starts so.
#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

struct BitSpace {
  /// Entry i is 0, or a vector whose top bit is i.
  std::array<std::uint64_t, 64> basis{};
  std::uint64_t top_bits = 0;

  void add(std::uint64_t vector) {
    while (vector != 0) {
      const unsigned top = width_in_bits(vector) - 1;
      if (basis[top] == 0) {
        basis[top] = vector;
        top_bits |= bit(top);
      }
      vector ^= basis[top];
    }
  }
};

class CosetUnion {
 public:
  explicit CosetUnion(Meter& meter) : meter_(meter) {}
  void add(const BitSpace& space, std::uint64_t member) { cosets_.push_back({&space, member}); }

  /// The least number in no coset that differs from `start` only in its lowest bits. The cosets
  /// from `first` on are those with such a member.
  std::optional<std::uint64_t> least_outside(std::uint64_t start, unsigned bits,
                                             std::size_t first) {
    const std::size_t end = cosets_.size();
    meter_.spend(1 + ((end - first) / 2));
    if (first == end) {
      return start;
    }
    if (std::ranges::any_of(std::span(cosets_).subspan(first), [bits](const Coset& coset) {
          return (~coset.space->top_bits & (bit(bits) - 1)) == 0;
        })) {
      return std::nullopt;
    }
    const unsigned top = bits - 1;
    for (const std::uint64_t half : {start, start | bit(top)}) {
      for (std::size_t i = first; i < end; ++i) {
        const auto [space, member] = cosets_[i];
        const std::uint64_t moved =
            ((member ^ half) >> top) == 0 ? member : member ^ space->basis[top];
        if (((moved ^ half) >> top) == 0) {
          add(*space, moved);
        }
      }
      if (const std::optional<std::uint64_t> found = least_outside(half, top, end)) {
        return found;
      }
      cosets_.resize(end);
    }
    return std::nullopt;
  }

 private:
  struct Coset {
    const BitSpace* space = nullptr;
    std::uint64_t member = 0;
  };

  Meter& meter_;
  std::vector<Coset> cosets_;
};

}  // namespace

std::uint64_t next_sym_value(std::span<const std::uint64_t> values, Meter& meter) {
  constexpr unsigned most_bits = 62;
  const std::size_t last = values.size();
  std::vector<BitSpace> spaces(last + 1);
  CosetUnion options(meter);
  options.add(spaces[last], 0);
  for (std::size_t first = 0; first < last; ++first) {
    if (values[first] >= bit(most_bits)) {
      limits::refuse("a nim-value is too large", most_bits, "bits");
    }
    for (std::size_t low = first + 1, high = last - 1; low <= high; ++low, --high) {
      spaces[first].add(low == high ? values[low] : values[low] ^ values[high]);
    }
    options.add(spaces[first], values[first]);
  }
  return options.least_outside(0, most_bits + 1, 0).value();
}

}  // namespace cgtseq
