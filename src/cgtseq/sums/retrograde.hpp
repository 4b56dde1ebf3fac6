// Finds in how many moves a player can force a win, where positions may come back or be endless.
//
// The analysis goes backwards from the ends of play. A state is won in n + 1 moves if the winner
// can move to a state that is won in n, or if n is the most that any move of the loser leaves.
// Whatever is never reached in this way is not won. Each move is looked at once, so the work is
// linear.
//
// Only a region around the question is explored. It is analysed twice: as if every state beyond it
// were won at once, and as if none were ever won. Those are bounds on the truth, so a state is
// settled if they agree. Not finding a win thus never passes for a draw. The next region is larger,
// and leaves out what lies behind the settled states.
#pragma once

#include "cgtseq/sums/atlas.hpp"

namespace cgtseq {

class Retrograde {
 public:
  static constexpr std::uint32_t never = UINT32_MAX;

  [[nodiscard]] static Retrograde& of(Searches& searches, Convention convention);
  Retrograde(Atlas& positions, Convention convention) : atlas(positions), convention_(convention) {}

  /// The length of play if this player hurries to win and the other delays, or `never`. Unless it
  /// must be `exact`, any length that suffices may be returned.
  [[nodiscard]] std::uint32_t moves_to_win(Side player, Side starter, Atlas::Node node, bool exact);
  /// Finds an option that brings the player's win nearer, and returns its place in the list.
  [[nodiscard]] std::optional<std::size_t> quickest_win(Side player, Atlas::Node node,
                                                        std::span<const Atlas::Node> options);
  [[nodiscard]] Result result(Side starter, Atlas::Node node);

  Atlas& atlas;

 private:
  class Region;
  static constexpr std::uint32_t unknown = never - 1;
  static constexpr std::uint64_t first_size = 16;
  static constexpr std::uint64_t growth = 4;

  /// Explores a region of this size, if the length is not yet known. Returns an upper bound on the
  /// length, and whether that is exact.
  std::pair<std::uint32_t, bool> look(Side player, Side starter, Atlas::Node node,
                                      std::uint64_t size);

  Convention convention_;
  /// These two are by state. Right wins a game as Left wins its negative, so only Left's wins are
  /// kept.
  LeasedList<std::uint32_t> lengths_;
  LeasedList<std::uint32_t> places_in_region_;
};

}  // namespace cgtseq
