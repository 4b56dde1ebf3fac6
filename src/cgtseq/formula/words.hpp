// A formula over a block of n at once, in machine words, so that the cost of interpreting it is
// shared by a thousand terms. It gives just what Exact would, or declines.
//
// A branch is evaluated only on the lanes that take it, which are gathered into a shorter block,
// and a sum lays its rounds out as the lanes of further blocks. So no work of any size is done that
// Exact would leave alone. Only branches of bare arithmetic are tried on all lanes, and blended.
#pragma once

#include "cgtseq/formula/column.hpp"
#include "cgtseq/formula/exact.hpp"

namespace cgtseq {

class Words {
 public:
  explicit Words(Workspace& workspace);

  /// The most lanes of a block: few enough for the cache.
  [[nodiscard]] std::size_t most_lanes() const { return most_lanes_; }

  /// Valid until the next call; empty if it declines. The last n is below 2^63.
  [[nodiscard]] std::span<const std::int64_t> from(std::int64_t first, std::size_t count,
                                                   Formula::Place part);

 private:
  using Variables = std::vector<Column*>;

  struct Scratch {
    Column result;
    std::vector<Column> variables;     // for a branch, or the body of a sum
    std::vector<std::uint32_t> lanes;  // from which those come
  };

  // Null, or false, if it declines.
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
