// Solves any short game from its rules. docs/new-games.md shows how to write them.
#pragma once

#include <optional>
#include <vector>

#include "cgtseq/search/expander.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Answers questions about the positions of a ruleset, and remembers what it has learnt. Rules has
/// a type Position, with == and std::hash, and one of these, which calls add(option) for each move:
///
///     void options(const Position&, Side, auto&& add);
///     void options(const Position&, auto&& add);          // if the game is impartial
///
/// Any of these make every search quicker:
///
///     void split(const Position&, auto&& add);   // adds Positions, FreeMoves or NimHeaps
///     Position normal(const Position&);          // or Alike<Position>: one for all alike
///
/// Any of these guide the search for winners and nim-values. Each is given a part in normal form.
///
///     double size(const Position&);              // about log2 of the work on it
///     bool is_small(const Position&);            // whether to replace it by its value
///     Bounds bounds(const Position&);            // on its mean value
///     double score(const Position&);             // how good it looks for Left
///     void bounded_options(const Position&, Side, auto&& add);  // calls add(option, Bounds)
///     Fingerprint fingerprint(const Position&);  // equal only if the values are
///     static constexpr bool is_thread_safe = true;  // copies of the rules may run at once
///
/// These serve the tables, the budget and the messages:
///
///     std::size_t hash(const Position&);         // in place of std::hash
///     std::size_t bytes(const Position&);        // the memory that it points to
///     std::uint64_t steps(const Position&);      // the work of finding a part; usually 4
///     std::string describe(const Position&);
///
/// These two let a Journal keep the results. The text must name the rules, and have no space.
///
///     void write(const Position&, std::string& text);   // adds to the text
///     std::optional<Position> read(std::string_view text, const Position& start);
///
/// Each call has the budget of the Games, which must outlive the search, and the tables count
/// against its memory. A position that is seen to come back throws InputError with Cause::cycle.
/// After any exception, one from the rules too, the search is still good. Call it from one thread
/// at a time.
template <class Rules>
class Search final {
 public:
  using Position = typename Rules::Position;
  static constexpr bool is_impartial = detail::Impartial<Rules>;

  explicit Search(GameStore& games, Rules rules = {})
      : book_(games, std::move(rules)), solver_(games) {}

  [[nodiscard]] Game value(const Position& position) {
    return solver_.value(book_.start(position));
  }

  [[nodiscard]] std::uint64_t nim_value(const Position& position)
    requires is_impartial
  {
    const detail::Start start = book_.start(position);
    return solver_.nim_value({&start, 1});
  }

  /// Whether this player wins by moving first. It needs no value, and so reaches much further.
  [[nodiscard]] bool wins(const Position& position, Side starter) {
    return solver_.wins(starter, book_.start(position));
  }
  [[nodiscard]] Outcome outcome(const Position& position) {
    return solver_.outcome(book_.start(position));
  }

  /// The first option with which this player wins, if there is one.
  [[nodiscard]] std::optional<Position> winning_move(const Position& position, Side side) {
    std::vector<Position> moves = first_winning_moves(position, side, 1);
    return moves.empty() ? std::nullopt : std::optional(std::move(moves.front()));
  }
  /// Every option with which this player wins, in the order of the rules.
  [[nodiscard]] std::vector<Position> winning_moves(const Position& position, Side side) {
    return first_winning_moves(position, side, SIZE_MAX);
  }

  /// How many positions are in the table of values.
  [[nodiscard]] std::size_t size() const { return book_.values.size(); }

 private:
  std::vector<Position> first_winning_moves(const Position& position, Side side, std::size_t most) {
    std::vector<Position> moves;
    if (wins(position, side)) {
      detail::for_each_option(book_.rules, position, side, [&](const Position& option) {
        if (moves.size() < most && !wins(option, opposite(side))) {
          moves.push_back(option);
        }
      });
    }
    return moves;
  }

  detail::RulebookOf<Rules> book_;
  detail::SumSolver solver_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
