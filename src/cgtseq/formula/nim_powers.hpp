// Programmers write the nim-sum as x^y, which in a formula is a power.
#pragma once

#include "cgtseq/notation/formula_syntax.hpp"

namespace cgtseq {

/// Throws InputError if a power that is written with ^ was probably meant as a nim-sum.
void require_no_nim_powers(const Expression& expression, const Scanner& scanner);

}  // namespace cgtseq
