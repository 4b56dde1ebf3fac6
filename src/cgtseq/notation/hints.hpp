// Spellings from papers and from other languages. Each is refused, and the message gives ours.
#pragma once

#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// The text up to the first of these signs that is outside all brackets, or to a closing bracket.
[[nodiscard]] std::string_view up_to_outer(std::string_view text, std::string_view signs);

/// Refuses a word such as xor, if it stands after the operand that starts at `begin`.
void require_no_foreign_operator(const Scanner& scanner, std::size_t begin);
/// Refuses a size such as 3x5, if it comes next as the arguments of this call.
void require_no_crossed_size(const Scanner& scanner, std::string_view call);
/// Refuses a power in the list of rows that comes next, since papers write 2,2,1 as 2^2,1.
void require_no_repeated_rows(const Scanner& scanner);

}  // namespace cgtseq
