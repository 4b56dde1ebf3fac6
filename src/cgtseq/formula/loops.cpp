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
  const std::span<Value> slots = top(Program::loop_slots);
  const Value& first = slots[Program::variable];
  Value& source = slots[Program::source];
  if (loop.kind == Node::Kind::list_loop) {
    static_cast<void>(source.elements());
    return;
  }
  // No budget allows this many rounds.
  constexpr Word endless = Word{1} << 62;
  Word gap =
      first.is_word() && source.is_word() ? word::sum(source.word(), -first.word()) : no_word;
  if (gap == no_word) {
    gap = std::clamp<Signed>(source.number().integer() - first.number().integer(), -1, endless)
              .to_int64()
              .value();
  }
  source = loop.fold == Fold::first ? endless : std::clamp<Word>(gap, -1, endless) + 1;
  workspace_.require_ticks(
      loop.fold == Fold::first ? 0 : Wide{word::magnitude(source.word())} * least_ticks_of_round);
}

bool Exact::next_round(const Node& loop, const Program::Loop& place) {
  const std::span<Value> slots = top(Program::loop_slots);
  const auto rounds = static_cast<std::uint64_t>(slots[Program::rounds].word());
  workspace_.require_ticks(0);
  if (loop.kind == Node::Kind::list_loop) {
    const std::span<const Value> elements = slots[Program::source].elements();
    slots[Program::variable] = rounds < elements.size() ? elements[rounds] : Value();
    return rounds < elements.size();
  }
  if (std::has_single_bit(rounds + 1) && !run_in_words(loop, place)) {
    return false;
  }
  return slots[Program::source].word() != 0;
}

bool Exact::run_in_words(const Node& loop, const Program::Loop& place) {
  constexpr Word fewest = 8;
  const std::span<Value> slots = top(Program::loop_slots);
  Value& variable = slots[Program::variable];
  const bool is_search = loop.fold == Fold::first;
  Value& left = slots[Program::source];
  // A search may end at any round, so its blocks start small.
  Word block = is_search ? slots[Program::rounds].word() + 1 : left.word();
  if (!variable.is_word() || block < fewest || !words_.can_run(loop)) {
    return true;
  }
  outer_words_.clear();
  for (const std::uint32_t outer : place.variables) {
    if (outer_words_.emplace_back(stack_[base() + outer].word()) == no_word) {
      return true;
    }
  }
  for (; left.word() != 0; block *= 2) {
    workspace_.require_ticks(0);
    block = std::min({block, left.word(), static_cast<Word>(words_.most_lanes())});
    const Word end = word::sum(variable.word(), block);
    const auto words =
        end == no_word ? std::nullopt
                       : words_.rounds(loop, outer_words_, variable.word(), word::magnitude(block));
    if (!words) {
      break;
    }
    if (!fold_words(loop, *words)) {
      return false;
    }
    variable.set_word(end);
    left.set_word(left.word() - block);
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
  // The words are combined while they fit, and those results next, to spare the work on a long
  // total.
  const Operation operation = loop.fold == Fold::sum ? Operation::add : Operation::multiply;
  Word part = loop.fold == Fold::sum ? 0 : 1;
  Value block = part;
  for (const Word word : words) {
    const Word next = loop.fold == Fold::sum ? word::sum(part, word) : word::product(part, word);
    if (next == no_word) {
      block = operate(operation, block, part);
    }
    part = next == no_word ? word : next;
  }
  total = operate(operation, total, operate(operation, block, part));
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
    Value& variable = slots[Program::variable];
    const Word next = variable.is_word() ? word::sum(variable.word(), 1) : no_word;
    variable =
        next != no_word ? Value(next) : Value({variable.number().numerator + 1}, counts_memory_);
    slots[Program::source].set_word(slots[Program::source].word() - 1);
  }
}

}  // namespace cgtseq
