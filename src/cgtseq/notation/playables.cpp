// chomp = rows "," columns | "[" length {"," length} "]"
// graph game = graph ["," one mark for each vertex]
// graph = family "(" number {"," number} ")" | "graph(" [item {"," item}] ")" | "graph6(" code ")"
// item = vertex {"-" vertex}
#include "cgtseq/notation/playables.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/rulesets/chomp/chomp.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A number that is past a word is past every limit too.
std::uint64_t read_argument(Scanner& scanner) {
  return std::min<Integer>(read_integer(scanner), UINT64_MAX).low_word();
}

std::uint16_t read_chomp_side(Scanner& scanner) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  const std::uint64_t length = read_argument(scanner);
  if (length == 0) {
    scanner.fail_at(start, "a row or a column of Chomp cannot have 0 squares");
  }
  if (length > ChompBar::longest_side) {
    limits::refuse("the bar is too large", ChompBar::longest_side, "rows or columns");
  }
  return static_cast<std::uint16_t>(length);
}

struct Family {
  std::string_view name;
  SimpleGraph (*of_one)(std::uint64_t) = nullptr;
  SimpleGraph (*of_two)(std::uint64_t, std::uint64_t) = nullptr;
};
constexpr std::array<Family, 6> families{{{"path", path_graph},
                                          {"cycle", cycle_graph},
                                          {"complete", complete_graph},
                                          {"grid", nullptr, grid_graph},
                                          {"petersen", nullptr, petersen_graph},
                                          {"queens", queens_graph}}};

// Gives a fault in the numbers or the code the column at which they start.
template <class Make>
SimpleGraph made_at(const Scanner& scanner, std::size_t start, Make&& make) try {
  return make();
} catch (const InputError& error) {
  scanner.fail_at(start, error.what());
}

SimpleGraph read_member(const Family& family, Scanner& scanner) {
  const std::size_t start = scanner.offset();
  if (family.of_two != nullptr) {
    require_no_crossed_size(scanner, family.name);
  }
  const std::uint64_t first = read_argument(scanner);
  if (family.of_one != nullptr) {
    return made_at(scanner, start, [&] { return family.of_one(first); });
  }
  scanner.expect(",");
  const std::uint64_t second = read_argument(scanner);
  return made_at(scanner, start, [&] { return family.of_two(first, second); });
}

std::uint64_t read_vertex(Scanner& scanner) {
  scanner.skip_space();
  const std::string_view digits = leading_digits(scanner.rest());
  std::uint64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{}) {
    scanner.fail_expecting(digits.empty() ? "the number of a vertex, as in graph(1-2,2-3,4)"
                                          : "a vertex below 2^64");
  }
  scanner.advance(digits.size());
  return number;
}

// igraph writes the edges 1-2 and 2-3 as 1,2, 2,3.
void require_lone(std::span<const std::pair<std::uint64_t, std::uint64_t>> pairs,
                  const Scanner& scanner, std::size_t start) {
  std::map<std::uint64_t, unsigned> mentions;
  for (const auto& [from, to] : pairs) {
    ++mentions[from];
    mentions[to] += from != to ? 1 : 0;
  }
  for (const auto& [from, to] : pairs) {
    if (from == to && mentions[from] > 1) {
      scanner.refuse_meanings(
          start, formatted("vertex {} is listed alone, and again; join the ends of an edge with -, "
                           "as in graph(1-2,2-3), and list a vertex alone only if it has no edge",
                           from));
    }
  }
}

SimpleGraph read_edges(Scanner& scanner) {
  const std::size_t first_item = scanner.offset();
  constexpr std::size_t most_items = 1'000'000;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> pairs;
  for (bool has_more = scanner.peek() != ')'; has_more; has_more = scanner.accept(",")) {
    const std::size_t before = pairs.size();
    std::uint64_t from = read_vertex(scanner);
    while (pairs.size() <= most_items && scanner.accept_minus()) {
      scanner.skip_space();
      const std::size_t start = scanner.offset();
      const std::uint64_t to = read_vertex(scanner);
      if (to == from) {
        scanner.fail_at(
            start,
            formatted("an edge cannot join {0} to itself; write {0} alone for a lone vertex", to));
      }
      pairs.emplace_back(std::exchange(from, to), to);
    }
    if (pairs.size() == before) {
      pairs.emplace_back(from, from);
    }
    if (pairs.size() > most_items) {
      limits::refuse("the graph is too large", most_items, "written edges");
    }
  }
  SimpleGraph graph = listed_graph(pairs);
  require_lone(pairs, scanner, first_item);
  return graph;
}

SimpleGraph read_graph6(Scanner& scanner) {
  const bool is_quoted = scanner.accept("\"");
  scanner.accept(">>graph6<<");
  const std::size_t start = scanner.offset();
  while (scanner.peek() >= '?' && scanner.peek() <= '~') {
    scanner.advance(1);
  }
  const std::string_view code = scanner.text_between(start, scanner.offset());
  scanner.skip_space();
  if (code.empty() && (scanner.peek() == ':' || scanner.peek() == '&')) {
    scanner.fail_at(start,
                    "this is sparse6 or digraph6; nauty's copyg -g turns sparse6 into graph6");
  }
  if (code.empty() || scanner.peek() != (is_quoted ? '"' : ')')) {
    scanner.fail_expecting(code.empty()
                               ? "a graph6 code, as in graph6(IheA@GUAo)"
                               : "the end of the graph6 code, whose characters run from ? to ~");
  }
  scanner.advance(is_quoted ? 1 : 0);
  return made_at(scanner, start, [&] { return graph6_graph(code); });
}

SimpleGraph read_graph(Scanner& scanner) {
  scanner.skip_space();
  const std::string name = lower_case(leading_name(scanner.rest()));
  const auto family = std::ranges::find(families, name, &Family::name);
  if (family == families.end() && name != "graph" && name != "graph6") {
    scanner.fail_expecting(
        "a graph: path(n), cycle(n), complete(n), grid(r,c), petersen(n,k), queens(n), "
        "graph(1-2,2-3) or graph6(CODE)");
  }
  scanner.advance(name.size());
  scanner.expect("(");
  scanner.skip_space();
  const auto read_written = name == "graph" ? read_edges : read_graph6;
  SimpleGraph graph =
      family != families.end() ? read_member(*family, scanner) : read_written(scanner);
  scanner.expect(")");
  return graph;
}

// If the marks of a graph that has rows are written in rows, the two must be the same.
void require_fitting_rows(const SimpleGraph& graph, const Scanner& scanner) {
  std::string_view marks = scanner.rest_of_call();
  if (graph.row_length == 0 || marks.find('/') == std::string_view::npos) {
    return;
  }
  for (unsigned number = 1; !marks.empty(); ++number) {
    const std::string_view row = marks.substr(0, marks.find('/'));
    marks.remove_prefix(std::min(row.size() + 1, marks.size()));
    if (const auto length =
            row.size() - static_cast<std::size_t>(std::ranges::count_if(row, is_space));
        length != graph.row_length) {
      scanner.fail_at(static_cast<std::size_t>(row.data() - scanner.text().data()),
                      formatted("the rows do not fit the graph: row {} has {}, but {} has {} of {}",
                                number, counted(length, "mark"), graph.name,
                                counted(graph.size() / graph.row_length, "row"), graph.row_length));
    }
  }
}

void read_marks(const SimpleGraph& graph, GraphPosition& position, Scanner& scanner) {
  require_fitting_rows(graph, scanner);
  const bool has_two_colours = position.letter_of(Side::left) != position.letter_of(Side::right);
  for (unsigned vertex = 0; vertex < graph.size(); ++vertex, scanner.advance(1)) {
    scanner.accept(vertex == 0 ? "" : "/");
    const char letter =
        is_letter(scanner.peek()) ? static_cast<char>(scanner.peek() | 0x20) : scanner.peek();
    if (letter == '.') {
      continue;
    }
    const Side side = letter == 'x' ? Side::left : Side::right;
    if (letter != position.letter_of(side)) {
      scanner.fail_expecting(formatted("a mark for vertex {} ({}, . free)",
                                       graph.vertices[vertex].label,
                                       has_two_colours ? "x Left, o Right" : "x taken"));
    }
    if (const std::optional<unsigned> other = position.obstacle(vertex, side)) {
      scanner.fail_at(scanner.offset(),
                      formatted("the rules do not allow these marks on the neighbours {} and {}",
                                graph.vertices[*other].label, graph.vertices[vertex].label));
    }
    position.take(vertex, side);
  }
}

}  // namespace

Playable::Pointer read_chomp(Scanner& scanner) {
  std::vector<std::uint16_t> rows;
  require_no_repeated_rows(scanner);
  if (const Scanner start = scanner; !scanner.accept("[")) {
    const std::uint16_t count = read_chomp_side(scanner);
    if (scanner.accept(",")) {
      rows.assign(count, read_chomp_side(scanner));
    }
    if (scanner.peek() == ',' || (rows.empty() && scanner.peek() == ')')) {
      scanner.fail_at(start.offset(),
                      formatted("the lengths of rows go in square brackets, as in chomp([{}]); "
                                "without them, give the numbers of rows and columns",
                                excerpt(start.rest_of_call())));
    }
    if (rows.empty()) {
      scanner.fail_expecting("','");
    }
    return std::make_shared<const ChompBar>(std::move(rows));
  }
  do {
    scanner.skip_space();
    const std::size_t start = scanner.offset();
    // Positions of three rows are often written with empty ones, as in [5,3,0].
    const bool is_empty = !rows.empty() && leading_digits(scanner.rest()) == "0";
    scanner.advance(is_empty ? 1 : 0);
    rows.push_back(is_empty ? 0 : read_chomp_side(scanner));
    if (rows.size() > 1 && rows.back() > rows[rows.size() - 2]) {
      scanner.fail_at(start, formatted("row {} is longer than the row above it", rows.size()));
    }
    if (rows.size() > ChompBar::longest_side) {
      limits::refuse("the bar is too large", ChompBar::longest_side, "rows or columns");
    }
  } while (scanner.accept(","));
  scanner.expect("]");
  std::erase(rows, 0);
  return std::make_shared<const ChompBar>(std::move(rows));
}

Playable::Pointer read_graph_game(GraphGame game, Scanner& scanner) {
  const auto graph = std::make_shared<const SimpleGraph>(read_graph(scanner));
  auto position = std::make_shared<GraphPosition>(game, graph);
  if (scanner.accept(",")) {
    read_marks(*graph, *position, scanner);
  }
  return position;
}

}  // namespace cgtseq
