// Making and reading the lists of a formula.
#include "cgtseq/formula/exact.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t ticks_of_element = 8;

}  // namespace

void Exact::add_item(const Node& node) {
  const Value& value = top(1)[0];
  const std::span<const Value> added =
      node.kind == Node::Kind::items && !value.is_word() && value.is_list() ? value.elements()
                                                                            : std::span(&value, 1);
  reserve_within_budget(items_, added.size(), item_memory_);
  items_.insert(items_.end(), added.begin(), added.end());
  drop(1);
}

Value Exact::end_list(const Node& node, std::size_t first) {
  const std::span<const Value> items = std::span(items_).subspan(first);
  workspace_.ticks += ticks_of_element * items.size();
  Value result;
  if (node.kind == Node::Kind::list) {
    workspace_.ticks += 8 * Workspace::ticks_per_step;
    Budget::require_room(items.size_bytes());
    result = Value(std::vector(items.begin(), items.end()));
  } else {
    // The mex is at most the count. Every other number is marked in one spare place after that.
    const std::size_t spare = items.size() + 1;
    seen_.assign(spare + 1, 0);
    std::uint8_t* const seen = seen_.data();
    for (const Value& item : items) {
      if (!item.is_word()) {
        static_cast<void>(item.number());
      }
      seen[std::min<std::uint64_t>(static_cast<std::uint64_t>(item.word()), spare)] = 1;
    }
    result = std::ranges::find(seen_, 0) - seen_.begin();
  }
  items_.resize(first);
  return result;
}

Value Exact::of_list(ListOperation operation, std::span<const Value> operands) {
  const std::span<const Value> elements = operands[0].elements();
  if (operation == ListOperation::length) {
    return std::ssize(elements);
  }
  if (operation == ListOperation::element) {
    const Word index = operands[1].word();
    if (index < 1 || index > std::ssize(elements)) {
      throw InputError(
          {Cause::no_value, formatted("a list of {} has no element {}; the first is number 1",
                                      elements.size(), operands[1].brief())});
    }
    return elements[static_cast<std::size_t>(index - 1)];
  }
  if (elements.empty() && operation != ListOperation::sum) {
    throw InputError({Cause::no_value, "the list is empty"});
  }
  const Operation extreme = operation == ListOperation::least ? Operation::min : Operation::max;
  Value result = operation == ListOperation::sum ? Value() : elements[0];
  for (const Value& element : elements) {
    result = operate(operation == ListOperation::sum ? Operation::add : extreme, result, element);
  }
  return result;
}

}  // namespace cgtseq
