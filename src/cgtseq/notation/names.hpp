// Finds the names that a text gives meanings to, without parsing it.
#pragma once

#include <set>

#include "cgtseq/notation/expression.hpp"

namespace cgtseq {

/// Skips space, and takes the name that comes next. It is empty if none does.
std::string_view take_name(Scanner& scanner);

/// Takes the start of a definition, such as "f(x,y) =", if that is what comes next.
std::optional<Expression::Defined> take_heading(Scanner& scanner);

/// The headings of the definitions with which a text begins.
[[nodiscard]] std::vector<Expression::Defined> headings_in(std::string_view text);

/// The parameters, the local names and the variables of loops.
[[nodiscard]] std::set<std::string_view> variables_in(std::string_view text);

}  // namespace cgtseq
