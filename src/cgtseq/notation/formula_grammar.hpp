#pragma once

#include "cgtseq/notation/formula_syntax.hpp"

namespace cgtseq {

/// Reads one expression, and leaves the scanner after it. Throws InputError with the column of a
/// fault.
[[nodiscard]] Expression read_expression(Scanner& scanner);

/// Reads the same, with any definitions before it.
[[nodiscard]] Expression read_formula(Scanner& scanner);

/// The value as the code of a tree. Throws InputError if it is a fraction or is negative.
[[nodiscard]] Integer as_code(const Rational& value);

}  // namespace cgtseq
