// Rules to copy and change. There is a definition for each ruleset that ships.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace cgtseq {

struct Starter {
  std::string_view title;  ///< "Toppling Dominoes"
  /// A position of the rules.
  std::string_view position;
  /// A game in n, or in n and k, and ranges over which its table is soon made.
  std::string_view table;
  std::string_view ns;
  std::string_view ks = {};
  /// The text of a file of rules.
  std::string rules = {};
};

/// Every starter, in the order of the titles.
[[nodiscard]] std::vector<Starter> starters();

}  // namespace cgtseq
#pragma GCC visibility pop
