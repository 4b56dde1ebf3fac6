// A formula as instructions for a machine whose registers hold values. Each call of a definition
// has registers of its own on a stack, so the machine can go as deep as the memory allows.
#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// A register, counted from the first argument of the call. A negative one is a constant, counted
/// from the end of the program's constants.
using Register = std::int32_t;

/// Unless a code says otherwise, `to` is the register of the result, and a and b are the operands.
struct Instruction {
  enum class Code : std::uint8_t {
    move,
    add,
    subtract,
    operation,  // of the node
    element,
    slice,  // of the list b, between the two registers that are listed from arguments[a] on
    length,
    // These two are followed by a jump that alone uses the result, and may do its work too.
    element_to_test,  // as its operand a
    length_to_test,   // as its operand b
    apply,            // the node to the b registers from a on
    position,         // of the definition arguments[a], whose b arguments are listed after it
    call,             // on the b registers from a on
    finish,           // returns a from a call, or ends the run
    // These go to instruction `to`. Those with a test do so if its truth is `when`.
    jump,
    jump_on_zero,
    jump_on_equal,
    jump_on_less,
    jump_on_at_most,
    jump_on_side,  // tests whether the options of side b are wanted
    // A list is made on a stack of items.
    begin_list,  // gives the number of items that belong to the lists around this one
    item,
    items,
    end_list,
    // A loop has registers from a on. It begins by going to `to` if it has no rounds, and goes back
    // to `to` for each further round.
    begin_range,  // of loops[b]
    next_in_range,
    next_element,   // of the list b. The loop starts here.
    next_register,  // of the b that follow its own. The loop starts here.
    // These hand a part of an option to the search. `to` has the flags of Offers.
    offer,
    offer_position,  // as `position` makes it
    offer_one,       // likewise, with the argument a. `to` has the definition above its flags.
    offer_two,       // likewise, with the arguments a and b
    end_left_options,
  };

  Code code = Code::finish;
  bool when = false;
  /// For a position, the bits that each argument has if it is short.
  std::uint8_t bits = 0;
  std::int32_t to = 0;
  Register a = 0;
  Register b = 0;
  const Formula::Node* node = nullptr;
};

struct Program {
  /// A range runs in bursts of rounds, between which the budget is checked. It has these registers.
  /// `rest` starts as its last value, and then counts the rounds after this burst. `done` counts
  /// those up to there that were done one at a time.
  enum LoopRegister : std::uint8_t { variable, burst, rest, done, loop_registers };

  struct Loop {
    Register total = 0;
    /// Whether its body is all arithmetic, so that its rounds might be run as a block.
    bool is_arithmetic = false;
    /// The variables around it.
    std::vector<Register> variables;
  };

  /// Compiles one part that is outside every loop. Its instructions come first. With no part, it
  /// compiles the options of the rulesets instead.
  Program(const Formula& formula, std::optional<Formula::Place> part);

  std::vector<Instruction> instructions;
  std::vector<Value> constants;
  std::vector<Register> arguments;
  std::vector<Loop> loops;
  /// The first instruction of each definition, and that of its options if it is a ruleset.
  std::vector<std::uint32_t> entries;
  std::vector<std::uint32_t> option_entries;
  /// No call needs more registers than this.
  std::size_t most_registers = 2;
};

}  // namespace cgtseq
