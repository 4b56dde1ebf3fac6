// Games that are given as graphs, and played out from the definitions of misere and loopy play.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cgtseq/games.hpp"
#include "formatted.hpp"
#include "random.hpp"

namespace cgtseq::plain {

/// The positions are numbered from 0, and each has its Left and its Right options.
struct GameGraph {
  std::vector<std::array<std::set<std::size_t>, 2>> options;

  [[nodiscard]] const std::set<std::size_t>& of(std::size_t position, Side side) const {
    return options[position][static_cast<std::size_t>(side)];
  }
  [[nodiscard]] bool is_impartial() const {
    return std::ranges::all_of(options, [](const auto& both) { return both[0] == both[1]; });
  }

  /// The graph as a definition of name(n), with its semicolon.
  [[nodiscard]] std::string rules(const std::string& name) const {
    std::array<std::vector<std::string>, 2> lists;
    for (const auto& both : options) {
      lists[0].push_back(formatted("[{}]", joined(both[0], ",")));
      lists[1].push_back(formatted("[{}]", joined(both[1], ",")));
    }
    const auto side = [&](std::size_t i) {
      return formatted("[{}(k) | k <- [{}][n+1]]", name, joined(lists.at(i), ","));
    };
    return formatted("{}(n) = {{{}}}; ", name,
                     is_impartial() ? side(0) : side(0) + " | " + side(1));
  }

  /// Position i of this graph and j of the other are position i * (the other's size) + j.
  [[nodiscard]] GameGraph plus(const GameGraph& other) const {
    GameGraph sum;
    const std::size_t size = other.options.size();
    for (std::size_t both = 0; both < options.size() * size; ++both) {
      sum.options.emplace_back();
      for (const std::size_t side : {0U, 1U}) {
        for (const std::size_t i : options[both / size][side]) {
          sum.options[both][side].insert((i * size) + (both % size));
        }
        for (const std::size_t j : other.options[both % size][side]) {
          sum.options[both][side].insert(both - (both % size) + j);
        }
      }
    }
    return sum;
  }
};

/// Unless it is loopy, each move leads to a lower position.
inline GameGraph random_game_graph(test::Random& random, std::size_t size, bool is_impartial,
                                   bool is_loopy) {
  GameGraph graph;
  graph.options.resize(size);
  for (std::size_t position = is_loopy ? random.below(2) : 1; position < size; ++position) {
    for (std::set<std::size_t>& options : graph.options[position]) {
      for (std::uint64_t count = random.below(is_loopy ? 3 : 4) + (is_impartial ? 1 : 0); count > 0;
           --count) {
        options.insert(
            random.below(position == 0 || (is_loopy && random.one_in(2)) ? size : position));
      }
    }
    graph.options[position][1] = graph.options[position][is_impartial ? 0 : 1];
  }
  return graph;
}

inline GameGraph nim_graph(std::size_t largest) {
  GameGraph graph;
  for (std::set<std::size_t> lower; lower.size() <= largest; lower.insert(lower.size())) {
    graph.options.push_back({lower, lower});
  }
  return graph;
}

/// Round n finds the states that are decided in n moves. Whatever is left is drawn.
class Endings {
 public:
  struct Ending {
    cgtseq::Result result = cgtseq::Result::draw;
    int moves = -1;
  };

  Endings(const GameGraph& graph, Convention convention) : endings_(graph.options.size()) {
    using enum cgtseq::Result;
    for (int round = 0, last_change = 0; round <= last_change + 1; ++round) {
      const std::vector before = endings_;
      for (std::size_t state = 0; state < 2 * endings_.size(); ++state) {
        const std::set<std::size_t>& options = graph.options[state / 2][state % 2];
        const auto count = [&](cgtseq::Result result) {
          return std::ranges::count_if(options, [&](std::size_t option) {
            return before[option][1 - (state % 2)].result == result;
          });
        };
        Ending& own = endings_[state / 2][state % 2];
        if (own.result == draw && (count(loss) != 0 || count(win) == std::ssize(options))) {
          own = {count(loss) != 0 || (options.empty() && convention == Convention::misere) ? win
                                                                                           : loss,
                 round};
          last_change = round;
        }
      }
    }
  }

  [[nodiscard]] Ending of(std::size_t position, Side starter) const {
    return endings_[position][static_cast<std::size_t>(starter)];
  }
  [[nodiscard]] std::string_view outcome(std::size_t position) const {
    return Prospects{of(position, Side::left).result, of(position, Side::right).result}.name();
  }

 private:
  std::vector<std::array<Ending, 2>> endings_;
};

}  // namespace cgtseq::plain
