// Tells a title from a damaged term.
//
// A title is a line above the terms of a file that is not a # comment, such as "n a(n)" or "Table
// of A106486". Users save such lines, so they must be accepted. But a line such as "a(0)=99" may be
// a term in an odd form, and skipping it would let a wrong file pass.
//
// The offset settles most cases. If the terms start at the offset, then none is missing, and every
// line above them is a title. If they start later, a line with a number in it may be a lost term,
// and the Ledger refuses it. If the offset is unknown and the terms start at 1, the Ledger refuses
// only a line that is shaped like a term.
//
// Here a word is two or more letters together, and a number is a run of digits that does not follow
// a letter. A cell is the text between commas, semicolons, spaces or tabs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cgtseq {

/// The start of the comment in which a file records the sequence that made it.
inline constexpr std::string_view source_record_start = "# cgtseq source: ";

/// The A-numbers in a text, in order, each as "A106486". A b-file's name counts as one.
[[nodiscard]] std::vector<std::string> a_numbers_in(std::string_view text);

/// Whether the line has a number. Digits right after a letter, as in A106486, are part of a name.
[[nodiscard]] bool has_number(std::string_view line);

/// Whether a heading puts the index in the second of two columns, as "a(n),n" does.
[[nodiscard]] bool heads_index_last(std::string_view line);

/// Whether a line that has a number is shaped like a term. It is if it has no word, like "a(0)=99"
/// or "? 0 99". It is also if its only two cells are a word and a number, like "NaN,99", or if it
/// ends in 0 and another number.
[[nodiscard]] bool is_shaped_like_term(std::string_view line);

}  // namespace cgtseq
