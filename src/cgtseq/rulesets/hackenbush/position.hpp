// Hackenbush positions and their solutions. docs/hackenbush.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/game/game_store.hpp"

namespace cgtseq {
struct Graph;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// Left cuts blue, Right cuts red, and either cuts green.
enum class Colour : std::uint8_t { blue, red, green };

[[nodiscard]] constexpr bool can_cut(Side side, Colour colour) {
  return colour != (side == Side::left ? Colour::red : Colour::blue);
}
/// The word "blue", "red" or "green".
[[nodiscard]] std::string_view colour_name(Colour colour);
/// The colour that has this name. Throws InputError for any other word.
[[nodiscard]] Colour colour_named(std::string_view name);

/// A graph of coloured edges on the ground, which is the vertex "0" or "ground". It may be empty.
/// Edges are numbered from 1 as they come, and keep their numbers when others are cut. Copies take
/// constant time.
class Position {
 public:
  struct Edge {
    std::size_t number = 0;
    std::string from;
    std::string to;
    Colour colour = Colour::blue;

    friend bool operator==(const Edge&, const Edge&) = default;
  };

  enum class Reading : std::uint8_t {
    strict,    ///< An edge with no path to the ground is an error.
    let_fall,  ///< Such an edge plays no part.
  };

  Position() = default;
  /// Reads the notation of docs/hackenbush.md. Throws InputError with the line and column of a
  /// fault.
  explicit Position(std::string_view text, Reading reading = Reading::strict);

  /// A copy of this position in which edges with no path to the ground are allowed, and play no
  /// part. Otherwise such an edge makes every call that plays or solves the position throw
  /// InputError.
  [[nodiscard]] Position letting_fall() const;
  /// Throws InputError if an edge has no path to the ground.
  void require_standing() const;

  /// Adds an edge, and returns its number. Throws InputError for a vertex name that could not be
  /// read back: one that is empty, ends in a comma, or holds a space, ; or #.
  std::size_t add(std::string_view from, std::string_view to, Colour colour);
  /// The position that is left when this edge is cut. Throws InputError if there is no such edge.
  [[nodiscard]] Position cut(std::size_t number) const;

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool empty() const { return size() == 0; }
  /// All the edges. The vertices of a stalk, which had no names, are given unused ones.
  [[nodiscard]] std::vector<Edge> edges() const;
  /// The numbers of the edges with no path to the ground.
  [[nodiscard]] std::vector<std::size_t> floating() const;
  /// Describes an edge, as in "0 1 blue". An edge of a stalk has only its colour. Throws InputError
  /// if there is no such edge.
  [[nodiscard]] std::string describe(std::size_t number) const;
  /// The position as text, such as "0 1 B; 1 2 R".
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Position& a, const Position& b) { return a.edges() == b.edges(); }

 private:
  friend struct Graph;
  std::shared_ptr<Graph> graph_;
  bool lets_fall_ = false;
  bool is_known_to_stand_ = true;
};

/// Finds only the value, with no work on moves or parts.
[[nodiscard]] Game value_of(GameStore& games, const Position& position);

struct Winners {
  Outcome outcome = Outcome::previous;
  /// A winning edge's number, for a player who wins by starting.
  std::optional<std::size_t> left_move;
  std::optional<std::size_t> right_move;

  [[nodiscard]] std::optional<std::size_t> move_of(Side side) const {
    return side == Side::left ? left_move : right_move;
  }
};

/// The outcome and the winning moves do not need the value, and so reach far larger positions. Each
/// call has a budget of its own.
[[nodiscard]] Outcome outcome_of(const Position& position);
[[nodiscard]] Winners winners(const Position& position);

struct Solution {
  /// A part is a connected set of edges that meets the others only at the ground.
  struct Part {
    std::size_t first_edge;
    Game value;
  };

  Game value;
  /// Each winning move is a best one, within the limits that docs/hackenbush.md states.
  Winners winners;
  /// The parts, in order of their first edges.
  std::vector<Part> parts;
};

/// Throws BudgetError, with the size of the core, if a search is too long.
[[nodiscard]] Solution solve(GameStore& games, const Position& position);

/// An edge, and what its cut leaves.
struct Move {
  std::size_t edge = 0;
  Colour colour = Colour::blue;
  std::optional<Game> value;  ///< It is missing if it is past the budget.
  Winners winners;
};

/// One move for each standing edge, in order. Throws LimitError past 1000 edges.
[[nodiscard]] std::vector<Move> moves_of(GameStore& games, const Position& position);
/// Picks out one player's moves and sorts them. Winning moves come first, and no move comes before
/// a better one.
[[nodiscard]] std::vector<Move> best_first(GameStore& games, std::span<const Move> moves,
                                           Side side);

/// Chooses the edge that a player should cut, if they have any. It is a winning move if there is
/// one, and a best move if the values can be found quickly.
[[nodiscard]] std::optional<Advice> advise(const Position& position, Side side);

}  // namespace cgtseq
#pragma GCC visibility pop
