// Rules run millions of times, so their code is spread out: a small definition is compiled where it
// is called, and a loop over a short list is compiled once for each element. A list of options that
// a helper gives is then never made.
#include "cgtseq/formula/program.hpp"

#include <numeric>

#include "cgtseq/formula/offers.hpp"
#include "cgtseq/formula/positions.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

class Compiler {
 public:
  Compiler(const Formula& formula, Program& program) : formula_(formula), program_(program) {}

  /// The braces in the body give the position of that definition, unless it `lists_options`.
  std::uint32_t body(Formula::Place place, std::size_t arity, std::uint32_t definition,
                     bool lists_options) {
    const auto entry = static_cast<std::uint32_t>(here());
    variables_.resize(arity);
    std::iota(variables_.begin(), variables_.end(), 0);
    definition_ = definition;
    lists_options_ = lists_options;
    last_spread_ = lists_options ? here() + 2000 : 0;
    top_ = 0;
    reserve(arity);
    finish(place);
    return entry;
  }

 private:
  using Code = Instruction::Code;
  using Node = Formula::Node;
  using Kind = Node::Kind;
  using Place = Formula::Place;
  using Jumps = std::vector<std::int32_t>;

  /// The registers that are taken while this lives are free again after it.
  struct Scope {
    Compiler& compiler;
    Register top = compiler.top_;
    std::size_t variables = compiler.variables_.size();
    ~Scope() {
      compiler.top_ = top;
      compiler.variables_.resize(variables);
    }
  };

  [[nodiscard]] bool has_loop(const Node& node) const {
    descend();
    return node.kind == Kind::loop || node.kind == Kind::list_loop ||
           std::ranges::any_of(node.operands, [this](Place part) { return has_loop(at(part)); });
  }

  // Calls compile(body) with the arguments as the variables, if the call is worth spreading out. A
  // recursive definition does not look up its value here, so it must take only a few instructions.
  bool spread_call(const Node& node, const std::function<void(Place)>& compile) {
    if (node.kind != Kind::call || here() >= last_spread_ || spread_.size() > 8 ||
        std::ranges::count(spread_, node.index) == 3) {
      return false;
    }
    const Formula::Defined& callee = formula_.definitions[node.index];
    if (callee.is_recursive && has_loop(at(*callee.body))) {
      return false;
    }
    std::vector<Register> variables;
    variables.reserve(node.operands.size());
    for (const Place argument : node.operands) {
      variables.push_back(operand(argument));
    }
    std::swap(variables, variables_);
    spread_.push_back(node.index);
    compile(*callee.body);
    spread_.pop_back();
    std::swap(variables, variables_);
    return true;
  }

  [[nodiscard]] const Node& at(Place place) const { return formula_.nodes[place]; }
  [[nodiscard]] std::int32_t here() const {
    return static_cast<std::int32_t>(program_.instructions.size());
  }
  Instruction& instruction(std::int32_t place) {
    return program_.instructions[static_cast<std::size_t>(place)];
  }

  std::int32_t emit(Code code, const Node& node, std::int32_t to, Register a = 0, Register b = 0) {
    program_.instructions.push_back({code, false, 0, to, a, b, &node});
    return here() - 1;
  }
  void land(const Jumps& jumps) {
    for (const std::int32_t jump : jumps) {
      instruction(jump).to = here();
    }
  }

  Register reserve(std::size_t count = 1) {
    top_ += static_cast<Register>(count);
    program_.most_registers = std::max(program_.most_registers, static_cast<std::size_t>(top_));
    return top_ - static_cast<Register>(count);
  }
  Register constant(Value value) {
    program_.constants.push_back(std::move(value));
    return -static_cast<Register>(program_.constants.size());
  }

  [[nodiscard]] bool lists_elements(const Node& node) const {
    return node.kind == Kind::list && std::ranges::all_of(node.operands, [this](Place part) {
             return at(part).kind == Kind::item;
           });
  }
  // The value of a number, a text or a list of such, if it is written out.
  [[nodiscard]] std::optional<Value> fixed_value(const Node& node, unsigned depth = 0) const {
    if (node.kind == Kind::constant || node.kind == Kind::fixed) {
      return node.kind == Kind::fixed ? node.fixed : Value(Rational(node.value), false);
    }
    if (node.kind == Kind::operation && node.operation == Operation::negate &&
        at(node.operands[0]).kind == Kind::constant) {
      return Value(apply_operation(Operation::negate, at(node.operands[0]).value, {}), false);
    }
    if (depth == 3 || !lists_elements(node)) {
      return std::nullopt;
    }
    std::vector<Value> elements;
    for (const Place item : node.operands) {
      std::optional<Value> element = fixed_value(at(at(item).operands[0]), depth + 1);
      if (!element) {
        return std::nullopt;
      }
      elements.push_back(std::move(*element));
    }
    return Value(std::move(elements));
  }
  // A loop that is spread out may give its variable a constant list, as for a direction.
  [[nodiscard]] std::optional<Value> fixed_element(const Node& node) const {
    if (node.kind != Kind::element || at(node.operands[0]).kind != Kind::variable) {
      return std::nullopt;
    }
    const Register source = variables_[at(node.operands[0]).index];
    const Value list = source < 0 ? program_.constants[static_cast<std::size_t>(-1 - source)] : 0;
    const auto index =
        static_cast<std::size_t>(fixed_value(at(node.operands[1])).value_or(0).word()) - 1;
    return list.is_list() && index < list.size() ? std::optional(list.at(index)) : std::nullopt;
  }

  // Where the value of this part is to be found. If it must be computed, it goes to `spare`, or
  // else to a new register.
  Register operand(Place place, std::optional<Register> spare = std::nullopt) {
    const Node& node = at(place);
    if (node.kind == Kind::variable) {
      return variables_[node.index];
    }
    if (std::optional<Value> value =
            node.kind == Kind::element ? fixed_element(node) : fixed_value(node)) {
      others_ += node.kind == Kind::fixed || node.kind == Kind::element ? 1 : 0;
      return constant(std::move(*value));
    }
    const Register to = spare ? *spare : reserve();
    compute(node, to);
    return to;
  }

  void into(Place place, Register to) {
    if (const Register from = operand(place, to); from != to) {
      emit(Code::move, at(place), to, from);
    }
  }

  void compute(const Node& node, Register to) {
    descend();
    const Scope scope{*this};
    switch (node.kind) {
      case Kind::operation:
      case Kind::element:
      case Kind::length:
        return operate(node, to);
      case Kind::slice:
        return slice(node, to);
      case Kind::choice:
        return choose(node, [&](Place part) { into(part, to); });
      case Kind::local:
        variables_.push_back(operand(node.operands[0]));
        return into(node.operands[1], to);
      case Kind::loop:
        return range(node, to, false);
      case Kind::list:
      case Kind::mex:
        emit(Code::begin_list, node, to);
        for (const Place part : node.operands) {
          items(part, false);
        }
        emit(Code::end_list, node, to, to);
        return;
      case Kind::position:
      case Kind::braces:
        return position(Code::position, node, to);
      default:
        if (!spread_call(node, [&](Place body) { into(body, to); })) {
          call(node, to);
        }
    }
  }

  void choose(const Node& node, const std::function<void(Place)>& compile) {
    const Jumps to_second = branch(node.operands[0], false);
    compile(node.operands[1]);
    const std::int32_t to_end = emit(Code::jump, node, 0);
    land(to_second);
    compile(node.operands[2]);
    land({to_end});
  }

  void operate(const Node& node, Register to) {
    const Register a = operand(node.operands[0], to);
    const Register b = node.operands.size() == 1
                           ? a
                           : operand(node.operands[1], a == to ? std::nullopt : std::optional(to));
    Code code = node.kind == Kind::element ? Code::element : Code::length;
    if (node.kind == Kind::operation) {
      code = node.operation == Operation::add ? Code::add : Code::operation;
      code = node.operation == Operation::subtract ? Code::subtract : code;
    }
    others_ += node.kind == Kind::operation ? 0 : 1;
    emit(code, node, to, a, b);
  }

  void slice(const Node& node, Register to) {
    const std::array parts{operand(node.operands[0]), operand(node.operands[1]),
                           operand(node.operands[2])};
    ++others_;
    emit(Code::slice, node, to, static_cast<Register>(program_.arguments.size()), parts[0]);
    program_.arguments.insert(program_.arguments.end(), {parts[1], parts[2]});
  }

  // The arguments are the last registers in use, since they become the first of the definition.
  void call(const Node& node, Register to) {
    top_ -= to + 1 == top_ ? 1 : 0;
    const Register first = top_;
    for (const Place argument : node.operands) {
      into(argument, reserve());
    }
    others_ += node.kind == Kind::builtin ? 1 : 0;
    emit(node.kind == Kind::call ? Code::call : Code::apply, node, to, first, top_ - first);
  }

  void position(Code code, const Node& node, std::int32_t to) {
    const std::uint32_t own = spread_.empty() ? definition_ : spread_.back();
    const std::uint32_t definition = node.kind == Kind::braces ? own : node.index;
    std::vector<Register> arguments = variables_;
    arguments.resize(node.kind == Kind::braces ? formula_.definitions[own].arity : 0);
    for (const Place argument :
         node.kind == Kind::braces ? std::span<const Place>() : node.operands) {
      arguments.push_back(operand(argument));
    }
    ++others_;
    if (code == Code::offer_position && arguments.size() <= 2 &&
        bits_of_argument(definition, 1) != 0) {
      emit(arguments.size() == 1 ? Code::offer_one : Code::offer_two, node,
           static_cast<std::int32_t>(definition << Offers::flag_bits) | to, arguments.front(),
           arguments.back());
      return;
    }
    instruction(emit(code, node, to, static_cast<Register>(program_.arguments.size()),
                     static_cast<Register>(arguments.size())))
        .bits = static_cast<std::uint8_t>(bits_of_argument(definition, arguments.size()));
    program_.arguments.push_back(static_cast<Register>(definition));
    program_.arguments.insert(program_.arguments.end(), arguments.begin(), arguments.end());
  }

  // Ends a body. Each branch of a choice returns by itself.
  void finish(Place place) {
    descend();
    const Scope scope{*this};
    const Node& node = at(place);
    if (node.kind == Kind::choice) {
      const Jumps to_second = branch(node.operands[0], false);
      finish(node.operands[1]);
      land(to_second);
      finish(node.operands[2]);
    } else if (node.kind == Kind::local) {
      variables_.push_back(operand(node.operands[0]));
      finish(node.operands[1]);
    } else if (node.kind == Kind::braces && lists_options_) {
      options(node);
    } else {
      emit(Code::finish, node, 0, operand(place));
    }
  }

  // Returns the jumps that are taken if the truth of this part is `when`.
  Jumps branch(Place place, bool when) {
    descend();
    const Scope scope{*this};
    const Node& node = at(place);
    if (node.kind == Kind::constant) {
      return node.value.is_zero() != when ? Jumps{emit(Code::jump, node, 0)} : Jumps();
    }
    if (node.kind == Kind::choice) {
      return branch_on_choice(node, when);
    }
    if (Jumps taken; spread_call(node, [&](Place body) { taken = branch(body, when); })) {
      return taken;
    }
    const bool is_operation = node.kind == Kind::operation;
    if (is_operation && node.operation == Operation::logical_not) {
      return branch(node.operands[0], !when);
    }
    if (is_operation && is_comparison(node.operation)) {
      return branch_on_comparison(node, when);
    }
    const std::int32_t jump = emit(Code::jump_on_zero, node, 0, operand(place));
    instruction(jump).when = !when;
    return {jump};
  }

  // && and || are choices with a constant branch, for which the test alone decides.
  Jumps branch_on_choice(const Node& node, bool when) {
    const std::size_t last = at(node.operands[2]).kind == Kind::constant ? 1 : 2;
    const Node& other = at(node.operands[3 - last]);
    Jumps taken;
    Jumps passing;
    if (other.kind == Kind::constant) {
      (other.value.is_zero() != when ? taken : passing) = branch(node.operands[0], last == 2);
    } else {
      const Jumps to_second = branch(node.operands[0], false);
      taken = branch(node.operands[1], when);
      passing = {emit(Code::jump, node, 0)};
      land(to_second);
    }
    std::ranges::copy(branch(node.operands[last], when), std::back_inserter(taken));
    land(passing);
    return taken;
  }

  // Rules often test a square of a text, and an index against its length.
  void hand_to_test(Instruction& last, const Node& comparison, bool tests_equality,
                    Register tested) {
    const bool is_operand =
        last.node == &at(comparison.operands[0]) || last.node == &at(comparison.operands[1]);
    if (is_operand && last.to == tested &&
        last.code == (tests_equality ? Code::element : Code::length)) {
      last.code = tests_equality ? Code::element_to_test : Code::length_to_test;
    }
  }

  Jumps branch_on_comparison(const Node& node, bool when) {
    const Operation operation = node.operation;
    if (operation == Operation::unequal && at(node.operands[1]).kind == Kind::constant &&
        at(node.operands[1]).value.is_zero() && !node.uses_games) {
      return branch(node.operands[0], when);
    }
    const std::int32_t first = here();
    Register a = operand(node.operands[0]);
    Register b = operand(node.operands[1]);
    if (operation == Operation::greater || operation == Operation::at_least) {
      std::swap(a, b);
    }
    const bool is_strict = operation == Operation::less || operation == Operation::greater;
    const Code order = is_strict ? Code::jump_on_less : Code::jump_on_at_most;
    const bool tests_equality = operation == Operation::equal || operation == Operation::unequal;
    if (here() != first) {
      hand_to_test(instruction(here() - 1), node, tests_equality, tests_equality ? a : b);
    }
    const std::int32_t jump = emit(tests_equality ? Code::jump_on_equal : order, node, 0, a, b);
    instruction(jump).when = when != (operation == Operation::unequal);
    return {jump};
  }

  // Adds items to a list, or offers them as options.
  void items(Place place, bool are_options) {
    descend();
    const Scope scope{*this};
    const Node& node = at(place);
    if (node.kind == Kind::loop) {
      range(node, 0, are_options);
    } else if (node.kind == Kind::list_loop) {
      each(node, are_options);
    } else if (are_options) {
      offer(node.operands[0], Offers::is_last, true);
    } else {
      emit(node.kind == Kind::item ? Code::item : Code::items, node, 0, operand(node.operands[0]));
    }
  }

  // Compiles one round of a loop. Returns the jumps that end a search.
  Jumps round(const Node& loop, Register total, bool are_options) {
    const Scope scope{*this};
    if (loop.fold == Fold::first) {
      return branch(loop.operands[2], true);
    }
    const Jumps past_body = loop.operands.size() == 4 ? branch(loop.operands[3], false) : Jumps();
    if (loop.fold == Fold::items) {
      items(loop.operands[2], are_options);
    } else {
      emit(loop.fold == Fold::sum ? Code::add : Code::operation, loop, total, total,
           operand(loop.operands[2]));
    }
    land(past_body);
    return {};
  }

  void range(const Node& loop, Register total, bool are_options) {
    const auto number = static_cast<Register>(program_.loops.size());
    program_.loops.push_back({total, false, variables_});
    if (loop.fold == Fold::sum || loop.fold == Fold::product) {
      emit(Code::move, loop, total, constant(loop.fold == Fold::product ? 1 : 0));
    }
    const Register own = reserve(Program::loop_registers);
    into(loop.operands[1], own + Program::rest);
    into(loop.operands[0], own + Program::variable);
    variables_.push_back(own + Program::variable);
    const std::size_t others_before = others_;
    const std::int32_t start = emit(Code::begin_range, loop, 0, own, number);
    Jumps to_end = round(loop, total, are_options);
    emit(Code::next_in_range, loop, start + 1, own, number);
    to_end.push_back(start);
    land(to_end);
    program_.loops[static_cast<std::size_t>(number)].is_arithmetic = others_ == others_before;
    if (loop.fold == Fold::first) {
      emit(Code::move, loop, total, own + Program::variable);
    }
  }

  // The registers are the variable and the count of rounds. The elements of a list that is written
  // out follow them, so that it need not be made.
  void each(const Node& loop, bool are_options) {
    const Node& list = at(loop.operands[1]);
    if (here() < last_spread_ && lists_elements(list) && list.operands.size() <= 8) {
      for (const Place item : list.operands) {
        const Scope scope{*this};
        variables_.push_back(operand(at(item).operands[0]));
        round(loop, 0, are_options);
      }
      return;
    }
    const bool is_written_out = lists_elements(list) && !fixed_value(list);
    const Register own = reserve(2);
    for (const Place item : is_written_out ? list.operands : std::span<const Place>()) {
      into(at(item).operands[0], reserve());
    }
    const Register source = is_written_out ? top_ - own - 2 : operand(loop.operands[1]);
    emit(Code::move, loop, own + 1, constant(0));
    const std::int32_t start = emit(Code::jump, loop, 0);
    variables_.push_back(own);
    round(loop, 0, are_options);
    land({start});
    emit(is_written_out ? Code::next_register : Code::next_element, loop, start + 1, own, source);
  }

  void options(const Node& braces) {
    const std::span all(braces.operands);
    for (const Side side : both_sides) {
      const std::int32_t skip = emit(Code::jump_on_side, braces, 0, 0, static_cast<Register>(side));
      instruction(skip).to = braces.sharing == Sharing::apart ? 0 : skip + 1;
      for (const Place part :
           side == Side::left ? all.first(braces.index) : all.subspan(braces.index)) {
        items(part, true);
      }
      land(braces.sharing == Sharing::apart ? Jumps{skip} : Jumps());
      emit(side == Side::left ? Code::end_left_options : Code::finish, braces, 0, constant(0));
    }
  }

  [[nodiscard]] static bool is_sum(const Node& node) {
    return node.kind == Kind::operation &&
           (node.operation == Operation::add || node.operation == Operation::subtract ||
            node.operation == Operation::negate);
  }
  [[nodiscard]] bool has_position(const Node& node) const {
    descend();
    return node.kind == Kind::position || node.kind == Kind::braces ||
           (node.kind == Kind::call && formula_.definitions[node.index].is_ruleset) ||
           (is_sum(node) && (has_position(at(node.operands.back())) ||
                             (node.operands.size() == 2 && has_position(at(node.operands[0])))));
  }

  // The positions in a sum are offered one by one, so that the sum is never made. A whole option
  // may also be a list of options.
  void offer(Place place, std::uint64_t flags, bool is_whole) {
    descend();
    const Scope scope{*this};
    const Node& node = at(place);
    if (node.kind == Kind::position || node.kind == Kind::braces) {
      position(Code::offer_position, node, static_cast<std::int32_t>(flags));
    } else if (node.kind == Kind::choice) {
      choose(node, [&](Place part) { offer(part, flags, is_whole); });
    } else if (node.kind == Kind::local) {
      variables_.push_back(operand(node.operands[0]));
      offer(node.operands[1], flags, is_whole);
    } else if (node.kind == Kind::list && is_whole) {
      for (const Place part : node.operands) {
        items(part, true);
      }
    } else if (is_sum(node) && has_position(node)) {
      if (node.operands.size() == 2) {
        offer(node.operands[0], flags & ~Offers::is_last, false);
      }
      offer(node.operands.back(),
            flags ^ (node.operation == Operation::add ? 0 : Offers::is_negated), false);
    } else if (!spread_call(node, [&](Place body) { offer(body, flags, is_whole); })) {
      ++others_;
      instruction(emit(Code::offer, node, static_cast<std::int32_t>(flags), operand(place))).when =
          is_whole;
    }
  }

  const Formula& formula_;
  Program& program_;
  std::vector<Register> variables_;
  Register top_ = 0;
  std::uint32_t definition_ = 0;
  bool lists_options_ = false;
  /// The definitions that are being spread out, and the instruction after which no more is.
  std::vector<std::uint32_t> spread_;
  std::int32_t last_spread_ = 0;
  /// How many instructions so far do something other than arithmetic.
  std::size_t others_ = 0;
};

}  // namespace

Program::Program(const Formula& formula, std::optional<Formula::Place> part) {
  Compiler compiler(formula, *this);
  if (part) {
    compiler.body(*part, formula.pairing ? 2 : 1, 0, false);
  }
  for (std::uint32_t i = 0; i < formula.definitions.size(); ++i) {
    const auto& [name, arity, body, is_ruleset, is_impartial, is_recursive, quick_nim_value] =
        formula.definitions[i];
    entries.push_back(body && !name.empty() ? compiler.body(*body, arity, i, false) : 0);
    option_entries.push_back(body && is_ruleset && !part ? compiler.body(*body, arity, i, true)
                                                         : 0);
  }
  std::ranges::reverse(constants);
}

}  // namespace cgtseq
