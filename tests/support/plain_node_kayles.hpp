// Node-Kayles on the 3 x n grid, for n up to 42, by two methods that share no code with the
// library's. A position is the set of its vertices, column after column, and its parts come from a
// flood fill.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq::plain {

/// Rules for a Search, which takes the full mex at every position.
struct NodeKayles {
  using Position = Wide;

  static constexpr Wide grid(unsigned columns) { return (Wide{1} << (3 * columns)) - 1; }
  static constexpr Wide top_row = ((Wide{1} << 126) - 1) / 7;

  static Wide with_neighbours(Wide vertices) {
    return vertices | (vertices << 3) | (vertices >> 3) | ((vertices & ~top_row) >> 1) |
           ((vertices << 1) & ~top_row);
  }

  static void options(Wide vertices, auto&& add) {
    for (Wide rest = vertices; rest != 0; rest &= rest - 1) {
      add(vertices & ~with_neighbours(rest & -rest));
    }
  }

  static void split(Wide vertices, auto&& add) {
    while (vertices != 0) {
      Wide part = vertices & -vertices;
      while ((with_neighbours(part) & vertices) != part) {
        part = with_neighbours(part) & vertices;
      }
      add(part);
      vertices ^= part;
    }
  }

  static Wide normal(Wide part) {
    const auto at_start = [](Wide figure) { return figure >> (lowest_bit(figure) / 3 * 3); };
    const auto upside_down = [](Wide figure) {
      return (figure & (top_row << 1)) | ((figure & top_row) << 2) | ((figure >> 2) & top_row);
    };
    const Wide forwards = at_start(part);
    const Wide backwards = at_start(reversed(part) >> 2);
    return std::min({forwards, backwards, upside_down(forwards), upside_down(backwards)});
  }

  static std::uint64_t hash(Wide part) {
    return mix(mix(0, high_word(part)), static_cast<std::uint64_t>(part));
  }
};

/// Plays the position beside a Nim heap, and only asks who wins. The player to move loses just if
/// the heap is the position's nim-value.
class NodeKaylesBesideNim {
 public:
  unsigned nim_value(Wide part) {
    unsigned heap = 0;
    while (!mover_loses(part, heap)) {
      ++heap;
    }
    return heap;
  }

 private:
  struct Verdicts {
    std::uint32_t wins = 0;  // a bit for each heap
    std::uint32_t losses = 0;
  };
  struct Hash {
    std::size_t operator()(Wide part) const { return NodeKayles::hash(part); }
  };

  bool mover_loses(Wide part, unsigned heap) {
    Verdicts& known = verdicts_[NodeKayles::normal(part)];
    if (known.losses == 0 && (known.wins & bit(heap)) == 0) {
      (has_winning_move(part, heap) ? known.wins : known.losses) |= 1U << heap;
    }
    return (known.losses & bit(heap)) != 0;
  }

  // The moves that cut the part well come first, then those in the heap, and then the rest.
  bool has_winning_move(Wide part, unsigned heap) {
    std::vector<std::vector<Wide>> options;
    NodeKayles::options(part, [&](Wide option) {
      std::vector<Wide>& parts = options.emplace_back();
      NodeKayles::split(option, [&](Wide piece) { parts.push_back(piece); });
      std::ranges::sort(parts, std::greater(), size);
    });
    const auto largest = [](const std::vector<Wide>& parts) {
      return parts.empty() ? 0 : size(parts[0]);
    };
    std::ranges::stable_sort(options, {}, largest);
    const auto rest = std::ranges::lower_bound(options, size(part) - 12, {}, largest);
    const auto wins = [&](const std::vector<Wide>& parts) { return mover_loses_all(parts, heap); };
    if (std::any_of(options.begin(), rest, wins)) {
      return true;
    }
    for (unsigned smaller = 0; smaller < heap; ++smaller) {
      if (mover_loses(part, smaller)) {
        return true;
      }
    }
    return std::any_of(rest, options.end(), wins);
  }

  // Each part but the largest is replaced by its heap, and the heaps by one.
  bool mover_loses_all(const std::vector<Wide>& parts, unsigned heap) {
    for (std::size_t i = 1; i < parts.size(); ++i) {
      heap ^= nim_value(parts[i]);
    }
    return parts.empty() ? heap == 0 : mover_loses(parts[0], heap);
  }

  static int size(Wide part) { return count_bits(part); }

  std::unordered_map<Wide, Verdicts, Hash> verdicts_;
};

}  // namespace cgtseq::plain
