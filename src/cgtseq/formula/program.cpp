#include "cgtseq/formula/program.hpp"

#include <cassert>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

class Compiler {
 public:
  Compiler(const Formula& formula, Program& program) : formula_(formula), program_(program) {}

  std::uint32_t body(Formula::Place place, std::size_t arity) {
    const std::uint32_t entry = here();
    variables_.resize(arity);
    std::iota(variables_.begin(), variables_.end(), 0);
    depth_ = static_cast<std::uint32_t>(arity);
    compile(place);
    emit(Code::finish, formula_.nodes[place], 0, -1);
    assert(depth_ == arity);
    return entry;
  }

 private:
  using Code = Instruction::Code;
  using Node = Formula::Node;
  using Kind = Node::Kind;

  [[nodiscard]] std::uint32_t here() const {
    return static_cast<std::uint32_t>(program_.instructions.size());
  }

  // The instruction leaves this many more values on the stack.
  std::uint32_t emit(Code code, const Node& node, std::size_t operand, std::ptrdiff_t gain) {
    program_.instructions.push_back({code, static_cast<std::uint32_t>(operand), &node});
    depth_ = static_cast<std::uint32_t>(depth_ + gain);
    program_.most_values = std::max<std::size_t>(program_.most_values, depth_);
    return here() - 1;
  }
  void land(std::uint32_t jump) { program_.instructions[jump].operand = here(); }

  void constant(const Rational& value, const Node& node) {
    program_.constants.emplace_back(Rational(value), false);
    emit(Code::constant, node, program_.constants.size() - 1, 1);
  }
  void operands(const Node& node) {
    for (const Formula::Place operand : node.operands) {
      compile(operand);
    }
  }
  void after_operands(Code code, const Node& node, std::ptrdiff_t results) {
    operands(node);
    emit(code, node, node.operands.size(), results - std::ssize(node.operands));
  }

  void compile(Formula::Place place) {
    descend();
    const Node& node = formula_.nodes[place];
    switch (node.kind) {
      case Kind::constant:
        return constant(node.value, node);
      case Kind::variable:
        emit(Code::variable, node, variables_[node.index], 1);
        return;
      case Kind::operation:
        return after_operands(Code::operation, node, 1);
      case Kind::choice:
        return choice(node);
      case Kind::loop:
      case Kind::list_loop:
        return loop(node);
      case Kind::call:
        return after_operands(Code::call, node, 1);
      case Kind::list:
      case Kind::mex:
        emit(Code::begin_list, node, 0, 1);
        operands(node);
        emit(Code::end_list, node, 0, 0);
        return;
      case Kind::item:
      case Kind::items:
        return after_operands(Code::item, node, 0);
      default:
        return after_operands(Code::apply, node, 1);
    }
  }

  void choice(const Node& node) {
    compile(node.operands[0]);
    const std::uint32_t to_second = emit(Code::jump_if_zero, node, 0, -1);
    compile(node.operands[1]);
    const std::uint32_t to_end = emit(Code::jump, node, 0, -1);
    land(to_second);
    compile(node.operands[2]);
    land(to_end);
  }

  void loop(const Node& node) {
    const std::size_t number = program_.loops.size();
    program_.loops.push_back({0, variables_});
    constant({node.fold == Fold::product ? 1 : 0}, node);
    compile(node.operands[1]);
    constant({0}, node);
    compile(node.operands[0]);
    variables_.push_back(depth_ - 1);
    emit(Code::begin_loop, node, 0, 0);
    const std::uint32_t start = emit(Code::next_round, node, number, 0);
    std::optional<std::uint32_t> past_body;
    if (node.operands.size() == 4) {
      compile(node.operands[3]);
      past_body = emit(Code::jump_if_zero, node, 0, -1);
    }
    compile(node.operands[2]);
    if (node.fold != Fold::items) {
      emit(Code::fold, node, number, -1);
    }
    if (past_body) {
      land(*past_body);
    }
    emit(Code::advance, node, start, 0);
    variables_.pop_back();
    const std::size_t dropped = Program::loop_slots - (node.fold == Fold::items ? 0U : 1U);
    program_.loops[number].end =
        emit(Code::end_loop, node, dropped, -static_cast<std::ptrdiff_t>(dropped));
  }

  const Formula& formula_;
  Program& program_;
  std::vector<std::uint32_t> variables_;
  std::uint32_t depth_ = 0;
};

}  // namespace

Program::Program(const Formula& formula, Formula::Place part) {
  Compiler compiler(formula, *this);
  compiler.body(part, formula.pairing ? 2 : 1);
  for (const Formula::Defined& definition : formula.definitions) {
    entries.push_back(definition.body ? compiler.body(*definition.body, definition.arity) : 0);
  }
}

}  // namespace cgtseq
