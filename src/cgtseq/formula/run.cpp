// The machine's loop. It deals with words and short texts itself, and leaves all else to Exact.
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/formula/list_functions.hpp"

namespace cgtseq {

/// The state that the loop keeps in the processor's registers. The constants lie just before the
/// registers of the outermost call, so in that call an operand is found more quickly.
template <bool is_outermost>
class Exact::Runner {
 public:
  explicit Runner(Exact& exact) : exact_(exact), first_(exact.program_.instructions.data()) {
    find_frame();
  }

  /// Returns the result at the outermost `finish`, or null if the other kind of Runner must go on.
  /// `next` stays one past the instruction that is at work.
  [[gnu::always_inline]] const Value* run(const Instruction*& next) {
    using Code = Instruction::Code;
    for (;; ++executed_) {
      const Instruction& step = *next++;
      switch (step.code) {
          // clang-format off
        case Code::move:             frame_[step.to] = in(step.a); break;
        case Code::add:              arithmetic(step, Operation::add); break;
        case Code::subtract:         arithmetic(step, Operation::subtract); break;
        case Code::operation:        arithmetic(step, step.node->operation); break;
        case Code::element:          element(step); break;
        case Code::slice:            slice(step); break;
        case Code::length:           length(step); break;
        case Code::element_to_test:  element_to_test(step, next); break;
        case Code::length_to_test:   length_to_test(step, next); break;
        case Code::apply:            apply(step); break;
        case Code::position:         frame_[step.to] = position(step); break;
        case Code::jump:             next = first_ + step.to; break;
        case Code::jump_on_zero:     jump_if(is_zero(in(step.a)) == step.when, step, next); break;
        case Code::jump_on_equal:    jump_if(is_equal(step) == step.when, step, next); break;
        case Code::jump_on_less:     jump_if(holds(Operation::less, step) == step.when, step, next); break;
        case Code::jump_on_at_most:  jump_if(holds(Operation::at_most, step) == step.when, step, next); break;
        case Code::jump_on_side:     jump_if(exact_.wanted_side_ == opposite(static_cast<Side>(step.b)), step, next); break;
        case Code::begin_list:       frame_[step.to].set_word(std::ssize(exact_.items_)); break;
        case Code::item:             item(in(step.a)); break;
        case Code::items:            exact_.add_items(in(step.a), true); break;
        case Code::end_list:         frame_[step.to] = exact_.end_list(*step.node, word::magnitude(in(step.a).as_word())); break;
        case Code::begin_range:      jump_if(!begin_range(step), step, next); break;
        case Code::next_in_range:    jump_if(next_in_range(step), step, next); break;
        case Code::next_element:     jump_if(next_element(step), step, next); break;
        case Code::next_register:    jump_if(next_register(step), step, next); break;
        case Code::offer:            exact_.offer(in(step.a), word::magnitude(step.to), step.when); break;
        case Code::offer_position:   offer_position(step); break;
        case Code::offer_one:        offer_with(step, std::array{step.a}); break;
        case Code::offer_two:        offer_with(step, std::array{step.a, step.b}); break;
        case Code::end_left_options: end_left_options(step); break;
          // clang-format on
        case Code::call:
        case Code::finish:
          if (step.code == Code::finish && is_outermost) {
            counted().current_ = step.node;
            return &in(step.a);
          }
          next = step.code == Code::call ? counted().call(step) : counted().finish_call(in(step.a));
          if (exact_.frames_.empty() != is_outermost) {
            return nullptr;
          }
          find_frame();
          break;
      }
    }
  }

 private:
  [[nodiscard, gnu::always_inline]] const Value& in(Register place) const {
    return (is_outermost || place >= 0 ? frame_ : constants_end_)[place];
  }

  /// Brings the count of ticks up to date.
  [[gnu::always_inline]] Exact& counted() {
    exact_.workspace_.ticks += ticks_of_instruction * std::exchange(executed_, 0);
    return exact_;
  }
  [[gnu::always_inline]] void find_frame() {
    constants_end_ = exact_.outermost().data();
    frame_ = exact_.stack_.data() + exact_.base();
  }
  [[gnu::always_inline]] void jump_if(bool jumps, const Instruction& step,
                                      const Instruction*& next) const {
    if (jumps) {
      next = first_ + step.to;
    }
  }
  /// A loop that is too short to have bursts must still check the budget now and then.
  [[gnu::always_inline]] void check_now_and_then() {
    if (executed_ > 4096) [[unlikely]] {
      counted().workspace_.require_ticks(0);
    }
  }

  [[gnu::always_inline]] void arithmetic(const Instruction& step, Operation operation) {
    const Value& a = in(step.a);
    const Value& b = in(step.b);
    if (a.is_word() && b.is_word() && ticks_of(operation) == ticks_of(Operation::add)) [[likely]] {
      if (const Word result = apply_to_words(operation, a.as_word(), b.as_word());
          result != no_word) {
        frame_[step.to].set_word(result);
        return;
      }
    }
    frame_[step.to] = counted().operate(operation, a, b);
  }

  [[gnu::always_inline]] static bool is_zero(const Value& value) {
    return value.is_word() ? value.as_word() == 0 : value.number().is_zero();
  }
  [[gnu::always_inline]] bool holds(Operation comparison, const Instruction& step) {
    const Value& a = in(step.a);
    const Value& b = in(step.b);
    return a.is_word() && b.is_word() ? apply_to_words(comparison, a.as_word(), b.as_word()) != 0
                                      : counted().operate(comparison, a, b).as_word() != 0;
  }
  [[gnu::always_inline]] bool is_equal(const Instruction& step) {
    return in(step.a).is_short_text() && in(step.b).is_short_text()
               ? in(step.a).has_letters_of(in(step.b))
               : holds(Operation::equal, step);
  }

  [[gnu::always_inline]] void element(const Instruction& step) {
    const Value& list = in(step.a);
    const std::size_t index = static_cast<std::size_t>(in(step.b).word()) - 1;
    if (index >= list.size()) [[unlikely]] {
      refuse_element(list, in(step.b));
    }
    take_element(list, index, frame_[step.to]);
  }
  [[gnu::always_inline]] void slice(const Instruction& step) {
    const Register* const ends = exact_.program_.arguments.data() + step.a;
    const Value& list = in(step.b);
    const Word first = in(ends[0]).word();
    const Word last = in(ends[1]).word();
    if ((list.kind() == Value::Kind::short_text || list.kind() == Value::Kind::long_text) &&
        first > 0 && last >= first - 1 && word::magnitude(last) <= list.size()) [[likely]] {
      frame_[step.to] = list.letters(word::magnitude(first - 1), word::magnitude(last - first + 1));
    } else {
      frame_[step.to] = slice_of(counted().workspace_, list, in(ends[0]), in(ends[1]));
    }
  }
  [[gnu::always_inline]] void length(const Instruction& step) {
    frame_[step.to].set_word(static_cast<Word>(in(step.a).size()));
  }
  [[gnu::always_inline]] void element_to_test(const Instruction& step, const Instruction*& next) {
    const Instruction& test = *next;
    const Value& text = in(step.a);
    const Value& other = in(test.b);
    const std::size_t index = static_cast<std::size_t>(in(step.b).word()) - 1;
    if ((text.kind() == Value::Kind::short_text || text.kind() == Value::Kind::long_text) &&
        other.is_character() && index < text.bytes().size()) [[likely]] {
      jump_if((text.bytes()[index] == other.character()) == test.when, test, ++next);
    } else {
      element(step);
    }
  }
  [[gnu::always_inline]] void length_to_test(const Instruction& step, const Instruction*& next) {
    const Instruction& test = *next;
    if (const Value& other = in(test.a); other.is_word()) [[likely]] {
      const Word most = static_cast<Word>(in(step.a).size()) -
                        (test.code == Instruction::Code::jump_on_less ? 1 : 0);
      jump_if((other.as_word() <= most) == test.when, test, ++next);
    } else {
      length(step);
    }
  }
  [[gnu::always_inline]] static void take_element(const Value& list, std::size_t index, Value& to) {
    if (list.is_list()) {
      to = list.parts()[index];
    } else {
      to = Value::of_char(Value::Kind::character, list.bytes()[index]);
    }
  }

  [[gnu::always_inline]] void apply(const Instruction& step) {
    frame_[step.to] = counted().apply(*step.node, {frame_ + step.a, word::magnitude(step.b)});
  }
  [[gnu::always_inline]] void item(const Value& value) {
    if (value.is_word() && exact_.items_.size() != exact_.items_.capacity()) [[likely]] {
      exact_.items_.emplace_back(value.as_word());
    } else {
      exact_.add_items(value, false);
    }
  }

  [[gnu::always_inline]] bool begin_range(const Instruction& step) {
    constexpr Word short_range = 16;
    Value* const own = frame_ + step.a;
    const Word gap =
        own[Program::variable].is_word() && own[Program::rest].is_word()
            ? word::sum(own[Program::rest].as_word(), -own[Program::variable].as_word())
            : no_word;
    if (gap == no_word || gap >= short_range || step.node->fold == Fold::first) [[unlikely]] {
      return counted().begin_range(step, own);
    }
    check_now_and_then();
    own[Program::burst].set_word(gap + 1);
    own[Program::rest].set_word(0);
    return gap >= 0;
  }
  [[gnu::always_inline]] bool next_in_range(const Instruction& step) {
    Value* const own = frame_ + step.a;
    if (const Word left = own[Program::burst].as_word() - 1; left != 0) [[likely]] {
      own[Program::burst].change_word(left);
      own[Program::variable].change_word(own[Program::variable].as_word() + 1);
      return true;
    }
    return own[Program::rest].as_word() != 0 && counted().next_in_range(step, own);
  }
  [[gnu::always_inline]] bool next_element(const Instruction& step) {
    Value* const own = frame_ + step.a;
    const auto index = static_cast<std::size_t>(own[1].as_word());
    check_now_and_then();
    if (index == in(step.b).size()) {
      return false;
    }
    own[1].change_word(own[1].as_word() + 1);
    take_element(in(step.b), index, own[0]);
    return true;
  }
  [[gnu::always_inline]] bool next_register(const Instruction& step) {
    Value* const own = frame_ + step.a;
    const Word index = own[1].as_word();
    check_now_and_then();
    if (index == step.b) {
      return false;
    }
    own[1].change_word(index + 1);
    own[0] = std::move(own[2 + index]);
    return true;
  }

  [[nodiscard, gnu::always_inline]] std::uint64_t key_of(
      std::uint32_t definition, unsigned bits, std::span<const Register> arguments) const {
    return short_key(definition, arguments.size(), bits,
                     [&](std::size_t i) -> const Value& { return in(arguments[i]); });
  }
  [[gnu::always_inline]] Value packed(std::uint32_t definition,
                                      std::span<const Register> arguments) {
    if (arguments.size() == 1 && Packer::is_quick(definition, in(arguments[0]))) {
      executed_ += 8;
      return Packer::of_text(definition, in(arguments[0]));
    }
    exact_.packer_.begin(definition);
    for (const Register argument : arguments) {
      exact_.packer_.add_argument(in(argument));
      executed_ += 8 + (4 * in(argument).weight());
    }
    return exact_.packer_.finish();
  }
  [[nodiscard, gnu::always_inline]] std::pair<std::uint32_t, std::span<const Register>> listed_in(
      const Instruction& step) const {
    const Register* const listed = exact_.program_.arguments.data() + step.a;
    return {static_cast<std::uint32_t>(listed[0]), {listed + 1, word::magnitude(step.b)}};
  }
  [[gnu::always_inline]] Value position(const Instruction& step) {
    const auto [definition, arguments] = listed_in(step);
    const std::uint64_t key = key_of(definition, step.bits, arguments);
    return key != no_key ? Value::of_word(Value::Kind::short_position, key)
                         : packed(definition, arguments);
  }
  [[gnu::always_inline]] void offer(std::uint32_t definition, unsigned bits,
                                    std::span<const Register> arguments, std::uint64_t flags) {
    if (const std::uint64_t key = key_of(definition, bits, arguments); key != no_key) [[likely]] {
      exact_.offer_part((key << Offers::flag_bits) | flags);
    } else {
      exact_.offer_other(packed(definition, arguments), flags);
    }
  }
  [[gnu::always_inline]] void offer_position(const Instruction& step) {
    const auto [definition, arguments] = listed_in(step);
    offer(definition, step.bits, arguments, static_cast<std::uint32_t>(step.to));
  }
  template <std::size_t arity>
  [[gnu::always_inline]] void offer_with(const Instruction& step,
                                         std::array<Register, arity> arguments) {
    const auto both = static_cast<std::uint32_t>(step.to);
    offer(both >> Offers::flag_bits, bits_of_argument(0, arity), arguments,
          both % bit(Offers::flag_bits));
  }
  [[gnu::always_inline]] void end_left_options(const Instruction& step) {
    exact_.offers_.sharing = step.node->sharing;
    exact_.offers_.left_count = exact_.offers_.parts.size();
  }

  Exact& exact_;
  const Instruction* first_;
  const Value* constants_end_ = nullptr;
  Value* frame_ = nullptr;
  std::uint64_t executed_ = 0;
};

Value Exact::run(std::uint32_t entry) {
  const Instruction* next = &program_.instructions[entry];
  try {
    for (;; Runner<false>(*this).run(next)) {
      if (const Value* const result = Runner<true>(*this).run(next)) {
        return *result;
      }
    }
  } catch (...) {
    current_ = next[-1].node;
    throw;
  }
}

}  // namespace cgtseq
