// Values of short partizan games under normal play, and their calculus.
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
#include "cgtseq/integer.hpp"

namespace cgtseq::detail {
class GamesCall;
}  // namespace cgtseq::detail

#pragma GCC visibility push(default)
namespace cgtseq {

/// Who wins: Left, Right, whoever moves next, or whoever moved last. Each is its usual letter.
enum class Outcome : char { left = 'L', right = 'R', next = 'N', previous = 'P' };

/// A value in canonical form. It belongs to the Games that made it; equal values are equal handles.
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

/// What simplification does with one option, as written.
struct OptionFate {
  enum class Kind : std::uint8_t { kept, repeated, dominated, reversible };

  Side side;
  Game option;
  Kind kind;
  /// The option that dominates it, or the reply that reverses it.
  std::optional<Game> cause;
};

struct Explanation {
  Game value;
  /// Of the root; none for a name or a sum.
  std::vector<OptionFate> options;
};

struct Thermograph {
  struct Corner {
    mpq_class temperature;
    mpq_class value;

    friend bool operator==(const Corner&, const Corner&) = default;
  };

  /// Each runs from the foot of the mast down to the temperature -1, straight between its corners.
  std::vector<Corner> left_wall;
  std::vector<Corner> right_wall;
};

/// Values apart from any Games, with each of their distinct positions once. Equal values have equal
/// outlines. Positions are numbered from 0: first the simple ones, and then those in braces.
struct Outline {
  /// number + ups + nimber.
  struct Simple {
    mpq_class number;
    std::int64_t ups = 0;
    std::uint64_t nimber = 0;

    friend bool operator==(const Simple&, const Simple&) = default;
  };
  /// The numbers of its Left and its Right options, which come before it.
  using Braces = std::array<std::vector<std::uint32_t>, 2>;

  std::vector<Simple> simple;
  std::vector<Braces> braces;
  std::vector<std::uint32_t> values;

  friend bool operator==(const Outline&, const Outline&) = default;
};

/// CGSuite reads 3+-1 as a switch and 1/2^3 as a number plus ups. Our own notation refuses both,
/// since each has another likely meaning. In all else the two are the same.
enum class Notation : std::uint8_t { cgtseq, cgsuite };

/// Owns values and the caches of their operations; use one object on one thread at a time.
/// Each call may take `budget` times a few seconds, and the object `budget` times 400 MB; past that
/// a call throws BudgetError. A Request may give another budget. Malformed text, or a Game of
/// another object, throws InputError.
class Games {
 public:
  explicit Games(unsigned budget = 1);
  Games(Games&&) noexcept;
  Games& operator=(Games&&) noexcept;
  ~Games();

  /// Forgets every value, and frees the memory. Each Game so far is then one of another object.
  void clear();
  /// The bytes that count against the budget.
  [[nodiscard]] std::uint64_t memory() const;

  /// Reads the notation of docs/games.md.
  [[nodiscard]] Game parse(std::string_view text, Notation notation = Notation::cgtseq);
  [[nodiscard]] Explanation explain(std::string_view text, Notation notation = Notation::cgtseq);
  [[nodiscard]] std::string to_string(Game game);
  /// The code of the tree as written, with nothing simplified.
  [[nodiscard]] Integer encode(std::string_view text, Notation notation = Notation::cgtseq);
  [[nodiscard]] Game from_code(const Integer& code);
  /// The code of the canonical form, which is the least code of this value.
  [[nodiscard]] Integer code(Game game);

  /// These two carry values to another object, or past clear(), however long their text would be.
  [[nodiscard]] Outline outline(std::span<const Game> games);
  [[nodiscard]] std::vector<Game> from_outline(const Outline& outline);

  /// Throws InputError unless the denominator is a power of 2.
  [[nodiscard]] Game number(const mpq_class& value);
  /// The value of {left | right}.
  [[nodiscard]] Game make(std::span<const Game> left, std::span<const Game> right);
  [[nodiscard]] std::vector<Game> options(Game game, Side side);
  [[nodiscard]] Game sum(Game a, Game b);
  [[nodiscard]] Game negative(Game game);
  /// The base is taken in its canonical form.
  [[nodiscard]] Game ordinal_sum(Game base, Game branch);
  /// a <= b.
  [[nodiscard]] bool at_most(Game a, Game b);
  /// Unordered when a and b are confused.
  [[nodiscard]] std::partial_ordering compare(Game a, Game b);

  [[nodiscard]] Outcome outcome(Game game);
  [[nodiscard]] mpz_class birthday(Game game);
  [[nodiscard]] mpq_class stop(Game game, Side side);
  [[nodiscard]] mpq_class mean(Game game);
  /// -1 for an integer, and -1/2^k for an odd m/2^k.
  [[nodiscard]] mpq_class temperature(Game game);
  /// Given for every all-small game, and for other infinitesimals where it can be proved, which is
  /// always so for an integer weight.
  [[nodiscard]] std::optional<Game> atomic_weight(Game game);
  [[nodiscard]] Thermograph thermograph(Game game);
  /// The maximal ones among GL - G, or among G - GR, in the order in which options are printed.
  [[nodiscard]] std::vector<Game> incentives(Game game, Side side);
  /// The same, or nothing if they take over a sixty-fourth of the budget. They can be far larger
  /// than the game.
  [[nodiscard]] std::optional<std::vector<Game>> quick_incentives(Game game, Side side);
  /// As in "0.1" for up, if it is a sum of a number, a nimber and multiples of the powers of up.
  [[nodiscard]] std::optional<std::string> uptimal(Game game);

  /// The sum of `count` copies, or of their negatives. docs/games.md defines the rest.
  [[nodiscard]] Game times(const mpz_class& count, Game game);
  /// Throws InputError unless the temperature is a number above -1.
  [[nodiscard]] Game cool(Game game, Game temperature);
  [[nodiscard]] Game freeze(Game game);
  [[nodiscard]] Game heat(Game game, Game temperature);
  [[nodiscard]] Game overheat(Game game, Game unit, Game temperature);
  [[nodiscard]] Game norton_product(Game game, Game unit);
  [[nodiscard]] Game reduced(Game game);
  [[nodiscard]] Game companion(Game game);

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
