#include "cgtseq/rulesets/hackenbush/number_search.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

template <class Mask>
auto NumberSearch<Mask>::to_fixed(const Dyadic& number) -> Fixed {
  constexpr long beyond = most_edges + 1;
  const mpz_class scaled = std::clamp(number, Dyadic(-beyond), Dyadic(beyond)).scaled(most_edges);
  const auto size = static_cast<Fixed>((Wide{mpz_getlimbn(scaled.get_mpz_t(), 1)} << 64) |
                                       mpz_getlimbn(scaled.get_mpz_t(), 0));
  return scaled < 0 ? -size : size;
}

template <class Mask>
Dyadic NumberSearch<Mask>::to_dyadic(Fixed number) {
  const auto size = static_cast<Wide>(number < 0 ? -number : number);
  const mpz_class numerator = (mpz_class(static_cast<unsigned long>(high_word(size))) << 64) +
                              static_cast<unsigned long>(size);
  return {number < 0 ? mpz_class(-numerator) : numerator, most_edges};
}

// The value of an edge of this colour with a number on top of it, as Dyadic::prepend computes it.
template <class Mask>
auto NumberSearch<Mask>::raise(Colour colour, Fixed above) -> Fixed {
  const Fixed sign = colour == Colour::blue ? 1 : -1;
  const Fixed x = sign * above;
  const Fixed steps = x >= 0 ? 1 : 2 + (-x >> most_edges);
  return sign * ((x + (steps * one)) >> (steps - 1));
}

template <class Mask>
auto NumberSearch<Mask>::value_of_forest(Mask edges, Mask feet, Mask roots) const -> Fixed {
  Fixed total = 0;
  edges &= ~feet;
  for (; feet != 0; feet &= feet - 1) {
    const unsigned foot = lowest_bit(feet);
    const Mask top = board_.ends(foot) & ~roots;
    const Mask upon = top == 0 ? 0 : board_.at(lowest_bit(top)) & edges;
    total += raise(board_.edge(foot).colour, upon == 0 ? 0 : value_of_forest(edges, upon, top));
  }
  return total;
}

// A lower bound on the value of a part, explained here for Left.
//
// Choose some blue edges that are joined to the ground through one another, and let Left cut all
// her other edges. Each such cut only lowers the value. Right cannot make the chosen edges fall,
// and Left can cut them all from the top down. Right has at most one move for each red edge that
// still stands. So the value is at least the first count minus the second.
//
// The chosen set is grown greedily, one vertex at a time, and the best bound on the way is kept.
template <class Mask>
auto NumberSearch<Mask>::plain_floor(const Piece& part, Side side) const -> Fixed {
  const Mask own = part.edges & board_.owned(side);
  const Mask other = part.edges & ~own;
  Mask reached = part.ground.vertices;
  Mask met = part.feet() & own;
  Mask kept = 0;
  Mask held = board_.standing(other, part.ground);
  const auto floor = [&] {
    return ((count_bits(kept) - count_bits(held)) * one) + (kept != own ? 1 : 0);
  };
  Fixed best = floor();
  while (const Mask border = board_.vertices_of(met) & ~reached) {
    Vertex chosen = 0;
    Mask chosen_holds = 0;
    int most_gain = std::numeric_limits<int>::min();
    for (Mask untried = border; untried != 0; untried &= untried - 1) {
      const Vertex vertex = lowest_bit(untried);
      const Mask at = board_.at(vertex);
      const Mask holds = board_.standing(other & ~held, {Bitboard<Mask>::only(vertex), at});
      const int gain = count_bits(at & met) - count_bits(holds);
      if (gain > most_gain || holds == 0) {
        std::tie(chosen, chosen_holds, most_gain) = std::tuple(vertex, holds, gain);
      }
      if (holds == 0) {
        break;
      }
    }
    reached |= Bitboard<Mask>::only(chosen);
    kept |= board_.at(chosen) & own & (met | board_.loops());
    met |= board_.at(chosen) & own;
    held |= chosen_holds;
    best = std::max(best, floor());
  }
  return best;
}

// A guess at how good a position is for a player, used only to order the moves. Edges count most if
// their own colour joins them to the ground. The weights are tuned on seeded positions.
template <class Mask>
auto NumberSearch<Mask>::prospects(const Piece& piece, Side side) const -> Fixed {
  const auto worth = [&](Side owner) {
    const Mask edges = piece.edges & board_.owned(owner);
    return (3 * count_bits(edges)) + (10 * count_bits(board_.standing(edges, piece.ground)));
  };
  return (worth(side) - worth(opposite(side))) * (one / 10);
}

template <class Mask>
auto NumberSearch<Mask>::bounds_of_part(const Piece& part) -> Bounds {
  meter_.spend(sizeof(Mask));
  if (board_.is_forest(part)) {
    const Fixed value = value_of_forest(part.edges, part.feet(), part.ground.vertices);
    return {value, value};
  }
  if (const std::optional<Bounds> known = table_.find({part.edges, part.feet()})) {
    return *known;
  }
  meter_.spend(2 * sizeof(Mask));
  return {plain_floor(part, Side::left), -plain_floor(part, Side::right)};
}

template <class Mask>
auto NumberSearch<Mask>::bounds_of(Piece piece) -> Bounds {
  Bounds total;
  while (piece.edges != 0) {
    const Piece part = board_.first_part(piece);
    total = total + bounds_of_part(part);
    piece.edges &= ~part.edges;
  }
  return total;
}

// Narrows the bounds of a part, by comparing it with the simplest number that lies between them.
template <class Mask>
void NumberSearch<Mask>::narrow(Part& part) {
  const Side side = part.bounds.high < 0 ? Side::right : Side::left;
  const auto [low, high] = part.bounds.seen_by(side);
  Fixed guess = 0;
  for (Fixed unit = one; guess < low || guess > high; unit /= 2) {
    guess = (low + unit - 1) & -unit;
  }
  static_cast<void>(part_exceeds(part, side, guess) || part_exceeds(part, opposite(side), -guess));
}

template <class Mask>
auto NumberSearch<Mask>::value_of(const Piece& piece) -> Fixed {
  Fixed total = 0;
  for (Piece rest = piece; rest.edges != 0;) {
    const Piece first = board_.first_part(rest);
    Part part{first, bounds_of_part(first)};
    while (part.bounds.low != part.bounds.high) {
      narrow(part);
    }
    total += part.bounds.low;
    rest.edges &= ~first.edges;
  }
  return total;
}

// The parts of a sum are narrowed only as far as the question needs.
template <class Mask>
bool NumberSearch<Mask>::exceeds(const Piece& piece, Side side, Fixed threshold) {
  descend();
  std::vector<Part> open;
  for (Piece rest = piece; rest.edges != 0; rest.edges &= ~open.back().piece.edges) {
    const Piece part = board_.first_part(rest);
    open.push_back({part, bounds_of_part(part)});
  }
  const auto size_of = [](const Part& part) { return count_bits(part.piece.edges); };
  const auto width_of = [](const Part& part) { return part.bounds.high - part.bounds.low; };
  while (true) {
    Bounds total;
    std::erase_if(open, [&](const Part& part) {
      const Bounds own = part.bounds.seen_by(side);
      threshold -= own.low == own.high ? own.low : 0;
      total = own.low == own.high ? total : total + own;
      return own.low == own.high;
    });
    if (total.low > threshold || total.high <= threshold) {
      return total.low > threshold;
    }
    if (open.size() == 1) {
      return part_exceeds(open.front(), side, threshold);
    }
    constexpr int much_smaller = 8;
    const auto [smallest, largest] = std::ranges::minmax_element(open, {}, size_of);
    narrow(size_of(*smallest) + much_smaller <= size_of(*largest)
               ? *smallest
               : *std::ranges::max_element(open, {}, width_of));
  }
}

// The part exceeds the threshold if and only if the player wins the game "part - threshold" by
// starting. The winning move is either in the part or in the number.
template <class Mask>
bool NumberSearch<Mask>::part_exceeds(Part& part, Side side, Fixed threshold) {
  Bounds own = part.bounds.seen_by(side);
  if (own.low > threshold || own.high <= threshold) {
    return own.low > threshold;
  }
  const Mask feet = part.piece.feet();
  const bool is_whole = threshold % one == 0;
  const auto by_number = [&] {
    const Fixed cost = is_whole ? one : threshold & -threshold;
    return (!is_whole || threshold < 0) && !part_exceeds(part, opposite(side), -threshold - cost);
  };
  const auto by_edge = [&] { return move_reaching(part.piece, side, threshold).has_value(); };
  // A move in a fraction is cheap, and leads to a simpler question, so it is tried first.
  const auto by_either = [&] {
    return is_whole ? by_edge() || by_number() : by_number() || by_edge();
  };
  const bool result =
      (feet & (feet - 1)) == 0 ? stem_exceeds(part.piece, side, threshold) : by_either();
  own = part.bounds.seen_by(side);
  own = result ? Bounds{std::max(own.low, threshold + 1), own.high}
               : Bounds{own.low, std::min(own.high, threshold)};
  assert(own.low <= own.high);
  part.bounds = own.seen_by(side);
  table_.store({part.piece.edges, feet}, part.bounds);
  return result;
}

// If a part has one foot, its value is raise() of what stands on that foot. That function is
// increasing, so its inverse is applied to the threshold, and the question passes to what stands
// above.
template <class Mask>
bool NumberSearch<Mask>::stem_exceeds(const Piece& part, Side side, Fixed threshold) {
  const Fixed sign = (part.feet() & board_.owned(side)) != 0 ? 1 : -1;
  Fixed raised = sign * threshold;
  if (raised <= 0) {
    return sign > 0;
  }
  Fixed steps = 1;
  for (; raised < one; raised *= 2) {
    ++steps;
  }
  return exceeds(board_.above(part, part.feet()), side, sign * (raised - (steps * one)));
}

// A cut that drops another of the player's own edges is never tried. Cutting that other edge is
// better, because the first cut is then still available as a further move.
template <class Mask>
std::optional<unsigned> NumberSearch<Mask>::move_reaching(const Piece& piece, Side side,
                                                          Fixed threshold) {
  std::vector<Successor> open;
  const Mask own = piece.edges & board_.owned(side);
  open.reserve(static_cast<std::size_t>(count_bits(own)));
  meter_.spend(20 + (2 * open.capacity()));
  for (Mask untried = own; untried != 0; untried &= untried - 1) {
    const unsigned edge = lowest_bit(untried);
    const Mask uncut = piece.edges ^ Bitboard<Mask>::only(edge);
    const Mask edges = board_.standing(uncut, piece.ground);
    if (((edges ^ uncut) & own) != 0 || board_.has_later_twin(edge, uncut)) {
      continue;
    }
    const auto [low, high] = bounds_of({edges, piece.ground}).seen_by(side);
    if (low >= threshold) {
      return edge;
    }
    if (high >= threshold) {
      open.push_back({edge, edges, low + high + prospects({edges, piece.ground}, side)});
    }
  }
  // A cut far from the ground is tried sooner.
  for (Mask near = piece.feet(), before = 0; near != before && open.size() > 1;) {
    for (Successor& successor : open) {
      successor.promise += (near & Bitboard<Mask>::only(successor.edge)) == 0 ? one / 5 : 0;
    }
    before = std::exchange(near, board_.neighbours_of(near) & piece.edges);
  }
  std::ranges::sort(open, [](const Successor& a, const Successor& b) {
    return std::pair(a.promise, a.edge) > std::pair(b.promise, b.edge);
  });
  for (const Successor& successor : open) {
    if (!exceeds({successor.edges, piece.ground}, opposite(side), -threshold)) {
      return successor.edge;
    }
  }
  return std::nullopt;
}

template <class Mask>
void NumberSearch<Mask>::improve(const Piece& piece, Side side, unsigned& best) {
  for (std::optional<unsigned> edge = best; edge;) {
    best = *edge;
    const Mask uncut = piece.edges ^ Bitboard<Mask>::only(best);
    const Fixed left = value_of({board_.standing(uncut, piece.ground), piece.ground});
    edge = move_reaching(piece, side, (side == Side::left ? left : -left) + 1);
  }
}

template class NumberSearch<std::uint64_t>;
template class NumberSearch<Wide>;

}  // namespace cgtseq
