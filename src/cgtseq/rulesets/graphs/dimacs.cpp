// A file of DIMACS has comments "c ...", then "p edge VERTICES EDGES", and then "e A B" for each
// edge. The vertices are numbered from 1. The PACE challenges leave out the "e".
#include <algorithm>
#include <array>

#include "cgtseq/rulesets/graphs/builder.hpp"
#include "cgtseq/rulesets/graphs/formats.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool starts_with_word(const GraphLine& line, char letter) {
  return (line.text[0] | 0x20) == letter && (line.text.size() == 1 || is_space(line.text[1]));
}

bool is_problem_line(const GraphLine& line) {
  const std::vector<std::string> words =
      starts_with_word(line, 'p') ? line.words() : std::vector<std::string>();
  return words.size() == 4 && all_digits(words[2]) && all_digits(words[3]);
}

std::uint64_t count_in(const std::string& word) {
  constexpr std::size_t most_digits = 18;
  return all_digits(word) && word.size() <= most_digits ? std::stoull(word) : UINT64_MAX;
}

}  // namespace

bool is_dimacs(std::span<const GraphLine> lines) {
  return std::ranges::any_of(lines, is_problem_line);
}

SimpleGraph dimacs_graph(std::span<const GraphLine> lines) {
  constexpr std::array kinds{"edge", "edges", "col", "tw", "td", "ds"};
  const GraphLine& problem = *std::ranges::find_if(lines, is_problem_line);
  const std::vector<std::string> sizes = problem.words();
  if (std::ranges::count(kinds, lower_case(sizes[1])) == 0) {
    problem.refuse("this kind of DIMACS problem is not a plain graph; expected 'p edge'");
  }
  const std::uint64_t vertices = count_in(sizes[2]);
  SimpleGraph::require_size(vertices);
  GraphBuilder builder;
  for (std::uint64_t vertex = 1; vertex <= vertices; ++vertex) {
    builder.add_vertex(std::to_string(vertex));
  }
  std::uint64_t listed = 0;
  for (const GraphLine& line : lines) {
    if (&line == &problem || (line.text[0] | 0x20) == 'c') {
      continue;
    }
    const std::vector<std::string> words = line.words();
    const std::span ends =
        std::span(words).subspan(!words.empty() && starts_with_word(line, 'e') ? 1 : 0);
    if (ends.size() != 2 || &line < &problem) {
      line.refuse("expected an edge such as 'e 1 2', after the one line that starts with p");
    }
    const std::uint64_t from = count_in(ends[0]);
    const std::uint64_t to = count_in(ends[1]);
    if (from == to || std::min(from, to) == 0 || std::max(from, to) > vertices) {
      line.refuse(formatted("an edge joins two different vertices from 1 to {}", vertices));
    }
    builder.add_edge(std::to_string(from), std::to_string(to));
    ++listed;
  }
  // Some files list each edge from both its ends, and count it either once or twice.
  SimpleGraph graph = builder.finish();
  if (const std::uint64_t stated = count_in(sizes[3]); stated != listed && stated != graph.edges) {
    problem.refuse(
        formatted("this line promises {}, but the file lists {}", counted(stated, "edge"), listed));
  }
  return graph;
}

}  // namespace cgtseq
