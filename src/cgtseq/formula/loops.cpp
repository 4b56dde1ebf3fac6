// Running the loops of a formula: sums, products, searches and comprehensions.
//
// The rounds of a loop over a range go to Words in blocks. If it declines, as when a definition has
// no value there yet, some rounds are done one at a time. Their number doubles with each refusal.
#include <bit>

#include "cgtseq/formula/exact.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t least_ticks_of_round = 16;

}  // namespace

void Exact::begin_loop(const Node& loop) {
  const std::span<const Value> slots = top(Program::loop_slots);
  const Value& first = slots[Program::variable];
  const Value& last = slots[Program::bound];
  if (loop.kind == Node::Kind::list_loop) {
    static_cast<void>(last.elements());
    return;
  }
  std::uint64_t gap = 0;
  if (first.is_word() && last.is_word()) {
    gap = static_cast<std::uint64_t>(std::max(first.word(), last.word())) -
          static_cast<std::uint64_t>(first.word());
  } else {
    const Signed difference = last.number().integer() - first.number().integer();
    gap = std::clamp<Signed>(difference, 0, UINT64_MAX).magnitude().low_word();
  }
  workspace_.require_ticks(loop.fold == Fold::first ? 0 : Wide{gap} * least_ticks_of_round);
}

bool Exact::next_round(const Node& loop, const Program::Loop& place) {
  const std::span<Value> slots = top(Program::loop_slots);
  const auto rounds = static_cast<std::uint64_t>(slots[Program::rounds].word());
  workspace_.require_ticks(0);
  if (loop.kind == Node::Kind::list_loop) {
    const std::span<const Value> elements = slots[Program::bound].elements();
    slots[Program::variable] = rounds < elements.size() ? elements[rounds] : Value();
    return rounds < elements.size();
  }
  if (std::has_single_bit(rounds + 1) && !run_in_words(loop, place)) {
    return false;
  }
  return loop.fold == Fold::first ||
         operate(Operation::at_most, slots[Program::variable], slots[Program::bound]).word() == 1;
}

bool Exact::run_in_words(const Node& loop, const Program::Loop& place) {
  constexpr Word fewest = 8;
  const std::span<Value> slots = top(Program::loop_slots);
  Value& variable = slots[Program::variable];
  const bool is_search = loop.fold == Fold::first;
  const Word last = is_search ? INT64_MAX : slots[Program::bound].word();
  // A search may end at any round, so its blocks start small.
  Word block = is_search ? slots[Program::rounds].word() + 1 : INT64_MAX;
  if (!variable.is_word() || last < INT64_MIN / 2 || last - fewest + 1 < variable.word() ||
      block < fewest || !words_.can_run(loop)) {
    return true;
  }
  outer_words_.clear();
  for (const std::uint32_t outer : place.variables) {
    if (outer_words_.emplace_back(stack_[base() + outer].word()) == no_word) {
      return true;
    }
  }
  const Word end = std::min(last, INT64_MAX - 1) + 1;
  for (; variable.word() < end; block *= 2) {
    workspace_.require_ticks(0);
    block = std::min(block, static_cast<Word>(words_.most_lanes()));
    const Word first = variable.word();
    const Word count = first < end - block ? block : end - first;
    const auto words = words_.rounds(loop, outer_words_, first, static_cast<std::size_t>(count));
    if (!words) {
      break;
    }
    if (!fold_words(loop, *words)) {
      return false;
    }
    variable.set_word(first + count);
  }
  return true;
}

bool Exact::fold_words(const Node& loop, std::span<const Word> words) {
  const std::span<Value> slots = top(Program::loop_slots);
  Value& total = slots[Program::total];
  workspace_.ticks += least_ticks_of_round * words.size();
  if (loop.fold == Fold::first) {
    const auto found = std::ranges::find_if(words, [](Word word) { return word != 0; });
    total = slots[Program::variable].word() + (found - words.begin());
    return found == words.end();
  }
  if (loop.fold == Fold::items) {
    reserve_within_budget(items_, words.size(), item_memory_);
    items_.insert(items_.end(), words.begin(), words.end());
    return true;
  }
  // The words are combined among themselves while they fit, to spare the work on a long total.
  const Operation operation = loop.fold == Fold::sum ? Operation::add : Operation::multiply;
  Word part = loop.fold == Fold::sum ? 0 : 1;
  for (const Word word : words) {
    const Word next = loop.fold == Fold::sum ? word::sum(part, word) : word::product(part, word);
    if (next == no_word) {
      total = operate(operation, total, part);
    }
    part = next == no_word ? word : next;
  }
  total = operate(operation, total, part);
  return true;
}

bool Exact::fold(const Node& loop) {
  const std::span<Value> slots = top(Program::loop_slots + 1);
  Value& total = slots[Program::total];
  if (loop.fold == Fold::first) {
    total = slots[Program::variable];
    return take_zero();
  }
  total =
      operate(loop.fold == Fold::sum ? Operation::add : Operation::multiply, total, slots.back());
  drop(1);
  return true;
}

void Exact::advance(const Node& loop) {
  const std::span<Value> slots = top(Program::loop_slots);
  slots[Program::rounds].set_word(slots[Program::rounds].word() + 1);
  if (loop.kind == Node::Kind::loop) {
    slots[Program::variable] = operate(Operation::add, slots[Program::variable], 1);
  }
}

}  // namespace cgtseq
