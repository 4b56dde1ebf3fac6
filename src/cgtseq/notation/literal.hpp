#pragma once

#include "cgtseq/integer/rational.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// Reads one number such as 12, 0xff, 0b101 or 1.5e3. A backslash at the end of a line may wrap it.
[[nodiscard]] Rational read_literal(Scanner& scanner);

}  // namespace cgtseq
