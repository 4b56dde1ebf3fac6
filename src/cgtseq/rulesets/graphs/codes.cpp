// In graph6 and sparse6, each character from ? to ~ holds six bits. The first gives the number of
// vertices, or else is ~ and that number is in the next three. McKay's formats.txt defines both.
#include <algorithm>
#include <bit>

#include "cgtseq/rulesets/graphs/formats.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_six_bits(char c) { return c >= '?' && c <= '~'; }

class CodeBits {
 public:
  explicit CodeBits(std::string_view code) : code_(code) {}

  [[nodiscard]] std::size_t left() const { return (6 * code_.size()) - next_; }
  std::uint64_t take(std::size_t count) {
    if (count > left()) {
      throw InputError("the code is too short to give the number of vertices");
    }
    std::uint64_t value = 0;
    for (const std::size_t end = next_ + count; next_ < end; ++next_) {
      value =
          (2 * value) + ((static_cast<unsigned>(code_[next_ / 6] - '?') >> (5 - (next_ % 6))) % 2);
    }
    return value;
  }

 private:
  std::string_view code_;
  std::size_t next_ = 0;
};

// The bits are the upper triangle of the adjacency matrix, column by column.
std::vector<SimpleGraph::Edge> dense_edges(CodeBits& bits, std::uint64_t n, std::size_t length) {
  const std::uint64_t pairs = n * (n - 1) / 2;
  if (const std::uint64_t wanted = length - (bits.left() / 6) + ((pairs + 5) / 6);
      length != wanted) {
    throw InputError(formatted("a graph6 code for {} {} has {}, but this has {}", n,
                               n == 1 ? "vertex" : "vertices", counted(wanted, "character"),
                               length));
  }
  std::vector<SimpleGraph::Edge> edges;
  for (std::uint64_t to = 0; to < n; ++to) {
    for (std::uint64_t from = 0; from < to; ++from) {
      if (bits.take(1) != 0) {
        edges.emplace_back(from, to);
      }
    }
  }
  if (bits.take(bits.left()) != 0) {
    throw InputError("the last character of the graph6 code has bits that stand for no edge");
  }
  return edges;
}

// Each item is a bit that moves on to the next vertex, and then a vertex. If that is a later one it
// is jumped to, and otherwise it is joined to the present one. Less than a character is padding.
std::vector<SimpleGraph::Edge> sparse_edges(CodeBits& bits, std::uint64_t n) {
  const auto width = static_cast<std::size_t>(std::bit_width(std::max<std::uint64_t>(n, 1) - 1));
  std::vector<SimpleGraph::Edge> edges;
  for (std::uint64_t present = 0; bits.left() > width;) {
    const bool may_be_padding = bits.left() < 6;
    present += bits.take(1);
    const std::uint64_t other = bits.take(width);
    if (std::max(other, present) >= n) {
      if (!may_be_padding) {
        throw InputError("the sparse6 code goes on past its last vertex");
      }
      break;
    }
    if (other == present) {
      throw InputError("the sparse6 code has an edge that joins a vertex to itself");
    }
    if (other < present) {
      edges.emplace_back(other, present);
    }
    present = std::max(present, other);
  }
  return edges;
}

}  // namespace

bool looks_like_code(std::string_view word) {
  if (word.starts_with(">>")) {
    return true;
  }
  word.remove_prefix(word.find_first_of(":;&") == 0 ? 1 : 0);
  return !word.empty() && std::ranges::all_of(word, is_six_bits);
}

SimpleGraph coded_graph(std::string_view code) {
  static_cast<void>(consume(code, ">>graph6<<") || consume(code, ">>sparse6<<"));
  const std::string name = formatted("graph6({})", code);
  if (code.starts_with('&') || code.starts_with(">>digraph6")) {
    throw InputError("this is digraph6, and the games are played on graphs with no directions");
  }
  if (code.starts_with(';')) {
    throw InputError("this is incremental sparse6; nauty's copyg -g turns it into graph6");
  }
  const bool is_sparse = consume(code, ":");
  if (!std::ranges::all_of(code, is_six_bits)) {
    throw InputError("expected a code of graph6 or sparse6, whose characters run from ? to ~");
  }
  CodeBits bits(code);
  std::uint64_t n = bits.take(6);
  n = n == 63 ? bits.take(18) : n;
  SimpleGraph::require_size(n);
  Budget::require_room(100 * code.size());
  return numbered_graph(name, n,
                        is_sparse ? sparse_edges(bits, n) : dense_edges(bits, n, code.size()));
}

}  // namespace cgtseq
