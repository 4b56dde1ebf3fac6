#include "cgtseq/formula/exact.hpp"

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Kind = Formula::Node::Kind;

constexpr std::uint64_t steps_of_operation = 4;
constexpr std::uint64_t ticks_of_instruction = 16;

// What a long number adds to the cost of an operation.
std::uint64_t steps_for(const Integer& n) {
  if (is_small(n)) {
    return 0;
  }
  return 30 + (is_tower(n) ? 30 * option_count(n) : bit_length(n) / 32);
}

[[gnu::always_inline]] inline std::uint64_t steps_for(const Rational& value) {
  const Integer& below = value.denominator;
  return steps_for(value.numerator.magnitude()) +
         (below.is_word() && below.low_word() == 1 ? 0 : 10 + steps_for(below));
}

bool is_plain(const Formula::Node& node) {
  return node.kind == Kind::constant || node.kind == Kind::variable ||
         node.kind == Kind::operation || node.kind == Kind::choice || node.kind == Kind::term ||
         node.kind == Kind::function;
}

// Most runs are short, so their room is kept for the next.
template <class Element>
void release_if_large(std::vector<Element>& elements, Lease& memory) {
  if (elements.capacity() > 100'000) {
    elements = std::vector<Element>();
    memory.clear();
  }
}

}  // namespace

Exact::Exact(const Formula& formula, std::optional<Formula::Place> part)
    : workspace_(formula),
      words_(workspace_),
      program_(formula, part.value_or(formula.root())),
      counts_memory_(std::ranges::any_of(formula.nodes, [](const Node& node) {
        return node.kind == Kind::call || node.kind == Kind::list || node.kind == Kind::mex;
      })) {
  if (!formula.pairing && std::ranges::all_of(formula.nodes, is_plain)) {
    current_ = direct_ = &formula.nodes[part.value_or(formula.root())];
  }
}

void Exact::begin(const Integer& index) {
  stack_.resize(std::max(stack_.size(), program_.most_values));
  if (const std::optional<Pairing>& pairing = workspace_.formula.pairing) {
    const auto [n, k] = pairing->pair_at(index);
    replace(0, {{n}, false});
    replace(0, {{k}, false});
  } else {
    replace(0, {{index}, false});
  }
}

template <class Result>
Result Exact::evaluate(const Integer& index, Result (Value::*take)() const) {
  struct Unwinder {
    Exact& exact;
    ~Unwinder() { exact.unwind(); }
  } const unwinder{*this};
  workspace_.begin_terms(1);
  begin(index);
  try {
    run();
    return (top(1)[0].*take)();
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    if (error.finding().cause == Cause::out_of_memory && workspace_.formula.recollects) {
      workspace_.formula.recollection->forget();
    }
    blame(error);
  }
}

Rational Exact::at(const Integer& index) {
  if (direct_ == nullptr) {
    return evaluate<Rational>(index, &Value::number);
  }
  try {
    return directly(*direct_, index);
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    drop(size_);
    begin(index);
    blame(error);
  }
}

// A long number on the machine's stack costs an allocation, which this recursion avoids.
Rational Exact::directly(const Node& node, const Integer& n) {
  descend();
  const auto operand = [&](std::size_t i) {
    return directly(workspace_.formula.nodes[node.operands[i]], n);
  };
  if (node.kind == Kind::constant || node.kind == Kind::variable) {
    return node.kind == Kind::constant ? node.value : Rational{n};
  }
  if (node.kind == Kind::choice) {
    return operand(operand(0).is_zero() ? 2 : 1);
  }
  const Rational a = operand(0);
  return node.operands.size() == 1 ? compute(node, a, a) : compute(node, a, operand(1));
}

Rational Exact::constant() {
  has_n_ = false;
  return at(0);
}

std::vector<Signed> Exact::constant_list() {
  has_n_ = false;
  return evaluate(0, &Value::integers);
}

void Exact::unwind() {
  drop(size_);
  frames_.clear();
  items_.clear();
  release_if_large(stack_, stack_memory_);
  release_if_large(frames_, frame_memory_);
  release_if_large(items_, item_memory_);
}

void Exact::run() {
  using Code = Instruction::Code;
  const Instruction* const first = program_.instructions.data();
  for (const Instruction* next = first;;) {
    const Instruction& instruction = *next++;
    const Node& node = *(current_ = instruction.node);
    const std::uint32_t operand = instruction.operand;
    workspace_.ticks += ticks_of_instruction;
    switch (instruction.code) {
      case Code::constant:
        push(program_.constants[operand]);
        break;
      case Code::variable:
        push(stack_[base() + operand]);
        break;
      case Code::operation:
        replace(operand, operate(node.operation, stack_[size_ - operand], stack_[size_ - 1]));
        break;
      case Code::apply:
        replace(operand, apply(node, top(operand)));
        break;
      case Code::jump:
        next = first + operand;
        break;
      case Code::jump_if_zero:
        next = take_zero() ? first + operand : next;
        break;
      case Code::call:
        next = call(instruction);
        break;
      case Code::finish:
        if (frames_.empty()) {
          return;
        }
        next = finish_call();
        break;
      case Code::begin_list:
        push(std::ssize(items_));
        break;
      case Code::item:
        add_item(node);
        break;
      case Code::end_list:
        replace(1, end_list(node, static_cast<std::size_t>(top(1)[0].word())));
        break;
      case Code::begin_loop:
        begin_loop(node);
        break;
      case Code::next_round:
        next =
            next_round(node, program_.loops[operand]) ? next : first + program_.loops[operand].end;
        break;
      case Code::fold:
        next = fold(node) ? next : first + program_.loops[operand].end;
        break;
      case Code::advance:
        advance(node);
        next = first + operand;
        break;
      case Code::end_loop:
        drop(operand);
        break;
    }
  }
}

bool Exact::take_zero() {
  const Value& test = stack_[size_ - 1];
  const bool is_zero = test.is_word() ? test.word() == 0 : test.number().is_zero();
  drop(1);
  return is_zero;
}

Rational Exact::compute(Operation operation, const Rational& a, const Rational& b) {
  Rational result = apply_operation(operation, a, b);
  workspace_.ticks += (steps_of_operation + steps_for(a) + steps_for(b) + steps_for(result)) *
                      Workspace::ticks_per_step;
  return result;
}

Rational Exact::compute(const Node& node, const Rational& a, const Rational& b) {
  current_ = &node;
  if (node.kind == Kind::operation) {
    return compute(node.operation, a, b);
  }
  Workspace::Callee* const callee = node.kind == Kind::term ? &workspace_.callee(node) : nullptr;
  Rational result = callee != nullptr
                        ? callee->cursor.value(a.natural())
                        : node.function->value(workspace_.cache, a.natural(), b.natural());
  workspace_.ticks +=
      (steps_of_operation + (callee != nullptr ? callee->cost.alone : node.function->steps) +
       steps_for(a) + steps_for(b) + steps_for(result)) *
      Workspace::ticks_per_step;
  return result;
}

Value Exact::operate(Operation operation, const Value& a, const Value& b) {
  if (a.is_word() && b.is_word()) {
    if (const Word result = apply_to_words(operation, a.word(), b.word()); result != no_word) {
      workspace_.ticks += ticks_of(operation);
      return result;
    }
  }
  if ((operation == Operation::equal || operation == Operation::unequal) && a.is_list() &&
      b.is_list()) {
    workspace_.ticks += ticks_of_instruction * a.elements().size();
    return word::truth((a == b) == (operation == Operation::equal));
  }
  poll_cancelled();
  return {compute(operation, a.number(spare_[0]), b.number(spare_[1])), counts_memory_};
}

Value Exact::apply(const Node& node, std::span<const Value> operands) {
  Recollection& recollection = *workspace_.formula.recollection;
  poll_cancelled();
  if (node.kind == Kind::of_list) {
    return of_list(node.list_operation, operands);
  }
  if (node.kind == Kind::game || node.kind == Kind::subtraction) {
    std::uint64_t steps = 30;
    Rational answer =
        node.kind == Kind::game
            ? recollection.of_games(node, operands, steps)
            : Rational{recollection.subtraction_value(operands[0], operands[1].number().natural())};
    workspace_.ticks += steps * Workspace::ticks_per_step;
    return {std::move(answer), counts_memory_};
  }
  return {compute(node, operands.front().number(spare_[0]), operands.back().number(spare_[1])),
          counts_memory_};
}

void Exact::blame(const Error& error) const {
  Finding finding = error.finding();
  // A scan or a table inside this formula has named the place at which it failed.
  if (finding.values.contains("scanned") || finding.values.contains("k")) {
    error.rethrow_as(std::move(finding));
  }
  std::string place;
  if (has_n_) {
    place = formatted("at n = {}, ", finding.values["n"] = stack_[0].brief());
  }
  if (workspace_.formula.pairing) {
    place += formatted("k = {}, ", finding.values["k"] = stack_[1].brief());
  }
  if (!frames_.empty()) {
    place += formatted("in {}, ", described(frames_.back()));
  }
  if (frames_.size() > very_deep) {
    place += formatted("{} calls deep, ", frames_.size());
  }
  if (error.kind() == Error::Kind::budget && lacks_first_term()) {
    throw InputError({.text = formatted("{}the calls have not ended: {}", place, first_term_advice),
                      .values = {{"part", std::string(current_->text)}}});
  }
  finding.text = formatted("{}in '{}': {}", place, excerpt(current_->text), finding.text);
  finding.values.emplace("part", current_->text);
  error.rethrow_as(std::move(finding));
}

}  // namespace cgtseq
