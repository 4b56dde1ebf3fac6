// Sums of positions played out from the rules, with no values, regions, symmetries or bounds.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formatted.hpp"
#include "plain_boards.hpp"
#include "random.hpp"

namespace cgtseq::plain {

/// A position of any game. A move may leave several.
struct Term {
  std::string text;
  std::function<std::vector<std::vector<Term>>(Side)> options;
};
using Sum = std::vector<Term>;

inline std::string text_of(const Sum& sum) {
  std::string text;
  for (const Term& term : sum) {
    text += (text.empty() ? "" : " + ") + term.text;
  }
  return text.empty() ? "0" : text;
}

inline std::vector<Sum> options_of(const Sum& sum, Side side) {
  std::vector<Sum> list;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    for (const Sum& left_there : sum[i].options(side)) {
      Sum& option = list.emplace_back(sum);
      option.insert(option.erase(option.begin() + static_cast<long>(i)), left_there.begin(),
                    left_there.end());
    }
  }
  return list;
}

class Play {
 public:
  explicit Play(bool is_misere = false) : is_misere_(is_misere) {}

  bool wins(const Sum& sum, Side mover) {
    const auto key = std::pair(text_of(sum), mover);
    if (const auto found = known_.find(key); found != known_.end()) {
      return found->second;
    }
    const std::vector<Sum> options = options_of(sum, mover);
    return known_[key] = (is_misere_ && options.empty()) ||
                         std::ranges::any_of(options, [&](const Sum& option) {
                           return !wins(option, opposite(mover));
                         });
  }

 private:
  bool is_misere_;
  std::map<std::pair<std::string, Side>, bool> known_;
};

inline Term negative(const Term& term) {
  return {"-(" + term.text + ")", [term](Side side) {
            std::vector<Sum> list = term.options(opposite(side));
            for (Sum& option : list) {
              std::ranges::transform(option, option.begin(), negative);
            }
            return list;
          }};
}

inline Term term_of(const Board& board) {
  return {board.text(), [board](Side side) {
            std::vector<Sum> list;
            for (const Board& option : board.options(side)) {
              list.push_back({term_of(option)});
            }
            return list;
          }};
}

inline Term chomp(const std::vector<int>& rows) {
  return {formatted("chomp([{}])", joined(rows, ",")), [rows](Side /*side*/) {
            std::vector<Sum> list;
            for (std::size_t row = 0; row < rows.size(); ++row) {
              for (int column = row == 0 ? 1 : 0; column < rows[row]; ++column) {
                std::vector<int> rest = rows;
                for (std::size_t below = row; below < rows.size(); ++below) {
                  rest[below] = std::min(rest[below], column);
                }
                list.push_back({chomp(rest)});
              }
            }
            return list;
          }};
}

/// Kayles: a move takes one or two pins from a row, and may split it.
inline Term kayles(int pins) {
  return {formatted("heap(kayles,{})", pins), [pins](Side /*side*/) {
            std::vector<Sum> list;
            for (const int taken : {1, 2}) {
              for (int before = 0; 2 * before <= pins - taken; ++before) {
                list.push_back({kayles(before), kayles(pins - taken - before)});
              }
            }
            return list;
          }};
}

inline Term stalk(const std::string& colours) {
  return {colours.empty() ? "0" : "hackenbush(" + colours + ")", [colours](Side side) {
            std::vector<Sum> list;
            for (std::size_t i = 0; i < colours.size(); ++i) {
              if (colours[i] != (side == Side::left ? 'R' : 'B')) {
                list.push_back({stalk(colours.substr(0, i))});
              }
            }
            return list;
          }};
}

inline Term braces(const Sum& left, const Sum& right) {
  const auto list_of = [](const Sum& options) {
    std::vector<std::string> texts;
    std::ranges::transform(options, std::back_inserter(texts), &Term::text);
    return joined(texts, ",");
  };
  return {"{" + list_of(left) + "|" + list_of(right) + "}", [left, right](Side side) {
            std::vector<Sum> list;
            for (const Term& option : side == Side::left ? left : right) {
              list.push_back({option});
            }
            return list;
          }};
}

/// The vertices are numbered from 0.
struct Graph {
  std::size_t size = 0;
  std::set<std::pair<std::size_t, std::size_t>> edges = {};

  [[nodiscard]] bool joins(std::size_t a, std::size_t b) const {
    return edges.contains({a, b}) || edges.contains({b, a});
  }
  [[nodiscard]] std::string text() const {
    std::vector<std::string> items;
    items.reserve(size + edges.size());
    for (std::size_t vertex = 0; vertex < size; ++vertex) {
      if (std::ranges::none_of(edges, [vertex](const auto& edge) {
            return edge.first == vertex || edge.second == vertex;
          })) {
        items.push_back(std::to_string(vertex));
      }
    }
    for (const auto& [a, b] : edges) {
      items.push_back(formatted("{}-{}", a, b));
    }
    return "graph(" + joined(items, ",") + ")";
  }
};

inline Term on_graph(const std::string& game, const Graph& graph, const std::string& marks) {
  return {
      formatted("{}({},{})", game, graph.text(), marks), [=](Side side) {
        const char own = side == Side::left || game == "nodekayles" ? 'x' : 'o';
        const char barring = game == "snort" ? static_cast<char>('x' + 'o' - own) : own;
        std::vector<Sum> list;
        for (std::size_t vertex = 0; vertex < graph.size; ++vertex) {
          bool is_allowed =
              marks[vertex] == '.' || marks[vertex] == (side == Side::left ? 'l' : 'r');
          for (std::size_t other = 0; other < graph.size; ++other) {
            is_allowed = is_allowed && !(marks[other] == barring && graph.joins(vertex, other));
          }
          if (is_allowed) {
            list.push_back({on_graph(game, graph, std::string(marks).replace(vertex, 1, 1, own))});
          }
        }
        return list;
      }};
}

inline Graph random_graph(test::Random& random, std::size_t size) {
  Graph graph{size};
  for (std::uint64_t count = random.below(2 * size); count > 0; --count) {
    if (const std::size_t a = random.below(size), b = random.below(size); a != b) {
      graph.edges.emplace(a, b);
    }
  }
  return graph;
}

/// A board of about this many squares.
inline Board random_board(test::Random& random, const std::string& game, std::size_t squares) {
  const std::map<std::string, std::string> letters{{"domineering", ".....#"},
                                                   {"cram", ".....#"},
                                                   {"clobber", "xxoo."},
                                                   {"toads", "tf.."},
                                                   {"amazons", "xo....#"}};
  const std::size_t rows =
      game == "toads" ? 1 : 1 + random.below(std::min<std::size_t>(squares, 4));
  Board board{game, std::vector(rows, std::string(squares / rows, '.'))};
  for (std::string& row : board.rows) {
    std::ranges::generate(row, [&] { return random.pick(letters.at(game)); });
  }
  return board;
}

/// A position of any ruleset that is written in C++, or braces.
inline Term random_term(test::Random& random, std::size_t size) {
  const std::vector<std::string> boards{"domineering", "cram", "clobber", "toads", "amazons"};
  const std::vector<std::string> graphs{"nodekayles", "snort", "col"};
  switch (random.below(7)) {
    case 0:
      return chomp({2 + static_cast<int>(random.below(size / 2)), 2, 1});
    case 1:
      return kayles(static_cast<int>(random.below(size)));
    case 2: {
      std::string colours(1 + random.below(size / 2), ' ');
      std::ranges::generate(colours, [&] { return random.pick(std::string("BRG")); });
      return stalk(colours);
    }
    case 3: {
      const Graph graph = random_graph(random, 1 + (size / 2));
      return on_graph(random.pick(graphs), graph, std::string(graph.size, '.'));
    }
    case 4:
      return braces({stalk("BB"), stalk("G")}, {stalk(random.one_in(2) ? "R" : "BG")});
    default:
      return term_of(random_board(random, random.pick(boards), size));
  }
}

}  // namespace cgtseq::plain
