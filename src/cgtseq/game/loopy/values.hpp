// The values of loopy games, and their sums and order.
#pragma once

#include <string>

#include "cgtseq/game/game_store.hpp"
#include "cgtseq/game/loopy/loop.hpp"
#include "cgtseq/game/loopy/stoppers.hpp"

namespace cgtseq {

/// A value is its onside, and the onside of its negative.
struct Sides {
  Stoppers::Node own = 0;
  Stoppers::Node of_negative = 0;

  [[nodiscard]] Sides negative() const { return {of_negative, own}; }
  friend bool operator==(Sides, Sides) = default;
};

class LoopyValues {
 public:
  using Node = Stoppers::Node;

  explicit LoopyValues(Engine& engine);

  [[nodiscard]] Sides of_short(GameId value) { return of_stopper(games.node_of(value)); }
  /// The node must be canonical.
  [[nodiscard]] Sides of_stopper(Node node) { return {node, games.negative(node)}; }
  /// The named game, or its negative, plus the number and the nimber of a simple value.
  [[nodiscard]] Sides named(Loop loop, bool is_negative, Simple beside);

  [[nodiscard]] bool is_stopper(Sides value);
  /// Returns no_game unless it equals a short game.
  [[nodiscard]] GameId short_value(Sides value) {
    return is_stopper(value) ? games.short_value(value.own) : no_game;
  }

  [[nodiscard]] Node sum(Node a, Node b);
  [[nodiscard]] Sides sum(Sides a, Sides b) {
    return {sum(a.own, b.own), sum(a.of_negative, b.of_negative)};
  }
  [[nodiscard]] Sides times(const mpz_class& count, Sides value);
  [[nodiscard]] Sides tiny(Sides value);
  // These three throw InputError if they need a stopper and none is found.
  [[nodiscard]] Sides onside(Sides value);
  [[nodiscard]] Sides offside(Sides value);
  [[nodiscard]] Sides degree(Sides value);
  /// The value a & b. Throws InputError unless the onside of a is at least the offside of b.
  [[nodiscard]] Sides with_sides(Sides a, Sides b);

  [[nodiscard]] bool at_most(Sides a, Sides b) {
    return games.at_least(b.own, a.own) && games.at_least(a.of_negative, b.of_negative);
  }
  /// Whether Left can force a win, if this player starts.
  [[nodiscard]] bool left_wins(Sides value, Side starter) {
    return !games.survives(value.of_negative, zero_, opposite(starter));
  }

  /// The value as CGSuite writes it. This is in print.cpp.
  [[nodiscard]] std::string to_string(Sides value);

  Stoppers games;

 private:
  std::optional<Node> known_sum(Node a, Node b);
  Node named_up(Loop loop, GameId number);
  Node with_pass(Side side, Stoppers::Options others);

  Node zero_;
  Node on_;
  Node off_;
  std::map<std::pair<Loop, GameId>, Node> names_;
  std::unordered_map<std::uint64_t, Node> sums_;
};

}  // namespace cgtseq
