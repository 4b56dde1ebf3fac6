#pragma once

#include "cgtseq/notation/formula_syntax.hpp"

namespace cgtseq {

/// Reads one expression, and leaves the scanner after it. Throws InputError with the column of a
/// fault.
[[nodiscard]] Expression read_expression(Scanner& scanner);

/// The same for one with no names, whose value is an integer from 0.
[[nodiscard]] Integer read_integer(Scanner& scanner);
/// Throws InputError unless this is an integer from 0.
[[nodiscard]] Integer as_code(const Rational& value);

}  // namespace cgtseq
