// Evaluates a formula for a whole block of n at once, in machine words. The cost of interpreting
// the formula is then shared by a thousand terms. It gives exactly what Exact would, or else it
// declines.
//
// A branch of an `if` is evaluated only in the lanes that take it, which are gathered into a
// shorter block. A sum lays out its rounds as the lanes of further blocks. So no large piece of
// work is done that Exact would skip. Only branches of plain arithmetic are evaluated in all lanes,
// and then blended. A recursive definition is never run here: its values are only looked up.
#pragma once

#include "cgtseq/formula/column.hpp"
#include "cgtseq/formula/workspace.hpp"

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

  /// Whether it is worth asking for the rounds of this loop over a range.
  [[nodiscard]] bool can_run(const Formula::Node& loop) const {
    return loop.fold != Fold::first || is_quick_[loop.operands[2]];
  }
  /// The values of the loop's body in those of these rounds that pass its test, given the variables
  /// around it. They are valid until the next call. There is no result if it declines.
  [[nodiscard]] std::optional<std::span<const Word>> rounds(const Formula::Node& loop,
                                                            std::span<const Word> outer, Word first,
                                                            std::size_t count);

 private:
  using Variables = std::vector<Column*>;

  struct Scratch {
    Column result;
    std::vector<Column> variables;     // for a branch, or the body of a sum
    std::vector<std::uint32_t> lanes;  // from which those come
    Variables arguments;               // of a definition
  };

  /// Some of a block's lanes, with the variables there and the number of each lane in the block.
  struct Lanes {
    Variables variables;
    std::span<const std::uint32_t> numbers;
  };
  /// Takes one item of a list in each of the lanes. It returns false to decline.
  using TakeItems = std::function<bool(Column& items, const Lanes& lanes)>;

  void appraise(std::size_t place);
  void give(std::size_t variables);

  // These are in word_rounds.cpp, and return false when they decline.
  bool in_round(const Formula::Node& loop, const Lanes& lanes, const TakeItems& take);
  bool items_of(Formula::Place place, const Lanes& lanes, const TakeItems& take);
  bool items_of_range(const Formula::Node& loop, const Lanes& lanes, const TakeItems& take);
  bool items_of_call(const Formula::Node& call, const Lanes& lanes, const TakeItems& take);
  bool in_order(const Formula::Node& loop, const Lanes& lanes);
  static Lanes chosen_of(const Lanes& lanes, Scratch& scratch);

  // These return null or false when they decline.
  Column* value_of(Formula::Place place, const Variables& variables);
  Column* choose(const Formula::Node& node, const Variables& variables, Scratch& scratch);
  bool blend(const Formula::Node& node, const Variables& variables, Column& condition,
             Column& result);
  bool sum(const Formula::Node& node, const Variables& variables, Scratch& scratch);
  bool terms(const Formula::Node& node, Column& argument, Column& result);
  bool call(const Formula::Node& node, Column& a, Column& b, Column& result);
  bool call_definition(const Formula::Node& node, const Variables& variables, Scratch& scratch);
  bool recall(const Memo& memo, Scratch& scratch);
  static void select(std::span<const Word> tests, bool holds, Scratch& scratch);
  static Variables gather(const Variables& variables, Scratch& scratch);

  Workspace& workspace_;
  std::size_t most_lanes_;
  std::vector<Scratch> scratch_;  // by node
  std::vector<bool> is_light_;    // by node: it cannot throw, and costs next to nothing
  std::vector<bool> is_quick_;    // by node: it costs little, even in a lane that is not needed
  std::vector<bool> feeds_mex_;   // by node: the order of the items that it adds does not matter
  /// The columns that the caller gives, and the list of them.
  std::vector<Column> given_;
  Variables outermost_;
  std::vector<const Word*> argument_lanes_;
  /// The numbers 0, 1, 2 and so on, for the lanes of a whole block.
  std::vector<std::uint32_t> all_lanes_;
  /// The items of nested loops as they come, the lane of each, and the items in their proper order.
  std::vector<Word> items_;
  std::vector<std::uint32_t> item_lanes_;
  std::vector<Word> ordered_items_;
};

}  // namespace cgtseq
