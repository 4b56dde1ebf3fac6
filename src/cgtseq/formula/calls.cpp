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
  constexpr std::uint64_t ticks_of_call = 128;
  const std::span<const Value> arguments = top(instruction.operand);
  const Memo& memo = workspace_.formula.recollection->memo(instruction.node->index);
  if (std::ranges::all_of(arguments, &Value::is_word)) {
    if (const Word known =
            memo.find_word([arguments](std::size_t i) { return arguments[i].word(); });
        known != no_word) {
      replace(arguments.size(), known);
      return &instruction + 1;
    }
  }
  workspace_.ticks += ticks_of_call;
  if (const Value* const known = memo.find_other(arguments)) {
    replace(arguments.size(), *known);
    return &instruction + 1;
  }
  workspace_.require_ticks(0);
  make_room_for_call();
  frames_.push_back({&instruction, size_ - instruction.operand});
  require_no_cycle();
  return &program_.instructions[program_.entries[instruction.node->index]];
}

void Exact::make_room_for_call() {
  if (size_ + program_.most_values > stack_.size()) {
    reserve_within_budget(stack_, program_.most_values, stack_memory_);
    stack_.resize(stack_.size() + program_.most_values);
  }
  reserve_within_budget(frames_, 1, frame_memory_);
}

const Instruction* Exact::finish_call() {
  const Frame frame = frames_.back();
  workspace_.formula.recollection->memo(frame.call->node->index)
      .store(arguments_of(frame), top(1)[0]);
  replace(size_ - frame.base, top(1)[0]);
  frames_.pop_back();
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
    return !argument.is_list() &&
           (!argument.number().is_integer() || argument.number().numerator < -100);
  };
  return frames_.size() > very_deep &&
         (std::ranges::none_of(workspace_.formula.nodes, may_end_calls) ||
          std::ranges::any_of(arguments_of(frames_.back()), is_astray));
}

std::span<const Value> Exact::arguments_of(const Frame& frame) const {
  return std::span(stack_).subspan(frame.base, frame.call->operand);
}

std::string Exact::described(const Frame& frame) const {
  return formatted("{}({})", excerpt(workspace_.formula.definitions[frame.call->node->index].name),
                   brief_list(arguments_of(frame)));
}

}  // namespace cgtseq
