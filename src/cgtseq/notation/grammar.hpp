// Reads a whole text as a syntax tree. parser.hpp has the grammar.
#pragma once

#include "cgtseq/notation/expression.hpp"
#include "cgtseq/notation/notation.hpp"

namespace cgtseq {

/// How the arguments of a built-in call are written.
enum class ArgumentSyntax : std::uint8_t {
  numbers,      // formulas
  choice,       // a test, and two branches
  loop,         // k=a, and formulas
  vector,       // a count, a variable and a formula
  games,        // for a fact about them
  operands,     // games, for an operator
  suffix,       // the same, for an operator that may be written on to a name, as in 1Tiny(2)
  octal_code,   // and the size of a heap
  heap_rule,    // likewise
  board,        // its squares
  sized_board,  // its squares, or its rows and columns
  bar,          // its rows and columns, or a list of rows
  graph,        // and any marks
  edges,        // as they are written, or a list of them
  passage,      // whatever stands before the closing parenthesis
};

/// Tells the parser of the built-in names. One that is unknown has a passage.
using Vocabulary = ArgumentSyntax (*)(std::string_view name);

enum class Wording : std::uint8_t {
  number,       // an expression alone. The tree points into the caller's text.
  formula,      // definitions, and then perhaps an expression
  game,         // definitions, and then a game
  definitions,  // and nothing else
};

/// Throws InputError with the column of a fault.
[[nodiscard]] Expression parse(std::string_view text, Wording wording, Vocabulary vocabulary,
                               Notation notation = Notation::cgtseq);

/// Where the text goes on after its definitions. Only those are read.
[[nodiscard]] std::size_t end_of_definitions(std::string_view text, Vocabulary vocabulary);

}  // namespace cgtseq
