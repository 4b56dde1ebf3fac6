// A formula as instructions for a machine with a stack of values. Unlike a recursion over the
// nodes, such a machine can go as deep into a definition as the memory allows.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/value.hpp"

namespace cgtseq {

struct Instruction {
  enum class Code : std::uint8_t {
    constant,   // pushes constants[operand]
    variable,   // pushes the value at this place, counted from the first argument of the call
    operation,  // replaces the `operand` values on top by the node's operation on them
    apply,      // does the same for a node of any other kind
    jump,
    jump_if_zero,
    call,
    finish,      // returns from a call, or ends the run
    begin_list,  // pushes the number of items that belong to the lists around this one
    item,
    end_list,
    begin_loop,
    next_round,  // of loops[operand]
    fold,        // takes the body's value, in loops[operand]
    advance,     // steps the variable, and jumps
    end_loop,
  };

  Code code = Code::finish;
  std::uint32_t operand = 0;
  const Formula::Node* node = nullptr;
};

struct Program {
  /// A running loop has these four values on the stack. `source` is its list, or the number of
  /// rounds that are left. `rounds` counts those that were done one at a time.
  enum LoopSlot : std::uint8_t { total, source, rounds, variable, loop_slots };

  struct Loop {
    std::uint32_t end = 0;
    /// The places of the variables around it.
    std::vector<std::uint32_t> variables;
  };

  /// Compiles one part that is outside every loop. Its instructions come first.
  Program(const Formula& formula, Formula::Place part);

  std::vector<Instruction> instructions;
  std::vector<Value> constants;
  std::vector<Loop> loops;
  /// The first instruction of each definition.
  std::vector<std::uint32_t> entries;
  /// No call needs more of the stack than this.
  std::size_t most_values = 0;
};

}  // namespace cgtseq
