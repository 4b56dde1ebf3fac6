// Reading a name such as -1/2v3*2, and telling it from arithmetic.
#pragma once

#include "cgtseq/notation/expression.hpp"
#include "cgtseq/notation/notation.hpp"

namespace cgtseq {

[[nodiscard]] bool is_at_number(Scanner& scanner);
[[nodiscard]] bool is_at_arrow_or_star(Scanner ahead);
/// Whether a word is one such as v, vv, v3 or vTiny.
[[nodiscard]] bool is_downs(std::string_view word);
/// Whether a word is one such as on, over or dud.
[[nodiscard]] bool is_loopy_word(std::string_view word);
/// Whether the text starts with what may follow the * of a product, but not the star of a name.
[[nodiscard]] bool is_factor(std::string_view text);
/// Skips space. Returns the length of the +- that comes next, or 0 if none does.
[[nodiscard]] std::size_t switch_sign_length(Scanner& scanner);

// For these two, the scanner stands after the first digits of a number.
/// Whether what follows makes sense only in arithmetic, as in 2*n or 3!.
[[nodiscard]] bool goes_on_as_arithmetic(Scanner ahead);
/// Whether what follows makes sense only in a name, as in 1/2* or 2v.
[[nodiscard]] bool goes_on_as_game_name(Scanner ahead);

/// Reads a number, ups and a nimber. `negative` is the sign of the number. Throws InputError if a ^
/// or a * could also be a power or a product.
[[nodiscard]] GameName read_name(Scanner& scanner, bool negative, Notation notation);
/// Refuses the name that has just been read from `begin`, if it looks like the product 2*3.
void require_no_product(const Scanner& scanner, std::size_t begin);

/// Throws InputError because no game comes next. If a well-known word does, the message says what
/// to write.
[[noreturn]] void refuse_name(const Scanner& scanner);

}  // namespace cgtseq
