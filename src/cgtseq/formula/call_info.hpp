// The functions, operators and rulesets that text may call by name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace cgtseq {

/// The two pages of help. Those calls that give a game are listed with the games.
enum class Language : std::uint8_t { formulas, games };

/// The description of a function, an operator or a ruleset that text may call by name.
struct CallInfo {
  std::string_view name;     ///< "cool"
  std::string_view usage;    ///< "cool(G,t)"
  std::string_view topic;    ///< The heading under which the help lists it.
  std::string_view summary;  ///< One sentence that says what it gives.
  std::string_view example;  ///< A whole formula or game that uses it.
  /// For a ruleset that ships as a definition, its text. It is empty for any other call.
  std::string_view definition = {};
};

/// Every call of one language. Those that share a topic are next to each other.
[[nodiscard]] std::vector<CallInfo> calls(Language language);
/// The same list as a page of help, with lines of up to 100 characters.
[[nodiscard]] std::string describe_calls(Language language);

/// The help on one call, if there is a call of this name. For a ruleset that is a definition, the
/// help is a file of rules.
[[nodiscard]] std::optional<std::string> describe_call(std::string_view name);

}  // namespace cgtseq
#pragma GCC visibility pop
