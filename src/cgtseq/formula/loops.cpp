// Running the long ranges of a formula: in sums, products, searches and comprehensions.
//
// The rounds go to Words in blocks. If it declines, as when a definition has no value there yet, a
// burst of rounds is done one at a time. Their number doubles with each refusal.
#include <bit>

#include "cgtseq/formula/exact.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t least_ticks_of_round = 16;
constexpr Word fewest_in_block = 16;

}  // namespace

bool Exact::begin_range(const Instruction& instruction, Value* own) {
  // No budget allows this many rounds.
  constexpr Word endless = Word{1} << 62;
  const Value& first = own[Program::variable];
  Value& rest = own[Program::rest];
  Word gap =
      first.is_word() && rest.is_word() ? word::sum(rest.as_word(), -first.as_word()) : no_word;
  if (gap == no_word) {
    gap = std::clamp<Signed>(rest.number().integer() - first.number().integer(), -1, endless)
              .to_int64()
              .value();
  }
  const bool is_search = instruction.node->fold == Fold::first;
  rest = is_search ? endless : std::clamp<Word>(gap, -1, endless) + 1;
  own[Program::done] = 0;
  workspace_.require_ticks(
      is_search ? 0 : Wide{word::magnitude(rest.as_word())} * least_ticks_of_round);
  return begin_burst(instruction, own);
}

bool Exact::next_in_range(const Instruction& instruction, Value* own) {
  own[Program::variable] = operate(Operation::add, own[Program::variable], 1);
  workspace_.require_ticks(0);
  return begin_burst(instruction, own);
}

bool Exact::begin_burst(const Instruction& instruction, Value* own) {
  constexpr std::uint64_t longest_burst = 1024;
  const Node& loop = *instruction.node;
  const Program::Loop& place = program_.loops[word::magnitude(instruction.b)];
  const std::uint64_t done = word::magnitude(own[Program::done].as_word());
  const bool tries_words = place.is_arithmetic && words().can_run(loop);
  if (tries_words && std::has_single_bit(done + 1) && !run_in_words(loop, place, own)) {
    return false;
  }
  const std::uint64_t until_next_try =
      std::bit_ceil(
          std::max<std::uint64_t>(done + 2, loop.fold == Fold::first ? fewest_in_block : 0)) -
      1 - done;
  Word burst =
      std::min(own[Program::rest].as_word(),
               word::of(std::min(longest_burst, tries_words ? until_next_try : longest_burst)));
  if (!own[Program::variable].is_word() ||
      word::sum(own[Program::variable].as_word(), burst) == no_word) {
    burst = std::min<Word>(burst, 1);
  }
  own[Program::burst] = burst;
  own[Program::rest] = own[Program::rest].as_word() - burst;
  own[Program::done] = word::of(done) + burst;
  return burst != 0;
}

bool Exact::run_in_words(const Node& loop, const Program::Loop& place, Value* own) {
  Value* const frame = stack_.data() + base();
  Value& variable = own[Program::variable];
  Value& rest = own[Program::rest];
  // A search may end at any round, so its blocks start small.
  Word block = loop.fold == Fold::first ? own[Program::done].as_word() + 1 : rest.as_word();
  if (!variable.is_word() || block < fewest_in_block) {
    return true;
  }
  outer_words_.clear();
  for (const Register outer : place.variables) {
    const Value& value = (outer < 0 ? outermost().data() : frame)[outer];
    if (outer_words_.emplace_back(value.word()) == no_word) {
      return true;
    }
  }
  for (; rest.as_word() != 0; block *= 2) {
    workspace_.require_ticks(0);
    block = std::min({block, rest.as_word(), static_cast<Word>(words().most_lanes())});
    const Word end = word::sum(variable.as_word(), block);
    const auto found = end == no_word ? std::nullopt
                                      : words().rounds(loop, outer_words_, variable.as_word(),
                                                       word::magnitude(block));
    if (!found) {
      break;
    }
    if (!fold_words(loop, *found, frame[place.total], variable)) {
      return false;
    }
    variable = end;
    rest = rest.as_word() - block;
  }
  return true;
}

bool Exact::fold_words(const Node& loop, std::span<const Word> words, Value& total,
                       Value& variable) {
  workspace_.ticks += least_ticks_of_round * words.size();
  if (loop.fold == Fold::first) {
    const auto found = std::ranges::find_if(words, [](Word word) { return word != 0; });
    variable = variable.as_word() + (found - words.begin());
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

}  // namespace cgtseq
