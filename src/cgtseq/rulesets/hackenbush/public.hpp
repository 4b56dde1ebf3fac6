// Hackenbush: positions as values, and their solutions. docs/hackenbush.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/game/public.hpp"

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
/// "blue", "red" or "green".
[[nodiscard]] std::string_view colour_name(Colour colour);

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
    /// As let_fall, but each word is a vertex just as it is written, and every stalk stands on the
    /// ground. The Python pickles of release 1 hold text with this meaning.
    literal,
  };

  Position() = default;
  /// Reads the notation of docs/hackenbush.md. Throws InputError with the place of a fault.
  explicit Position(std::string_view text, Reading reading = Reading::strict);

  /// The same position, in which edges with no path to the ground are no error. Without this, such
  /// an edge makes each call that plays or solves the position throw InputError.
  [[nodiscard]] Position letting_fall() const;
  /// Throws that error now, if there is such an edge.
  void require_standing() const;

  /// Returns its number. Throws InputError for a name that would not read back: one that is empty,
  /// ends in a comma, or holds a space, ; or #.
  std::size_t add(std::string_view from, std::string_view to, Colour colour);
  /// What still stands on the ground when this edge is gone. Throws InputError if there is none.
  [[nodiscard]] Position cut(std::size_t number) const;

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool empty() const { return size() == 0; }
  /// The vertices of a stalk are given names that no other has.
  [[nodiscard]] std::vector<Edge> edges() const;
  /// The numbers of the edges with no path to the ground.
  [[nodiscard]] std::vector<std::size_t> floating() const;
  /// As in "0 1 blue"; an edge of a stalk has only its colour. Throws as cut does.
  [[nodiscard]] std::string describe(std::size_t number) const;
  /// As in "0 1 B; 1 2 R".
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Position& a, const Position& b) { return a.edges() == b.edges(); }

 private:
  friend struct Graph;
  std::shared_ptr<Graph> graph_;
  bool lets_fall_ = false;
  bool is_known_to_stand_ = true;
};

/// Does no work on moves or parts.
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

/// These two do not need the value, and reach far larger positions. Each has a budget of its own.
[[nodiscard]] Outcome outcome_of(const Position& position);
[[nodiscard]] Winners winners(const Position& position);

struct Solution {
  /// What hangs from the ground by edges that meet the others only there.
  struct Part {
    std::size_t first_edge;
    Game value;
  };

  Game value;
  /// No move leaves its player more than these do, within the bounds of docs/hackenbush.md.
  Winners winners;
  /// In order of their first edges.
  std::vector<Part> parts;
};

/// Throws BudgetError, with the size of the core, if a search is too long.
[[nodiscard]] Solution solve(GameStore& games, const Position& position);

/// An edge, and what its cut leaves.
struct Move {
  std::size_t edge = 0;
  Colour colour = Colour::blue;
  std::optional<Game> value;  ///< unless it is past the budget
  Winners winners;
};

/// One for each edge that stands, in order. Throws LimitError past 1000 edges.
[[nodiscard]] std::vector<Move> moves_of(GameStore& games, const Position& position);
/// Those that are open to one player. The winning ones come first, and none before a better one.
[[nodiscard]] std::vector<Move> best_first(GameStore& games, std::span<const Move> moves,
                                           Side side);

/// The edge for a player to cut, unless they have none: one that wins if any does, and a best one
/// if values come quickly.
[[nodiscard]] std::optional<std::size_t> choose_move(const Position& position, Side side);

}  // namespace cgtseq
#pragma GCC visibility pop
