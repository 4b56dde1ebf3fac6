// edges = [item {"," item}]
// item = vertex {"-" vertex}
#include "cgtseq/formula/graphs.hpp"

#include <algorithm>

#include <charconv>
#include <map>

#include "cgtseq/rulesets/graphs/builder.hpp"
#include "cgtseq/rulesets/graphs/graph_file.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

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
  GraphBuilder builder;
  for (const auto& [from, to] : pairs) {
    if (from == to) {
      builder.add_vertex(std::to_string(from));
    } else {
      builder.add_edge(std::to_string(from), std::to_string(to));
    }
  }
  require_lone(pairs, scanner, first_item);
  scanner.expect(")");
  return builder.finish();
}

// If the marks of a graph that has rows are written in rows, the two must be the same.
void require_fitting_rows(const SimpleGraph& graph, const Scanner& scanner) {
  std::string_view marks = scanner.rest_of_call();
  marks = marks.substr(0, marks.find('"'));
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

void read_mark(const SimpleGraph& graph, unsigned vertex, GraphPosition& position,
               const Scanner& scanner) {
  const char letter =
      is_letter(scanner.peek()) ? static_cast<char>(scanner.peek() | 0x20) : scanner.peek();
  const Side side = letter == 'x' || letter == 'l' ? Side::left : Side::right;
  const auto label = [&graph](unsigned place) { return excerpt(graph.vertices[place].label); };
  if (letter == GraphPosition::tint_of(side)) {
    position.tint(vertex, side);
  } else if (letter == position.letter_of(side)) {
    if (const std::optional<unsigned> other = position.obstacle(vertex, side)) {
      scanner.fail_at(scanner.offset(),
                      formatted("the rules do not allow these marks on the neighbours {} and {}",
                                label(*other), label(vertex)));
    }
    position.take(vertex, side);
  } else if (letter != '.') {
    const bool has_two_colours = position.letter_of(Side::left) != position.letter_of(Side::right);
    scanner.fail_expecting(
        formatted("a mark for vertex {} ({}, . free, l or r free for that player alone)",
                  label(vertex), has_two_colours ? "x Left, o Right" : "x taken"));
  }
}

void read_all_marks(const SimpleGraph& graph, GraphPosition& position, Scanner& scanner) {
  require_fitting_rows(graph, scanner);
  for (unsigned vertex = 0; vertex < graph.size(); ++vertex, scanner.advance(1)) {
    scanner.accept(vertex == 0 ? "" : "/");
    read_mark(graph, vertex, position, scanner);
  }
}

}  // namespace

GraphPointer read_graph(Scanner scanner) {
  if (!scanner.accept("@")) {
    return std::make_shared<const SimpleGraph>(read_edges(scanner));
  }
  const std::string path(trim(scanner.rest_of_call()));
  try {
    return GraphFiles::graph_at(path);
  } catch (const Error& error) {
    scanner.fail_in_file(path, error);
  }
}

GraphPointer read_graph_code(Scanner scanner) {
  // A code may start with two backslashes, which are no comment here.
  const auto take = [&scanner](std::string_view sign) {
    scanner.advance(std::min(scanner.rest().find_first_not_of(" \t\r\n"), scanner.rest().size()));
    const bool is_next = scanner.rest().starts_with(sign);
    scanner.advance(is_next ? sign.size() : 0);
    return is_next;
  };
  const bool is_quoted = take("\"");
  static_cast<void>(take(">>graph6<<") || take(">>sparse6<<"));
  const std::size_t start = scanner.offset();
  scanner.advance(scanner.peek() == ':' || scanner.peek() == ';' || scanner.peek() == '&' ? 1 : 0);
  while (scanner.peek() >= '?' && scanner.peek() <= '~') {
    scanner.advance(1);
  }
  const std::string_view code = scanner.text_between(start, scanner.offset());
  if (code.empty() || (is_quoted && !scanner.accept("\"")) || !scanner.accept(")")) {
    scanner.fail_expecting(code.empty()
                               ? "a graph6 code, as in graph6(IheA@GUAo)"
                               : "the end of the graph6 code, whose characters run from ? to ~");
  }
  try {
    return std::make_shared<const SimpleGraph>(coded_graph(code));
  } catch (const InputError& error) {
    scanner.fail_at(start, error.what());
  }
}

SimpleGraph graph_of_list(const Value& list) {
  if (!list.is_list()) {
    list.refuse("a graph, or a list of pairs");
  }
  GraphBuilder builder;
  for (const Value& item : list.parts()) {
    // A list of letters, such as ["a","b"], is a text.
    if (!(item.is_list() || item.is_text()) || item.size() == 0 || item.size() > 2) {
      item.refuse("an edge such as [1,2], or a lone vertex such as [3]");
    }
    if (item.size() == 1) {
      builder.add_vertex(in_words(item.at(0)));
    } else {
      builder.add_edge(in_words(item.at(0)), in_words(item.at(1)));
    }
  }
  return builder.finish();
}

Value list_of_edges(const SimpleGraph& graph) {
  std::vector<Value> numbers;
  for (const std::uint64_t number : graph.numbers()) {
    numbers.emplace_back(Rational{Integer(number)}, false);
  }
  constexpr std::uint64_t bytes_of_pair = 200;
  Budget::require_room(graph.edges * bytes_of_pair);
  std::vector<Value> items;
  for (unsigned v = 0; v < graph.size(); ++v) {
    poll_cancelled();
    if (graph.vertices[v].neighbours.empty()) {
      items.emplace_back(std::vector{numbers[v]});
    }
    for (const unsigned other : graph.vertices[v].neighbours) {
      if (v < other) {
        items.emplace_back(std::vector{numbers[v], numbers[other]});
      }
    }
  }
  return Value(std::move(items));
}

void read_marks(const SimpleGraph& graph, GraphPosition& position, Scanner scanner) {
  const bool is_quoted = scanner.accept("\"");
  read_all_marks(graph, position, scanner);
  scanner.expect(is_quoted ? "\"" : "");
  scanner.expect(")");
}

void set_marks(const SimpleGraph& graph, GraphPosition& position, const Value& text) {
  const std::optional<std::string> marks = text.size() == 0 ? "" : unquoted(text);
  if (!marks ||
      marks->size() - static_cast<std::size_t>(std::ranges::count(*marks, '/')) != graph.size()) {
    text.refuse(formatted("a text of {}", counted(graph.size(), "mark")));
  }
  try {
    Scanner scanner(*marks);
    read_all_marks(graph, position, scanner);
  } catch (const InputError& error) {
    throw InputError({Cause::no_value, formatted("in {}, {}", text.brief(), error.what())});
  }
}

}  // namespace cgtseq
