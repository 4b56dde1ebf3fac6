// Evaluates a formula for a whole block of n at once, in machine words. The cost of interpreting
// the formula is then shared by a thousand terms. It gives exactly what Exact would, or else it
// declines.
//
// A branch of an `if` is evaluated only in the lanes that take it, which are gathered into a
// shorter block. A sum lays out its rounds as the lanes of further blocks. So no large piece of
// work is done that Exact would skip. Only branches of plain arithmetic are evaluated in all lanes,
// and then blended.
#pragma once

#include "cgtseq/formula/column.hpp"
#include "cgtseq/formula/exact.hpp"

namespace cgtseq {

class Words {
 public:
  explicit Words(Workspace& workspace);

  /// The most lanes that a block may have. It is small enough for the columns to stay in the cache.
  [[nodiscard]] std::size_t most_lanes() const { return most_lanes_; }

  /// The values from `first` on, which are valid until the next call. The result is empty if it
  /// declines. The last n must be below 2^63.
  [[nodiscard]] std::span<const std::int64_t> from(std::int64_t first, std::size_t count,
                                                   Formula::Place part);

 private:
  using Variables = std::vector<Column*>;

  struct Scratch {
    Column result;
    std::vector<Column> variables;     // for a branch, or the body of a sum
    std::vector<std::uint32_t> lanes;  // from which those come
  };

  // These return null or false when they decline.
  Column* value_of(Formula::Place place, const Variables& variables);
  Column* choose(const Formula::Node& node, const Variables& variables, Scratch& scratch);
  bool blend(const Formula::Node& node, const Variables& variables, Column& condition,
             Column& result);
  bool sum(const Formula::Node& node, const Variables& variables, Scratch& scratch);
  bool terms(const Formula::Node& node, Column& argument, Column& result);
  bool call(const Formula::Node& node, Column& a, Column& b, Column& result);
  static Variables gather(const Variables& variables, Scratch& scratch);

  Workspace& workspace_;
  std::size_t most_lanes_;
  std::vector<Scratch> scratch_;  // by node
  std::vector<bool> is_light_;    // by node: it cannot throw, and costs next to nothing
  Column n_;
  Variables outermost_{&n_};
};

}  // namespace cgtseq
