// Spellings from papers and from other languages. Each is refused, and the message gives ours.
#pragma once

#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// Refuses a word such as xor, if it stands after the operand that starts at `begin`.
void require_no_foreign_operator(const Scanner& scanner, std::size_t begin);
/// Refuses the braces that come next in a formula, where they may have been meant as a set.
[[noreturn]] void refuse_set(const Scanner& scanner);
/// Refuses a size such as 3x5, if it comes next as the arguments of this call.
void require_no_crossed_size(const Scanner& scanner, std::string_view call);
/// Refuses a power in the list of rows that comes next, since papers write 2,2,1 as 2^2,1.
void require_no_repeated_rows(const Scanner& scanner);

}  // namespace cgtseq
