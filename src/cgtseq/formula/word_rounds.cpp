// Runs the rounds of a loop as the lanes of a block.
//
// In a comprehension with several generators, the lanes belong to the outer one. Each short inner
// generator is gone through once, with its element as a column. So an inner list of three makes
// three passes over the block. Within one lane the passes come in the order of the comprehension,
// and so a stable sort of the items by lane gives the list. A mex needs no sorting.
#include <numeric>

#include "cgtseq/formula/words.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

std::optional<std::span<const Word>> Words::rounds(const Formula::Node& loop,
                                                   std::span<const Word> outer, Word first,
                                                   std::size_t count) try {
  const std::vector<Formula::Node>& nodes = workspace_.formula.nodes;
  give(outer.size() + 1);
  for (std::size_t i = 0; i < outer.size(); ++i) {
    given_[i].set_constant(outer[i], count);
  }
  given_[outer.size()].set_consecutive(first, count);
  const Formula::Node& body = nodes[loop.operands[2]];
  if (loop.fold != Fold::items ||
      (body.kind == Formula::Node::Kind::item && loop.operands.size() == 3)) {
    Column* const values =
        value_of(loop.fold == Fold::items ? body.operands[0] : loop.operands[2], outermost_);
    return values != nullptr ? std::optional(values->lanes()) : std::nullopt;
  }
  while (all_lanes_.size() < count) {
    all_lanes_.push_back(static_cast<std::uint32_t>(all_lanes_.size()));
  }
  const Lanes lanes{outermost_, std::span(all_lanes_).first(count)};
  std::span<const Word> found;
  if (body.kind != Formula::Node::Kind::item) {
    return in_order(loop, lanes) ? std::optional<std::span<const Word>>(ordered_items_)
                                 : std::nullopt;
  }
  const auto take = [&found](Column& items, const Lanes& /*lanes*/) {
    found = items.lanes();
    return true;
  };
  return in_round(loop, lanes, take) ? std::optional(found) : std::nullopt;
} catch (const Cancelled&) {
  throw;
} catch (const Error&) {
  return std::nullopt;
}

bool Words::in_order(const Formula::Node& loop, const Lanes& lanes) {
  constexpr std::size_t most_items = 1 << 17;
  items_.clear();
  item_lanes_.clear();
  const bool keeps_order = !feeds_mex_[loop.operands[2]];
  const auto take = [&](Column& items, const Lanes& where) {
    const std::span<const Word> words = items.lanes();
    items_.insert(items_.end(), words.begin(), words.end());
    if (keeps_order) {
      item_lanes_.insert(item_lanes_.end(), where.numbers.begin(), where.numbers.end());
    }
    return items_.size() <= most_items;
  };
  if (!in_round(loop, lanes, take)) {
    return false;
  }
  if (!keeps_order) {
    ordered_items_.swap(items_);
    return true;
  }
  std::vector<std::uint32_t> places(lanes.numbers.size() + 1);
  for (const std::uint32_t lane : item_lanes_) {
    ++places[lane + 1];
  }
  std::partial_sum(places.begin(), places.end(), places.begin());
  ordered_items_.resize(items_.size());
  for (std::size_t i = 0; i < items_.size(); ++i) {
    ordered_items_[places[item_lanes_[i]]++] = items_[i];
  }
  workspace_.ticks += 4 * items_.size();
  return true;
}

// Keeps the lanes that select() has chosen.
Words::Lanes Words::chosen_of(const Lanes& lanes, Scratch& scratch) {
  Variables variables = gather(lanes.variables, scratch);
  for (std::uint32_t& lane : scratch.lanes) {
    lane = lanes.numbers[lane];
  }
  return {std::move(variables), scratch.lanes};
}

// The last variable of the lanes is that of the loop.
bool Words::in_round(const Formula::Node& loop, const Lanes& lanes, const TakeItems& take) {
  workspace_.ticks += 4 * Workspace::ticks_per_step;
  workspace_.require_ticks(0);
  if (loop.operands.size() == 3) {
    return items_of(loop.operands[2], lanes, take);
  }
  Column* const tests = value_of(loop.operands[3], lanes.variables);
  if (tests == nullptr) {
    return false;
  }
  Scratch& scratch = scratch_[static_cast<std::size_t>(&loop - workspace_.formula.nodes.data())];
  select(tests->lanes(), true, scratch);
  return scratch.lanes.empty() || items_of(loop.operands[2], chosen_of(lanes, scratch), take);
}

bool Words::items_of(Formula::Place place, const Lanes& lanes, const TakeItems& take) {
  descend();
  const Formula::Node& node = workspace_.formula.nodes[place];
  // A list that is made by loops has their variables too, which this loop does not see.
  const auto round = [&](Column& element, const Lanes& where) {
    Lanes inner = where;
    inner.variables.resize(lanes.variables.size());
    inner.variables.push_back(&element);
    return in_round(node, inner, take);
  };
  switch (node.kind) {
    case Formula::Node::Kind::item: {
      Column* const items = value_of(node.operands[0], lanes.variables);
      return items != nullptr && take(*items, lanes);
    }
    case Formula::Node::Kind::list:
      return std::ranges::all_of(node.operands,
                                 [&](Formula::Place part) { return items_of(part, lanes, take); });
    case Formula::Node::Kind::list_loop:
      return items_of(node.operands[1], lanes, round);
    case Formula::Node::Kind::loop:
      return node.fold == Fold::items && items_of_range(node, lanes, round);
    case Formula::Node::Kind::call:
      return items_of_call(node, lanes, take);
    default:
      return false;
  }
}

// A long range is better run as a block of its own, so it is declined.
bool Words::items_of_range(const Formula::Node& loop, const Lanes& lanes, const TakeItems& take) {
  Column* const from = value_of(loop.operands[0], lanes.variables);
  Column* const to = from != nullptr ? value_of(loop.operands[1], lanes.variables) : nullptr;
  Column gaps;
  if (to == nullptr || apply_to_columns(Operation::subtract, *to, *from, gaps) == 0) {
    return false;
  }
  const auto [least_gap, most_gap] = std::ranges::minmax(gaps.lanes());
  if (most_gap >= std::min<Word>(64, std::ssize(lanes.numbers))) {
    return false;
  }
  Scratch scratch;
  Column step;
  Column reaches;
  Lanes with_start = lanes;
  with_start.variables.push_back(from);
  for (Word gap = 0; gap <= most_gap; ++gap) {
    Lanes some = with_start;
    if (gap > least_gap) {
      step.set_constant(gap, gaps.size());
      static_cast<void>(apply_to_columns(Operation::at_most, step, gaps, reaches));
      select(reaches.lanes(), true, scratch);
      some = chosen_of(with_start, scratch);
    }
    step.set_constant(gap, some.numbers.size());
    workspace_.ticks += 4 * gaps.size();
    if (apply_to_columns(Operation::add, *some.variables.back(), step, scratch.result) == 0 ||
        !take(scratch.result, some)) {
      return false;
    }
  }
  return true;
}

// The list must be known already, and the same in every lane.
bool Words::items_of_call(const Formula::Node& call, const Lanes& lanes, const TakeItems& take) {
  std::vector<Value> arguments;
  for (const Formula::Place operand : call.operands) {
    const Column* const argument = value_of(operand, lanes.variables);
    if (argument == nullptr || !argument->is_constant()) {
      return false;
    }
    arguments.emplace_back(argument->low());
  }
  const Value* const list = workspace_.memo(call.index).find_other(arguments);
  Column element;
  return list != nullptr && list->is_list() &&
         std::ranges::all_of(list->parts(), [&](const Value& value) {
           if (value.is_word()) {
             element.set_constant(value.word(), lanes.numbers.size());
           }
           return value.is_word() && take(element, lanes);
         });
}

}  // namespace cgtseq
