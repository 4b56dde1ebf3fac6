// The values of short games under normal play, in which the player who cannot move loses.
#pragma once

#include <gmpxx.h>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/integer/integer.hpp"

namespace cgtseq::detail {
class GamesCall;
}  // namespace cgtseq::detail

#pragma GCC visibility push(default)
namespace cgtseq {

/// Who wins: Left, Right, the next player to move, or the previous one. The value of each is its
/// usual letter.
enum class Outcome : char { left = 'L', right = 'R', next = 'N', previous = 'P' };

[[nodiscard]] inline std::string letter_of(Outcome outcome) { return {static_cast<char>(outcome)}; }

/// The outcome of a game, from whether each player wins by starting.
[[nodiscard]] constexpr Outcome outcome_from(bool left_wins, bool right_wins) {
  if (left_wins == right_wins) {
    return left_wins ? Outcome::next : Outcome::previous;
  }
  return left_wins ? Outcome::left : Outcome::right;
}

/// A player who cannot move loses under normal play, and wins under misere play. Under both,
/// endless play is a draw.
enum class Convention : std::uint8_t { normal, misere };

/// What the best play gives the player who starts.
enum class Result : std::uint8_t { loss, draw, win };

[[nodiscard]] constexpr std::string_view result_name(Result result) {
  return std::array{"loss", "draw", "win"}.at(static_cast<std::size_t>(result));
}
[[nodiscard]] constexpr std::string_view result_verb(Result result) {
  return std::array{"loses", "draws", "wins"}.at(static_cast<std::size_t>(result));
}

/// The outcome of a game that may be drawn.
struct Prospects {
  Result left_starts = Result::loss;
  Result right_starts = Result::loss;

  [[nodiscard]] static constexpr Prospects of(Outcome outcome) {
    const auto result = [outcome](Outcome own) {
      return outcome == own || outcome == Outcome::next ? Result::win : Result::loss;
    };
    return {result(Outcome::left), result(Outcome::right)};
  }
  [[nodiscard]] constexpr Result of_starter(Side starter) const {
    return starter == Side::left ? left_starts : right_starts;
  }
  [[nodiscard]] constexpr bool has_draw() const {
    return left_starts == Result::draw || right_starts == Result::draw;
  }
  /// A number below 9, which differs for each.
  [[nodiscard]] constexpr std::size_t index() const {
    return (3 * static_cast<std::size_t>(left_starts)) + static_cast<std::size_t>(right_starts);
  }
  /// The letter of an Outcome, D if both starts draw, or else the name that CGSuite uses.
  [[nodiscard]] constexpr std::string_view name() const {
    return std::array{"P", "PCheck", "R", "PHat", "D", "NCheck", "L", "NHat", "N"}.at(index());
  }

  friend bool operator==(Prospects, Prospects) = default;
};

/// The move that the program would make.
struct Advice {
  /// Its place among the options from 0, or in Hackenbush the number of its edge.
  std::size_t move = 0;
  /// Whether it wins against the best play. This is empty if the search was too long, and the move
  /// is then not known to be best.
  std::optional<bool> wins = std::nullopt;
  /// Whether it is known to hold a draw, where no move wins.
  bool draws = false;
};

/// A handle to a value in canonical form. It belongs to the Games that made it. Two handles are
/// equal if and only if their values are.
class Game {
 public:
  friend bool operator==(Game, Game) = default;

 private:
  friend class detail::GamesCall;
  friend struct std::hash<Game>;
  Game(std::uint32_t owner, std::uint32_t id) : owner_(owner), id_(id) {}
  std::uint32_t owner_;
  std::uint32_t id_;
};

struct Thermograph {
  struct Corner {
    mpq_class temperature;
    mpq_class value;

    friend bool operator==(const Corner&, const Corner&) = default;
  };

  /// A wall is a list of corners joined by straight lines. It runs from the foot of the mast down
  /// to the temperature -1.
  std::vector<Corner> left_wall;
  std::vector<Corner> right_wall;
};

/// A copy of some values that is independent of any Games. Each distinct position is listed once,
/// and equal values have equal outlines. Positions are numbered from 0, first the simple ones and
/// then those in braces.
struct Outline {
  /// A number plus some ups plus a nimber.
  struct Simple {
    mpq_class number;
    std::int64_t ups = 0;
    std::uint64_t nimber = 0;

    friend bool operator==(const Simple&, const Simple&) = default;
  };
  /// The numbers of a position's Left and Right options. The options always come before the
  /// position.
  using Braces = std::array<std::vector<std::uint32_t>, 2>;

  std::vector<Simple> simple;
  std::vector<Braces> braces;
  std::vector<std::uint32_t> values;

  friend bool operator==(const Outline&, const Outline&) = default;
};

/// Owns game values, and caches the results of operations on them. Clients use the derived class
/// Games, which also reads text. Use one object on one thread at a time.
///
/// With a budget of K, each call may take K times a few seconds, and the object K times 400 MB.
/// Past that, a call throws BudgetError. A Request may give another budget. Passing a Game that
/// belongs to another object throws InputError.
class GameStore {
 public:
  explicit GameStore(unsigned budget = 1);
  GameStore(GameStore&&) noexcept;
  GameStore& operator=(GameStore&&) noexcept;
  ~GameStore();

  /// Forgets every value and frees the memory. The Games that it has returned become invalid.
  void clear();
  /// The number of bytes that count against the budget.
  [[nodiscard]] std::uint64_t memory() const;

  /// The canonical form, in the notation of docs/games.md.
  [[nodiscard]] std::string to_string(Game game);
  /// The value of the tree that has this code.
  [[nodiscard]] Game from_code(const Integer& code);
  /// The code of the canonical form, which is the least code that has this value.
  [[nodiscard]] Integer code(Game game);
  /// Copies values out of this object, so that they can outlive clear() or go to another object.
  /// Unlike their text, an outline is never much larger than the values themselves.
  [[nodiscard]] Outline outline(std::span<const Game> games);
  [[nodiscard]] std::vector<Game> from_outline(const Outline& outline);

  /// Throws InputError unless the denominator is a power of 2.
  [[nodiscard]] Game number(const mpq_class& value);
  /// The value of {left | right}.
  [[nodiscard]] Game make(std::span<const Game> left, std::span<const Game> right);
  /// One player's options in the canonical form.
  [[nodiscard]] std::vector<Game> options(Game game, Side side);

  [[nodiscard]] Game sum(Game a, Game b);
  [[nodiscard]] Game negative(Game game);
  /// The sum of `count` copies of the game. A negative count gives copies of its negative.
  [[nodiscard]] Game times(const mpz_class& count, Game game);
  /// The ordinal sum base:branch, with the base taken in its canonical form.
  [[nodiscard]] Game ordinal_sum(Game base, Game branch);

  /// Whether a <= b.
  [[nodiscard]] bool at_most(Game a, Game b);
  /// The result is `unordered` if neither a <= b nor b <= a.
  [[nodiscard]] std::partial_ordering compare(Game a, Game b);

  // docs/games.md defines each of the following facts.
  [[nodiscard]] Outcome outcome(Game game);
  /// The k for which the game is *k, if there is one.
  [[nodiscard]] std::optional<std::uint64_t> nim_value(Game game);
  [[nodiscard]] mpz_class birthday(Game game);
  [[nodiscard]] mpq_class stop(Game game, Side side);
  [[nodiscard]] mpq_class mean(Game game);
  /// An integer has the temperature -1, and a number m/2^k with odd m has -1/2^k.
  [[nodiscard]] mpq_class temperature(Game game);
  /// Every all-small game has an atomic weight. Another infinitesimal gets one if it can be proved,
  /// and a weight that is an integer always can be.
  [[nodiscard]] std::optional<Game> atomic_weight(Game game);
  [[nodiscard]] Thermograph thermograph(Game game);
  /// Left's incentives are GL - G, and Right's are G - GR. This returns the maximal ones, in the
  /// order in which options are printed.
  [[nodiscard]] std::vector<Game> incentives(Game game, Side side);
  /// Incentives can be far larger than their game. This gives up, and returns nothing, if finding
  /// them takes more than 1/64 of the budget.
  [[nodiscard]] std::optional<std::vector<Game>> quick_incentives(Game game, Side side);
  /// The uptimal expansion, such as "0.1" for up. Only a sum of a number, a nimber and multiples of
  /// the powers of up has one.
  [[nodiscard]] std::optional<std::string> uptimal(Game game);

 private:
  friend class detail::GamesCall;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgtseq
#pragma GCC visibility pop

template <>
struct std::hash<cgtseq::Game> {
  std::size_t operator()(cgtseq::Game game) const { return game.id_; }
};
