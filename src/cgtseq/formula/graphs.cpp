// written graph = "graph(" [item {"," item}] ")" | "graph6(" code ")"
// item = vertex {"-" vertex}
#include "cgtseq/formula/graphs.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::array<GraphFamily, 6> families{{{"path", path_graph},
                                               {"cycle", cycle_graph},
                                               {"complete", complete_graph},
                                               {"grid", nullptr, grid_graph},
                                               {"petersen", nullptr, petersen_graph},
                                               {"queens", queens_graph}}};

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
  scanner.skip_space();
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
  // A code may start with two backslashes, which are no comment here.
  const auto take = [&scanner](std::string_view sign) {
    scanner.advance(std::min(scanner.rest().find_first_not_of(" \t\r\n"), scanner.rest().size()));
    const bool is_next = scanner.rest().starts_with(sign);
    scanner.advance(is_next ? sign.size() : 0);
    return is_next;
  };
  const bool is_quoted = take("\"");
  take(">>graph6<<");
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
  try {
    return graph6_graph(code);
  } catch (const InputError& error) {
    scanner.fail_at(start, error.what());
  }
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

const GraphFamily* find_graph_family(std::string_view name) {
  const auto family = std::ranges::find(families, lower_case(name), &GraphFamily::name);
  return family != families.end() ? &*family : nullptr;
}

SimpleGraph read_written_graph(Scanner& scanner) {
  scanner.skip_space();
  const std::string name = lower_case(leading_name(scanner.rest()));
  if (name != "graph" && name != "graph6") {
    scanner.fail_expecting(
        "a graph: path(n), cycle(n), complete(n), grid(r,c), petersen(n,k), queens(n), "
        "graph(1-2,2-3) or graph6(CODE)");
  }
  scanner.advance(name.size());
  scanner.expect("(");
  SimpleGraph graph = name == "graph" ? read_edges(scanner) : read_graph6(scanner);
  scanner.expect(")");
  return graph;
}

Playable::Pointer read_graph_position(GraphGame game, SimpleGraph graph, Scanner& scanner,
                                      bool has_marks) {
  const auto shared = std::make_shared<const SimpleGraph>(std::move(graph));
  auto position = std::make_shared<GraphPosition>(game, shared);
  if (has_marks) {
    read_marks(*shared, *position, scanner);
    scanner.expect(")");
  }
  return position;
}

}  // namespace cgtseq
