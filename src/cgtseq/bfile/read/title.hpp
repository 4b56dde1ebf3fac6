// Lines of words above the terms of a file. Where the terms start at the offset, no such line can
// be a lost term. Where they start later, one with a number in it may be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cgtseq {

/// The A-numbers in a text, in order, each as "A106486". A b-file's name counts as one.
[[nodiscard]] std::vector<std::string> a_numbers_in(std::string_view text);

/// Whether the line has a number. Digits right after a letter, as in A106486, are part of a name.
[[nodiscard]] bool has_number(std::string_view line);

/// Whether a heading puts the index in the second of two columns, as "a(n),n" does.
[[nodiscard]] bool heads_index_last(std::string_view line);

/// Whether a line that has a number is shaped like a term: it has no word, as in "a(0)=99" and
/// "? 0 99"; or a word and a number are its two cells, as in "NaN,99"; or it ends in 0 and a
/// number.
[[nodiscard]] bool is_shaped_like_term(std::string_view line);

}  // namespace cgtseq
