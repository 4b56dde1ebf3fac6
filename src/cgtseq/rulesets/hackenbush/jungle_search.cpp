#include "cgtseq/rulesets/hackenbush/jungle_search.hpp"

#include <algorithm>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

// Two jungles are the same if their keys are equal and the values beside them are equal.
template <class Mask>
auto JungleSearch<Mask>::key_of(const Piece& jungle, GameId beside) ->
    typename PieceTable<Mask, Known>::Key {
  return {jungle.edges, jungle.ground.vertices ^ mix(0, beside)};
}

template <class Mask>
auto JungleSearch<Mask>::known_of(const Piece& jungle, GameId beside) const -> Known {
  const std::optional<Known> known = table_.find(key_of(jungle, beside));
  return known && known->beside == beside ? *known : Known{beside, {}};
}

template <class Mask>
bool JungleSearch<Mask>::wins(const Piece& jungle, GameId beside, Side side) {
  descend();
  if (jungle.edges == 0) {
    return !engine_.prefers(side, Engine::zero, beside);
  }
  assert((jungle.feet() & ~board_.coloured(Colour::green)) == 0);
  const int feet = count_bits(jungle.feet()) + (beside == star_ ? 1 : 0);
  const bool stands_alone = beside == Engine::zero || beside == star_;
  if (stands_alone && feet == 1) {
    return true;
  }
  Known known = known_of(jungle, beside);
  std::optional<bool>& result = known.wins[index_of(side)];
  if (!result) {
    result = stands_alone && feet == 2 ? wins_above_feet(jungle, side)
                                       : winning_option(jungle, beside, side) != no_game ||
                                             winning_cut(jungle, beside, side).has_value();
    table_.store(key_of(jungle, beside), known);
  }
  return *result;
}

template <class Mask>
bool JungleSearch<Mask>::wins_above_feet(const Piece& jungle, Side side) {
  engine_.meter().spend(20);
  const Piece upper = board_.above(jungle, jungle.feet());
  const Piece mountain{board_.standing(upper.edges & ~board_.coloured(Colour::green), upper.ground),
                       upper.ground};
  return numbers_.exceeds(mountain, side, 0) ||
         (!numbers_.exceeds(mountain, opposite(side), 0) &&
          wins(board_.above(upper, mountain.edges), Engine::zero, side));
}

// A guess at what a jungle is worth to a player. It counts their edges less the opponent's, and
// gives most weight to those that the opponent can remove only by cutting a green edge.
template <class Mask>
int JungleSearch<Mask>::promise_of(const Piece& jungle, Side side) const {
  const auto worth = [&](Side owner) {
    const Mask held = board_.standing(jungle.edges & ~board_.owned(opposite(owner)), jungle.ground);
    return count_bits(jungle.edges & board_.owned(owner)) +
           (2 * count_bits(held & board_.owned(owner)));
  };
  return worth(side) - worth(opposite(side));
}

template <class Mask>
std::optional<unsigned> JungleSearch<Mask>::winning_cut(const Piece& jungle, GameId beside,
                                                        Side side) {
  struct Successor {
    int promise;
    unsigned edge;
    Mask edges;
  };
  std::vector<Successor> open;
  const Mask allowed = jungle.edges & ~board_.owned(opposite(side));
  engine_.meter().spend(20 + (sizeof(Mask) * static_cast<unsigned>(count_bits(allowed))));
  for (Mask untried = allowed; untried != 0; untried &= untried - 1) {
    const unsigned edge = lowest_bit(untried);
    if (board_.has_later_twin(edge, jungle.edges)) {
      continue;
    }
    const Piece after{board_.standing(jungle.edges ^ Bitboard<Mask>::only(edge), jungle.ground),
                      jungle.ground};
    const bool ends_soon =
        after.edges == 0 || count_bits(after.feet()) <= (beside == Engine::zero ? 2 : 0);
    const std::optional<bool> reply_wins =
        ends_soon ? wins(after, beside, opposite(side))
                  : known_of(after, beside).wins[index_of(opposite(side))];
    if (!reply_wins) {
      open.push_back({promise_of(after, side), edge, after.edges});
    } else if (!*reply_wins) {
      return edge;
    }
  }
  std::ranges::sort(open, [](const Successor& a, const Successor& b) {
    return std::pair(a.promise, b.edges) > std::pair(b.promise, a.edges);
  });
  for (const Successor& successor : open) {
    if (!wins({successor.edges, jungle.ground}, beside, opposite(side))) {
      return successor.edge;
    }
  }
  return std::nullopt;
}

template <class Mask>
GameId JungleSearch<Mask>::winning_option(const Piece& jungle, GameId beside, Side side) {
  for (const GameId option : engine_.options(beside, side)) {
    engine_.meter().spend(4);
    if (!wins(jungle, option, opposite(side))) {
      return option;
    }
  }
  return no_game;
}

template class JungleSearch<std::uint64_t>;
template class JungleSearch<Wide>;

}  // namespace cgtseq
