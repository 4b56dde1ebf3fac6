// The second method for each entry whose b-file goes past the OEIS.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "support/plain_node_kayles.hpp"
#include "support/second/enumerations.hpp"
#include "support/second/partitions.hpp"
#include "support/second/searches.hpp"

namespace cgtseq::plain {

/// Gives term n. It must be asked for the terms in order, from the offset.
using SecondMethod = std::function<std::uint64_t(unsigned n)>;

/// The two coordinates of a place in a table by antidiagonals. The first rises along each.
inline std::pair<unsigned, unsigned> table_place(unsigned place) {
  unsigned diagonal = 0;
  while (place > diagonal) {
    place -= ++diagonal;
  }
  return {place, diagonal - place};
}

inline std::uint64_t pebbling(unsigned vertices, unsigned given, unsigned receivers = 1) {
  return AllPebblings(vertices, given, receivers).fewest_that_always_win();
}

inline std::map<std::string, SecondMethod> second_methods() {
  return {
      {"A006016",
       [values = std::vector<std::uint64_t>()](unsigned n) mutable {
         values.push_back(next_sym_by_counting(values));
         return values.at(n);
       }},
      {"A046671", [game = Sylver()](unsigned n) mutable { return game.after_three_and(n); }},
      {"A225366", [](unsigned n) { return ChompPaths(n).whole_square(); }},
      {"A316533", node_kayles_on_petersen},
      {"A316632", [search = BesideNim<NodeKayles>()](
                      unsigned n) mutable { return search.nim_value(NodeKayles::grid(n)); }},
      {"A346197", [](unsigned n) { return pebbling(5, n); }},
      {"A346401", [](unsigned n) { return pebbling(n, 2); }},
      {"A347637",
       [](unsigned n) {
         return pebbling(table_place(n - 5).second + 5, table_place(n - 5).first + 1);
       }},
      {"A361315", [](unsigned n) { return pebbling(n, 1, 2); }},
      {"A362368",
       [game = PalindromeStrings()](unsigned n) mutable { return n == 0 ? 0 : game.count_next(); }},
      {"A363934",
       [known = std::map<std::pair<unsigned, unsigned>, std::uint64_t>()](unsigned n) mutable {
         const auto [row, column] = table_place(n - 1);
         return row > column ? known.at({column, row})
                             : known[{row, column}] = toggle(row + 1, column + 1);
       }},
      {"A389618",
       [start = 1U](unsigned /*n*/) mutable {
         while (!ZeckendorfMarks(++start).second_player_wins()) {
         }
         return start;
       }},
      {"A389689", [](unsigned n) { return longest_period(period_of_outcomes, n); }},
      {"A389690", [](unsigned n) { return longest_period(period_of_nim_values, n); }},
  };
}

}  // namespace cgtseq::plain
