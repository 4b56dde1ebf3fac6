// The engine holds the canonical forms of short games. Each value is stored once, so equal values
// have equal ids. A follower of a game is the game itself, or any position that play can reach from
// it.
//
// engine.cpp has the storage. The operations are in order.cpp, canonical.cpp and sum.cpp.
#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "cgtseq/game/caches.hpp"
#include "cgtseq/game/cut.hpp"
#include "cgtseq/game/dyadic.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/arena.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/runtime/meter.hpp"

namespace cgtseq {

using GameList = std::span<const GameId>;

/// A simple value is a number plus some ups plus a nimber. It is one node, and its options are made
/// only when they are asked for.
struct Simple {
  static constexpr std::int64_t most = std::int64_t{1} << 60;  // bounds the ups and the nimber

  GameId number = no_game;
  std::int64_t ups = 0;
  std::uint64_t nimber = 0;
};

class Engine {
 public:
  static constexpr GameId zero = 1;

  Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() = default;

  [[nodiscard]] Meter& meter() { return meter_; }
  /// The memory of its values and caches.
  [[nodiscard]] std::uint64_t bytes() const {
    return memory_.held() + order_.bytes() + sums_.bytes() + ordinal_sums_.bytes() +
           simplest_.bytes();
  }

  [[nodiscard]] GameId number(const Dyadic& value);
  [[nodiscard]] GameId simple(const Simple& parts);
  [[nodiscard]] GameId nimber(std::uint64_t size) { return simple({zero, 0, size}); }
  /// The canonical form of {left | right}.
  [[nodiscard]] GameId make(GameList left, GameList right);

  [[nodiscard]] bool is_simple(GameId game) const { return nodes_[game].kind != Kind::general; }
  [[nodiscard]] bool is_number(GameId game) const { return nodes_[game].kind == Kind::number; }
  [[nodiscard]] bool is_integer(GameId game) const {
    return is_number(game) && value(game).is_integer();
  }
  [[nodiscard]] bool is_nimber(GameId game) const {
    return is_simple(game) && parts(game).number == zero && parts(game).ups == 0;
  }
  /// The three parts of a game, which must be simple.
  [[nodiscard]] Simple parts(GameId game) const {
    assert(is_simple(game));
    return details_[game].parts;
  }
  /// The value of a game, which must be a number.
  [[nodiscard]] const Dyadic& value(GameId game) const {
    assert(is_number(game));
    return numbers_[details_[game].value];
  }
  /// The list stays valid as long as the engine.
  [[nodiscard]] GameList options(GameId game, Side side) {
    if (!nodes_[game].has_options) {
      expand(game);
    }
    return nodes_[game].list(side);
  }
  [[nodiscard]] GameId stop(GameId game, Side side) const {
    return details_[game].stops[index_of(side)].number;
  }
  /// The most moves that it takes to reach a simple value.
  [[nodiscard]] std::uint32_t height(GameId game) const { return details_[game].height; }
  /// The size from which a nimber is remote for this game, which means that no follower of the game
  /// equals it.
  [[nodiscard]] std::uint64_t remote_nimber(GameId game) const {
    return details_[game].largest_nimber + 2;
  }

  /// Whether a <= b.
  [[nodiscard]] bool at_most(GameId a, GameId b);
  /// Whether `side` likes a at least as well as b.
  [[nodiscard]] bool prefers(Side side, GameId a, GameId b) {
    return side == Side::left ? at_most(b, a) : at_most(a, b);
  }
  [[nodiscard]] std::partial_ordering compare(GameId a, GameId b);
  /// Sets `kept` to the options that no other option dominates for this player. They are distinct,
  /// and ascending by id.
  void keep_undominated(Side side, GameList options, std::vector<GameId>& kept);

  [[nodiscard]] GameId sum(GameId a, GameId b);
  [[nodiscard]] GameId negative(GameId game);
  [[nodiscard]] GameId difference(GameId a, GameId b) { return sum(a, negative(b)); }
  [[nodiscard]] GameId ordinal_sum(GameId base, GameId branch);

 private:
  /// The id that stands for the game which make() is simplifying, so that it can be compared like
  /// any other.
  static constexpr GameId candidate = 0;

  enum class Kind : std::uint8_t { number, nimber, ups, general };

  /// `bounds` tells whether the game is <= its Left stop, or >= its Right stop.
  struct Stop {
    GameId number = no_game;
    bool bounds = true;

    /// Different stops have different keys. The stop of a player with no options has the key 0.
    [[nodiscard]] std::uint32_t key() const {
      return number == no_game ? 0 : (2 * number) + (bounds ? 1 : 0);
    }
  };

  /// The result of a comparison with the candidate. Each candidate gets a new epoch, counted from
  /// 1, so that old verdicts need not be erased.
  struct Verdict {
    static constexpr std::uint32_t last_epoch = (1U << 31) - 1;
    std::uint32_t epoch : 31 = 0;
    bool holds : 1 = false;
  };

  /// The part of a game that comparisons read. Every number above the upper cut is greater than the
  /// game, and every number below the lower cut is less.
  struct Node {
    Cut upper_cut;
    Cut lower_cut;
    std::array<const GameId*, 2> first_option{};
    std::array<std::uint32_t, 2> option_count{};
    Kind kind = Kind::general;
    bool has_options = true;

    [[nodiscard]] GameList list(Side side) const {
      return {first_option[index_of(side)], option_count[index_of(side)]};
    }
    void set_list(Side side, GameList options) {
      first_option[index_of(side)] = options.data();
      option_count[index_of(side)] = static_cast<std::uint32_t>(options.size());
    }
  };

  struct Details {
    Simple parts;
    std::array<Stop, 2> stops;
    std::uint64_t largest_nimber = 0;
    std::uint32_t value = 0;   // of a number: its place in numbers_
    std::uint32_t height = 0;  // above the simple values
    GameId negative = no_game;
    std::array<Verdict, 2> verdicts{};  // on candidate <= this, and on this <= candidate
  };

  [[nodiscard]] std::optional<bool> at_most_by_cuts(GameId a, GameId b) const {
    const Node& x = nodes_[a];
    const Node& y = nodes_[b];
    if (x.upper_cut > y.upper_cut || x.lower_cut > y.lower_cut) {
      return false;
    }
    // Some number lies between them.
    if (x.upper_cut.is_surely_at_most(y.lower_cut) || a == b) {
      return true;
    }
    return std::nullopt;
  }

  // These are defined in engine.cpp.
  GameId add_node(Node node, const Details& details, std::uint64_t hash);
  void set_cuts(Node& node, const Details& details) const;
  void expand(GameId game);
  GameList number_options(GameId game, Side side);
  GameList nimbers_below(const Simple& parts);
  GameList keep(GameList list);
  [[nodiscard]] Stop best_stop(GameList options, Side side) const;
  [[nodiscard]] Details summarize(GameList left, GameList right) const;
  [[nodiscard]] GameId find_general(GameList left, GameList right) const;
  /// Stores a game that is not simple. Its options must already be those of the canonical form,
  /// ascending by id.
  GameId intern_general(GameList left, GameList right);

  // These are defined in order.cpp.
  [[nodiscard]] std::strong_ordering compare_numbers(GameId a, GameId b) const;
  [[nodiscard]] bool at_most_simple(GameId a, GameId b) const;
  bool at_most_cached(GameId a, GameId b);
  bool at_most_uncut(GameId a, GameId b);
  bool at_most_by_options(GameId a, GameId b);

  // These are defined in canonical.cpp.
  GameId number_between(Stop left, Stop right);
  bool bypass_reversible(Side side, std::vector<GameId>& bypassed);
  GameId recognize_simple(GameList left, GameList right);

  // These are defined in sum.cpp.
  template <class Gather>
  GameId build(bool canonical, Gather&& gather);
  GameId sum_uncached(GameId a, GameId b);
  GameId gain_of(GameId option, GameId game);
  GameId sum_with_long_simple(GameId general, GameId infinitesimal);
  GameId ordinal_sum_uncached(GameId base, GameId branch);

  Meter meter_;
  Lease memory_;
  std::vector<Node> nodes_;
  std::vector<Details> details_;
  std::deque<Dyadic> numbers_;
  Arena<GameId> lists_;
  IdTable interned_;
  ResultCache longest_nimbers_;  // by number: the expanded x*n whose options others share

  OrderCache order_;
  ResultCache sums_;
  ResultCache ordinal_sums_;
  ResultCache simplest_;

  bool finding_gain_ = false;
  std::uint32_t epoch_ = 0;
  std::array<std::vector<GameId>, 2> kept_;
  std::array<std::vector<GameId>, 2> bypassed_;
  std::vector<std::size_t> reversed_;  // places in one of those lists
  std::vector<GameId> stack_;          // the options gathered by each sum in progress
};

}  // namespace cgtseq
