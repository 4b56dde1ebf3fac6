// Calling the definitions of a formula.
//
// A value that needs itself sends the calls round the same cycle for ever. Brent's method notices
// that with no marks in the tables: each call is compared with the last one whose depth is a power
// of 2.
#include <bit>

#include "cgtseq/formula/exact.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

const Instruction* Exact::call(const Instruction& instruction) {
  constexpr std::uint64_t ticks_of_call = 32;
  const std::span<Value> own = std::span(stack_).subspan(base());
  const std::span<const Value> arguments =
      own.subspan(word::magnitude(instruction.a), word::magnitude(instruction.b));
  Value& result = own[word::magnitude(instruction.to)];
  if (const Memo& memo = workspace_.memo(instruction.node->index); !memo.empty()) {
    const Word word =
        std::ranges::all_of(arguments, &Value::is_word)
            ? memo.find_word([arguments](std::size_t i) { return arguments[i].as_word(); })
            : no_word;
    workspace_.ticks += word != no_word ? ticks_of_call / 2 : 4 * ticks_of_call;
    if (word != no_word) {
      result.set_word(word);
      return &instruction + 1;
    }
    if (const Value* const known = memo.find_other(arguments)) {
      result = *known;
      return &instruction + 1;
    }
  }
  workspace_.ticks += ticks_of_call;
  workspace_.require_ticks(0);
  std::uint32_t loose_bytes = 0;
  for (const Value& value : own.first(word::magnitude(instruction.a + instruction.b))) {
    loose_bytes += value.loose_bytes();
  }
  hold_loose(loose_bytes);
  const std::size_t first = base() + word::magnitude(instruction.a);
  make_room_for_call(first);
  frames_.push_back(
      {&instruction, workspace_.ticks, static_cast<std::uint32_t>(first), loose_bytes});
  require_no_cycle();
  return &program_.instructions[program_.entries[instruction.node->index]];
}

void Exact::make_room_for_call(std::size_t first) {
  const std::size_t end = first + program_.most_registers;
  if (end > stack_.size()) {
    if (end > UINT32_MAX) {
      limits::refuse_as("the calls are nested too deeply: the limit is 2^32 values", "2^32");
    }
    reserve_within_budget(stack_, program_.most_registers, stack_memory_);
    stack_.resize(stack_.size() + program_.most_registers);
  }
  registers_used_ = std::max(registers_used_, end);
  reserve_within_budget(frames_, 1, frame_memory_);
}

const Instruction* Exact::finish_call(const Value& result) {
  const Frame frame = frames_.back();
  workspace_.remember(frame.call->node->index, arguments_of(frame), result,
                      workspace_.ticks - frame.first_tick);
  loose_bytes_ -= frame.loose_bytes;
  frames_.pop_back();
  Value kept = result;
  // Otherwise a deep recursion would leave a result behind at every level.
  if (frames_.size() > 16 && !kept.is_word()) {
    std::ranges::fill(std::span(stack_).subspan(frame.base, program_.most_registers), Value());
  }
  stack_[base() + word::magnitude(frame.call->to)] = std::move(kept);
  return frame.call + 1;
}

void Exact::require_no_cycle() const {
  const auto are_same = [this](const Frame& a, const Frame& b) {
    return a.call->node->index == b.call->node->index &&
           std::ranges::equal(arguments_of(a), arguments_of(b));
  };
  const std::size_t last = frames_.size() - 1;
  if (last == 0 || !are_same(frames_[std::bit_floor(last) - 1], frames_[last])) {
    return;
  }
  const std::size_t period = last + 1 - std::bit_floor(last);
  std::size_t first = 0;
  while (!are_same(frames_[first], frames_[first + period])) {
    ++first;
  }
  throw InputError(
      {.cause = Cause::cycle,
       .text = formatted("{} needs its own value{}", described(frames_[first]),
                         period == 1 ? formatted("; {}", first_term_advice)
                                     : formatted(", by way of {}", described(frames_[first + 1]))),
       .values = {{"moves", std::to_string(period)}, {"position", described(frames_[first])}}});
}

// Deep calls are taken to be endless if nothing in the formula could end them, or if they have gone
// past the numbers 0, 1, 2 and so on.
bool Exact::lacks_first_term() const {
  const auto may_end_calls = [](const Node& node) {
    return node.kind == Node::Kind::choice || node.kind == Node::Kind::loop ||
           node.kind == Node::Kind::list_loop;
  };
  const auto is_astray = [](const Value& argument) {
    return argument.is_number() &&
           (!argument.number().is_integer() || argument.number().numerator < -100);
  };
  return frames_.size() > very_deep &&
         (std::ranges::none_of(workspace_.formula.nodes, may_end_calls) ||
          std::ranges::any_of(arguments_of(frames_.back()), is_astray));
}

std::span<const Value> Exact::arguments_of(const Frame& frame) const {
  return std::span(stack_).subspan(frame.base, word::magnitude(frame.call->b));
}

std::string Exact::described(const Frame& frame) const {
  return formatted("{}({})", excerpt(workspace_.formula.definitions[frame.call->node->index].name),
                   brief_list(arguments_of(frame)));
}

}  // namespace cgtseq
