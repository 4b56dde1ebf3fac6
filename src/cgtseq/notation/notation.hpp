// The two languages that users write, formulas and games, and the calls that each may contain.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/game/game_store.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// CGSuite reads 3+-1 as a switch, and 1/2^3 as a number plus three ups. Our own notation refuses
/// both, because each has a second likely meaning. In everything else the two notations agree.
enum class Notation : std::uint8_t { cgtseq, cgsuite };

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

enum class Language : std::uint8_t { formulas, games };

/// The description of a function, an operator or a ruleset that text may call by name.
struct CallInfo {
  std::string_view name;     ///< "cool"
  std::string_view usage;    ///< "cool(G,t)"
  std::string_view topic;    ///< The heading under which the help lists it.
  std::string_view summary;  ///< One sentence that says what it gives.
  std::string_view example;  ///< A whole formula or game that uses it.
};

/// Every call of one language. Those that share a topic are next to each other.
[[nodiscard]] std::vector<CallInfo> calls(Language language);
/// The same list as a page of help, with lines of up to 100 characters.
[[nodiscard]] std::string describe_calls(Language language);

}  // namespace cgtseq
#pragma GCC visibility pop
