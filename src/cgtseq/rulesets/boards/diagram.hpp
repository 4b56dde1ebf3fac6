// A board as users write it, and what a board game must provide.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/rulesets/playable.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct BoardGame;

/// A rectangle of squares, each of which is one letter.
struct Diagram final : Playable {
  explicit Diagram(const BoardGame& rules) : game(&rules) {}

  const BoardGame* game;
  unsigned rows = 0;
  unsigned columns = 0;
  /// The letters of the squares, row after row.
  std::string squares;

  /// Reads what stands between the parentheses of a call such as clobber(xo./oxo).
  [[nodiscard]] static Diagram read(const BoardGame& game, Scanner& scanner);
  /// An empty board. Each side must be positive. Throws LimitError past the most squares.
  [[nodiscard]] static Diagram rectangle(const BoardGame& game, std::uint64_t rows,
                                         std::uint64_t columns);
  /// Such as "clobber 2 3". Diagrams for which this is the same are played by the same rules.
  [[nodiscard]] std::string name_with_size() const;

  [[nodiscard]] std::string key() const override;
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override;

  [[nodiscard]] std::optional<detail::Start> start(Searches& searches) const override;
  [[nodiscard]] std::optional<detail::Start> faithful_start(Searches& searches) const override;
  [[nodiscard]] Picture picture() const override;
};

/// board_game() in board_rules.hpp fills in the two functions from the rules. A definition has
/// none, and uses a Diagram only to read its board.
struct BoardGame {
  std::string_view name;
  /// The letters that a square may have, and a phrase that explains them in error messages.
  std::string_view letters;
  std::string_view legend;
  /// Whether an empty board may be given by its size, as in domineering(4,5).
  bool takes_size = false;
  /// Whether play runs along each row, so that a stray space at its end may be meant as a square.
  bool is_lane = false;
  /// Whether the rules can split a position into parts that keep all its moves.
  bool can_be_faithful = false;

  void (*for_each_option)(const Diagram&, Side, const Playable::Visit&) = nullptr;
  detail::Start (*start)(const Diagram&, Searches&, bool is_faithful) = nullptr;

  /// Rules in C++ hold a set of squares in two words. A definition has no such bound.
  [[nodiscard]] unsigned most_squares() const { return start != nullptr ? 128 : 10'000; }
};

}  // namespace cgtseq
