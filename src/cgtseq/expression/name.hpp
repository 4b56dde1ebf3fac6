#pragma once

#include <optional>

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/expression/syntax.hpp"

namespace cgtseq {

[[nodiscard]] bool is_at_number(Scanner& scanner);

/// Reads number, ups and nimber, if any of them is next. `negative` is the sign of the number. In a
/// text that `may_be_arithmetic`, a star after a number gets a note even as cgtseq prints it.
[[nodiscard]] std::optional<Name> read_name(Scanner& scanner, bool negative,
                                            bool may_be_arithmetic);

/// Throws InputError for what stands where a game should, with advice if it is a well-known word.
[[noreturn]] void refuse_name(const Scanner& scanner);

}  // namespace cgtseq
