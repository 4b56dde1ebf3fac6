// The reasons for the value of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cgtseq/game/game_store.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// What happens to one written option when its game is simplified.
struct OptionFate {
  enum class Kind : std::uint8_t { kept, repeated, dominated, reversible };

  Side side;
  Game option;
  Kind kind;
  /// The option that dominates this one, or the opponent's reply that reverses it.
  std::optional<Game> cause = std::nullopt;
  /// What replaces a reversible option: the same player's options after that reply.
  std::vector<Game> replacements = {};
};

/// A number fits a game if no Left option is at least that number, and no Right option is at most
/// it. If any number fits, the game equals the simplest one that does.
struct SimplicityRule {
  struct End {
    Game number;
    /// Whether this number itself fits.
    bool is_included = false;
  };

  /// The ends of the range of numbers that fit. A player with no options sets no end.
  std::optional<End> lower;
  std::optional<End> upper;
};

/// Smith's generalized nim-value of an impartial game that may be loopy.
struct SmithValue {
  /// The k for which the game equals *k. If there is none, the value is infinite.
  std::optional<std::uint64_t> finite;
  /// For an infinite value, the finite values of the options. The first player wins the game plus
  /// *k for these k, and any other such sum is a draw.
  std::vector<std::uint64_t> exits = {};

  /// Such as "2" or "infinity(0,3)".
  [[nodiscard]] std::string to_string() const;
};

struct Explanation {
  struct Part {
    std::string text;
    Game value;
  };

  Game value;
  /// The fates of the options at the root. A name or a sum has no written options.
  std::vector<OptionFate> options = {};
  /// It is set if options are written and the value is a number.
  std::optional<SimplicityRule> simplicity = std::nullopt;
  /// The games that are added, if there are several.
  std::vector<Part> parts = {};
};

}  // namespace cgtseq
#pragma GCC visibility pop
