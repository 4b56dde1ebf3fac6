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
    arity_ = arity;
    lists_options_ = lists_options;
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

  [[nodiscard]] static bool is_fixed(const Node& node) {
    return node.kind == Kind::constant || node.kind == Kind::fixed;
  }
  [[nodiscard]] static Value value_of(const Node& node) {
    return node.kind == Kind::fixed ? node.fixed : Value(Rational(node.value), false);
  }
  // Whether the node is a list of single elements, or of those that are fixed.
  [[nodiscard]] bool lists_elements(const Node& node, bool only_fixed) const {
    return node.kind == Kind::list && std::ranges::all_of(node.operands, [&](Place place) {
             return at(place).kind == Kind::item &&
                    (!only_fixed || is_fixed(at(at(place).operands[0])));
           });
  }

  // Where the value of this part is to be found. If it must be computed, it goes to `spare`, or
  // else to a new register.
  Register operand(Place place, std::optional<Register> spare = std::nullopt) {
    const Node& node = at(place);
    if (node.kind == Kind::variable) {
      return variables_[node.index];
    }
    if (is_fixed(node)) {
      others_ += node.kind == Kind::fixed ? 1 : 0;
      return constant(value_of(node));
    }
    if (lists_elements(node, true)) {
      std::vector<Value> elements;
      for (const Place item : node.operands) {
        elements.push_back(value_of(at(at(item).operands[0])));
      }
      return constant(Value(std::move(elements)));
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
      case Kind::choice: {
        const Jumps to_second = branch(node.operands[0], false);
        into(node.operands[1], to);
        const std::int32_t to_end = emit(Code::jump, node, 0);
        land(to_second);
        into(node.operands[2], to);
        return land({to_end});
      }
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
        return call(node, to);
    }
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
    std::vector<Register> arguments(
        variables_.begin(),
        variables_.begin() + static_cast<std::ptrdiff_t>(node.kind == Kind::braces ? arity_ : 0));
    for (const Place argument :
         node.kind == Kind::braces ? std::span<const Place>() : node.operands) {
      arguments.push_back(operand(argument));
    }
    const std::uint32_t definition = node.kind == Kind::braces ? definition_ : node.index;
    ++others_;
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

  Jumps branch_on_comparison(const Node& node, bool when) {
    const Operation operation = node.operation;
    if (operation == Operation::unequal && at(node.operands[1]).kind == Kind::constant &&
        at(node.operands[1]).value.is_zero() && !node.uses_games) {
      return branch(node.operands[0], when);
    }
    Register a = operand(node.operands[0]);
    Register b = operand(node.operands[1]);
    if (operation == Operation::greater || operation == Operation::at_least) {
      std::swap(a, b);
    }
    const bool is_strict = operation == Operation::less || operation == Operation::greater;
    const Code order = is_strict ? Code::jump_on_less : Code::jump_on_at_most;
    const bool tests_equality = operation == Operation::equal || operation == Operation::unequal;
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
    const bool is_written_out = lists_elements(list, false) && !lists_elements(list, true);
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
    return node.kind == Kind::position ||
           (is_sum(node) && (has_position(at(node.operands.back())) ||
                             (node.operands.size() == 2 && has_position(at(node.operands[0])))));
  }

  // The positions in a sum are offered one by one, so that the sum is never made. A whole option
  // may also be a list of options.
  void offer(Place place, std::uint64_t flags, bool is_whole) {
    descend();
    const Scope scope{*this};
    const Node& node = at(place);
    if (node.kind == Kind::position) {
      position(Code::offer_position, node, static_cast<std::int32_t>(flags));
    } else if (has_position(node)) {
      if (node.operands.size() == 2) {
        offer(node.operands[0], flags & ~Offers::is_last, false);
      }
      offer(node.operands.back(),
            flags ^ (node.operation == Operation::add ? 0 : Offers::is_negated), false);
    } else {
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
  std::size_t arity_ = 0;
  bool lists_options_ = false;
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
    const auto& [name, arity, body, is_ruleset, is_impartial, is_recursive] =
        formula.definitions[i];
    entries.push_back(body && !name.empty() ? compiler.body(*body, arity, i, false) : 0);
    option_entries.push_back(body && is_ruleset && !part ? compiler.body(*body, arity, i, true)
                                                         : 0);
  }
  std::ranges::reverse(constants);
}

}  // namespace cgtseq
