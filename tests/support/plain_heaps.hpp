// Heap games from their definitions: the mex of every move.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cgtseq::plain {

using NimValues = std::vector<std::uint16_t>;

/// An octal game, or Grundy's.
struct HeapGame {
  std::vector<int> digits{4};  // by the number taken
  bool is_grundy;

  explicit HeapGame(std::string_view rule) : is_grundy(rule == "grundy") {
    if (!is_grundy) {
      digits = {rule[0] - '0'};
      for (const char digit : rule.substr(2)) {
        digits.push_back(digit - '0');
      }
    }
  }

  /// Calls visit(a, b) for each move, with what it leaves; 0 stands for no heap.
  template <class Visit>
  void for_each_move(std::size_t heap, Visit&& visit) const {
    for (std::size_t taken = 0; taken < digits.size() && taken <= heap; ++taken) {
      const std::size_t left = heap - taken;
      if ((digits[taken] & (left == 0 ? 1 : 2)) != 0) {
        visit(0, left);
      }
      const std::size_t end = (digits[taken] & 4) == 0 ? 0 : (left + (is_grundy ? 1 : 2)) / 2;
      for (std::size_t a = 1; a < end; ++a) {
        visit(a, left - a);
      }
    }
  }
};

/// For anything with a for_each_move.
template <class Game>
NimValues nim_values(const Game& game, std::size_t count) {
  NimValues values(count);
  std::vector<std::uint32_t> last_seen(1 << 16);
  for (std::uint32_t heap = 1; heap < count; ++heap) {
    game.for_each_move(
        heap, [heap, value = values.data(), seen = last_seen.data()](std::size_t a, std::size_t b) {
          seen[value[a] ^ value[b]] = heap;
        });
    while (last_seen[values[heap]] == heap) {
      ++values[heap];
    }
  }
  return values;
}

struct SubtractionGame {
  std::vector<std::size_t> takes;

  template <class Visit>
  void for_each_move(std::size_t heap, Visit&& visit) const {
    for (const std::size_t taken : takes) {
      if (taken <= heap) {
        visit(0, heap - taken);
      }
    }
  }
};

inline std::vector<NimValues> wythoff_table(std::size_t rows, std::size_t columns) {
  std::vector<NimValues> table(rows, NimValues(columns));
  for (std::size_t x = 0; x < rows; ++x) {
    for (std::size_t y = 0; y < columns; ++y) {
      std::vector<std::uint8_t> seen(2 * (x + y + 1));
      for (std::size_t taken = 1; taken <= std::max(x, y); ++taken) {
        if (taken <= x) {
          seen[table[x - taken][y]] = 1;
        }
        if (taken <= y) {
          seen[table[x][y - taken]] = 1;
        }
        if (taken <= std::min(x, y)) {
          seen[table[x - taken][y - taken]] = 1;
        }
      }
      table[x][y] = static_cast<std::uint16_t>(std::ranges::find(seen, 0) - seen.begin());
    }
  }
  return table;
}

}  // namespace cgtseq::plain
