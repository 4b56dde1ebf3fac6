#include "cgtseq/sums/retrograde.hpp"

#include <algorithm>

#include "cgtseq/runtime/predecessors.hpp"
#include "formatted.hpp"

namespace cgtseq {

/// The states that are nearest to one, with the moves of the first so many.
class Retrograde::Region {
 public:
  explicit Region(Retrograde& whole) : whole_(whole), meter_(whole.atlas.meter) {}
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region() {
    for (const State state : states_) {
      whole_.places_in_region_[state.number()] = unknown;
    }
  }

  void explore(Atlas::Node node, Side mover, std::uint64_t most) {
    place_of({node, mover});
    first_moves_.push_back(0);
    for (std::size_t place = 0; place < std::min<std::uint64_t>(states_.size(), most); ++place) {
      const State state = states_[place];
      if (whole_.lengths_[state.number()] == unknown) {
        whole_.atlas.for_each_option(state.node, state.mover, [&](Atlas::Node option) {
          moves_.push_back(place_of({option, opposite(state.mover)}));
        });
      }
      meter_.spend(3 + moves_.size() - first_moves_.back());
      first_moves_.push_back(moves_.size());
    }
  }

  /// Keeps what is settled, and returns the upper bound for the first state.
  std::uint32_t settle() {
    const Predecessors before(states_.size(), first_moves_, moves_);
    LeasedList<std::uint32_t> upper;
    LeasedList<std::uint32_t> lower;
    find_lengths(before, never, upper);
    const bool is_closed = first_moves_.size() > states_.size();
    if (!is_closed) {
      find_lengths(before, 0, lower);
    }
    for (std::size_t place = 0; place < states_.size(); ++place) {
      if (is_closed || lower[place] == upper[place]) {
        whole_.lengths_[states_[place].number()] = upper[place];
      }
    }
    return upper[0];
  }

  struct State {
    Atlas::Node node = 0;
    Side mover = Side::left;

    [[nodiscard]] std::size_t number() const {
      return (node & ~Atlas::Node{3}) + (2 * (node % 2)) + index_of(mover);
    }
  };

 private:
  std::uint32_t place_of(State state) {
    if (state.number() >= whole_.places_in_region_.size()) {
      whole_.lengths_.resize(state.number() + 4, unknown);
      whole_.places_in_region_.resize(state.number() + 4, unknown);
    }
    std::uint32_t& place = whole_.places_in_region_[state.number()];
    if (place == unknown) {
      states_.push_back(state);
      place = static_cast<std::uint32_t>(states_.size() - 1);
    }
    return place;
  }

  // The length of a state that has no moves in the region.
  [[nodiscard]] std::uint32_t given_length(std::size_t place, std::uint32_t beyond) const {
    if (const std::uint32_t known = whole_.lengths_[states_[place].number()]; known != unknown) {
      return known;
    }
    if (place + 1 >= first_moves_.size()) {
      return beyond;
    }
    return (states_[place].mover == Side::right) == (whole_.convention_ == Convention::normal)
               ? 0
               : never;
  }

  // States are taken in order of length: those that are given, merged with those that are found.
  void find_lengths(const Predecessors& before, std::uint32_t beyond,
                    LeasedList<std::uint32_t>& lengths) {
    meter_.spend(states_.size() + (moves_.size() / 2));
    LeasedList<std::uint32_t> lacking;
    LeasedList<std::uint32_t> given;
    LeasedList<std::uint32_t> found;
    lengths.resize(states_.size(), never);
    lacking.resize(states_.size());
    for (std::uint32_t place = 0; place < states_.size(); ++place) {
      const std::uint64_t count =
          place + 1 < first_moves_.size() ? first_moves_[place + 1] - first_moves_[place] : 0;
      lacking[place] = static_cast<std::uint32_t>(states_[place].mover == Side::left ? 1 : count);
      lengths[place] = count == 0 ? given_length(place, beyond) : never;
      if (lengths[place] != never) {
        given.push_back(place);
      }
    }
    std::ranges::sort(given, {}, [&](std::uint32_t place) { return lengths[place]; });
    for (std::size_t i = 0, j = 0; i < given.size() || j < found.size(); poll_cancelled()) {
      const bool is_given =
          j == found.size() || (i < given.size() && lengths[given[i]] <= lengths[found[j]]);
      const std::uint32_t place = is_given ? given[i++] : found[j++];
      for (const std::uint32_t earlier : before.of(place)) {
        if (lacking[earlier] != 0 && --lacking[earlier] == 0) {
          lengths[earlier] = lengths[place] + 1;
          found.push_back(earlier);
        }
      }
    }
  }

  Retrograde& whole_;
  Meter& meter_;
  LeasedList<State> states_;
  LeasedList<std::uint64_t> first_moves_;
  LeasedList<std::uint32_t> moves_;
};

Retrograde& Retrograde::of(Searches& searches, Convention convention) {
  return searches.table<Retrograde>(convention == Convention::misere ? "misere" : "",
                                    Atlas::of(searches, convention), convention);
}

std::pair<std::uint32_t, bool> Retrograde::look(Side player, Side starter, Atlas::Node node,
                                                std::uint64_t size) try {
  const Region::State start{Atlas::negated_if(player == Side::right, node),
                            starter == player ? Side::left : Side::right};
  if (start.number() < lengths_.size() && lengths_[start.number()] != unknown) {
    return {lengths_[start.number()], true};
  }
  atlas.meter.spend(100);
  Region region(*this);
  region.explore(start.node, start.mover, size);
  const std::uint32_t bound = region.settle();
  return {bound, lengths_[start.number()] != unknown};
} catch (const BudgetError& error) {
  error.rethrow(formatted(
      "play may go on for ever, and neither a win nor a draw has been proved: {}", error.what()));
}

std::uint32_t Retrograde::moves_to_win(Side player, Side starter, Atlas::Node node, bool exact) {
  for (std::uint64_t size = first_size;; size *= growth) {
    if (const auto [bound, is_exact] = look(player, starter, node, size);
        is_exact || (bound != never && !exact)) {
      return bound;
    }
  }
}

std::optional<std::size_t> Retrograde::quickest_win(Side player, Atlas::Node node,
                                                    std::span<const Atlas::Node> options) {
  const std::uint32_t length = moves_to_win(player, player, node, true);
  bool are_exact = false;
  for (std::uint64_t size = first_size; !std::exchange(are_exact, true); size *= growth) {
    for (std::size_t place = 0; place < options.size(); ++place) {
      const auto [bound, is_exact] = look(player, opposite(player), options[place], size);
      if (bound < length) {
        return place;
      }
      are_exact = are_exact && is_exact;
    }
  }
  return std::nullopt;
}

// In an endless game, one player's win may be proved much sooner than that the other has none.
Result Retrograde::result(Side starter, Atlas::Node node) {
  for (std::uint64_t size = first_size;; size *= growth) {
    bool is_draw = true;
    for (const Side player : {starter, opposite(starter)}) {
      const auto [bound, is_exact] = look(player, starter, node, size);
      if (bound != never) {
        return player == starter ? Result::win : Result::loss;
      }
      is_draw = is_draw && is_exact;
    }
    if (is_draw) {
      return Result::draw;
    }
  }
}

}  // namespace cgtseq
