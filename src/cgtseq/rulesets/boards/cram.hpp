// Cram. Either player covers two empty squares with a domino, upright or on its side.
#pragma once

#include <cstring>
#include <numeric>

#include "cgtseq/rulesets/boards/board_rules.hpp"
#include "cgtseq/rulesets/boards/figures.hpp"
#include "cgtseq/runtime/vectorized.hpp"

namespace cgtseq {

template <class Bits>
struct Cram : BoardRules<Bits, 1> {
  using Position = Layers<Bits, 1>;
  using BoardRules<Bits, 1>::grid;
  static constexpr std::array<std::string_view, 1> layers{"."};

  void options(const Position& position, auto&& add) const {
    const Bits empty = position[0];
    for_each_square(empty & grid.north(empty),
                    [&](Bits square) { add(Position{{empty ^ square ^ grid.south(square)}}); });
    for_each_square(empty & grid.west(empty),
                    [&](Bits square) { add(Position{{empty ^ square ^ grid.east(square)}}); });
  }

  void split(const Position& position, auto&& add) const {
    const Bits usable = position[0] & grid.beside(position[0]);
    grid.for_each_region(
        usable, usable, [&](Bits squares) { return grid.beside(squares); },
        [&](Bits region) {
          if (count_bits(region) <= most_for_one_domino) {
            add(NimHeap{1});
          } else if (!can_be_mirrored(region)) {
            add(Position{{region}});
          }
        });
  }

  // If a half turn takes a region to itself, and no domino overlaps its own image, the second
  // player wins by playing the image of each move.
  [[nodiscard]] bool can_be_mirrored(Bits region) const {
    if (is_faithful || !are_alike(region, reversed(region))) {
      return false;
    }
    const auto image = [&](Bits squares) {
      return reversed(squares) >> lowest_bit(reversed(region)) << lowest_bit(region);
    };
    bool holds = image(region & grid.west(region)) == (region & grid.east(region));
    for_each_square(region, [&](Bits square) {
      holds = holds && (image(square) & (square | grid.beside(square))) == 0;
    });
    return holds;
  }
  /// Whether one is the other shifted.
  [[nodiscard]] static bool are_alike(Bits a, Bits b) {
    constexpr Bits last = Bits{1} << (Grid<Bits>::capacity - 1);
    return a >> lowest_bit(a | last) == b >> lowest_bit(b | last);
  }

  [[nodiscard]] Fingerprint fingerprint(const Position& part) const {
    const Batch<Bits, 1> region{{part[0]}};
    std::array<Batch<Bits, 1>, 2> words;
    find_shapes(region.items.data(), 1, words);
    return fingerprint_of(Layers<Bits, 2>{{words[0][0], words[1][0]}});
  }

  // The work follows the number of moves more closely than the number of squares. A compact region
  // costs a little less, since more of its followers are alike.
  [[nodiscard]] float size(const Position& part) const {
    const Bits flat = part[0] & grid.west(part[0]);
    const int moves = count_bits(part[0] & grid.north(part[0])) + count_bits(flat);
    return static_cast<float>(moves) -
           ((is_faithful ? 0 : 0.3F) * static_cast<float>(count_bits(flat & grid.north(flat))));
  }

  /// Gives the parts of all the options of a region, as the members above would.
  void parts_of_options(const Position& region, auto&& add) const {
    const auto work = [&] {
      Batch<Bits, most_parts> parts;
      Batch<bool, most_parts> are_last;
      const std::size_t count = split_options(region, parts, are_last);
      for (std::size_t first = 0; first < count; first += most_at_once) {
        add_parts(&parts[first], &are_last[first], std::min(count - first, most_at_once), add);
      }
    };
    if constexpr (Grid<Bits>::capacity == 64) {
      vectorized(work);
    } else {
      work();
    }
  }

  /// If this is set, a region is kept even if the second player wins it by mirroring.
  bool is_faithful = false;
  Reflector<Bits> reflector{grid};

 private:
  /// A region of two or three squares has room for exactly one domino.
  static constexpr int most_for_one_domino = 3;
  static constexpr std::size_t most_options = 2 * Grid<Bits>::capacity;
  /// A domino has neighbours on four sides.
  static constexpr std::size_t most_parts = 4 * most_options;

  /// The lists of so many parts take little of the stack.
  static constexpr std::size_t most_at_once = 64;

  void add_parts(const Bits* parts, const bool* are_last, std::size_t count, auto&& add) const {
    Batch<Bits, most_at_once> turned;
    for (std::size_t i = 0; i < turned.padded(count); ++i) {
      turned[i] = reversed(parts[i]);
    }
    std::array<Batch<Bits, most_at_once>, 2> words;
    find_shapes(parts, count, words);
    add(count, [&](std::size_t i, detail::Part& part) {
      using Kind = detail::Part::Kind;
      const int squares = count_bits(parts[i]);
      const std::uint64_t is_open = mask_if(squares > most_for_one_domino);
      part.key = fingerprint_of(Layers<Bits, 2>{{words[0][i], words[1][i]}});
      part.key.low = (part.key.low & is_open) | (std::uint64_t{squares != 0} & ~is_open);
      part.kind = static_cast<Kind>(is_open & static_cast<std::uint64_t>(Kind::unjudged));
      part.size = size({{parts[i]}});
      part.ends_option = are_last[i];
      if ((is_open & mask_if(are_alike(parts[i], turned[i]))) != 0 && can_be_mirrored(parts[i])) {
        part.key.low = 0;
        part.kind = Kind::value;
      }
      return Position{{parts[i]}};
    });
  }

  // An option with no part gets an empty one.
  std::size_t split_options(const Position& region, Batch<Bits, most_parts>& parts,
                            Batch<bool, most_parts>& are_last) const {
    Batch<Bits, most_options> rests;
    std::size_t count = 0;
    options(region, [&](const Position& option) { rests[count++] = option[0]; });
    rests.pad(count);
    Batch<std::uint8_t, most_options> owners;
    for (std::size_t i = 0; i < rests.padded(count); ++i) {
      rests[i] &= grid.beside(rests[i]);
    }
    std::iota(owners.items.begin(), owners.items.end(), 0);
    Batch<std::array<Bits, 4>, most_options> by_option;
    Batch<std::uint8_t, most_options> counts;
    for (std::size_t round = 0, left = count; left != 0; ++round) {
      Batch<Bits, most_options> firsts;
      find_first_regions(grid, rests, left, firsts);
      std::size_t kept = 0;
      for (std::size_t i = 0; i < left; ++i) {
        const std::uint8_t owner = owners[i];
        const Bits rest = rests[i] ^ firsts[i];
        by_option[owner][round] = firsts[i];
        counts[owner] = static_cast<std::uint8_t>(round + 1);
        rests[kept] = rest;
        owners[kept] = owner;
        kept += rest != 0 ? 1 : 0;
      }
      left = kept;
      rests.pad(left);
    }
    std::size_t total = 0;
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(&parts[total], &by_option[i], sizeof by_option[i]);
      are_last.pad(total);
      total += counts[i];
      are_last[total - 1] = true;
    }
    parts.pad(total);
    return total;
  }

  // A leaf is a square with one neighbour. It only lets that neighbour be taken alone, so it does
  // not matter on which side the leaves of a square lie, nor how many it has.
  template <std::size_t most>
  void find_shapes(const Bits* regions, std::size_t count,
                   std::array<Batch<Bits, most>, 2>& words) const {
    for (std::size_t i = 0; i < words[0].padded(count); ++i) {
      const Bits region = regions[i];
      const Bits east = grid.east(region);
      const Bits west = grid.west(region);
      const Bits north = grid.north(region);
      const Bits south = grid.south(region);
      const Bits core =
          region & ((east & west) | (north & south) | ((east | west) & (north | south)));
      words[0][i] = core;
      words[1][i] = core & grid.beside(region ^ core);
    }
    reflector.reduce(words, count);
  }
};

inline constexpr BoardGame cram = board_game<Cram>({.name = "cram",
                                                    .letters = ".#",
                                                    .legend = ". empty, # filled",
                                                    .takes_size = true,
                                                    .can_be_faithful = true});

}  // namespace cgtseq
