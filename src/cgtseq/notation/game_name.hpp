#pragma once

#include <optional>

#include "cgtseq/notation/game_syntax.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

[[nodiscard]] bool is_at_number(Scanner& scanner);

/// Reads number, ups and nimber, if any of them is next. `negative` is the sign of the number.
/// Throws InputError where a sign may be that of a power or a product.
[[nodiscard]] std::optional<Name> read_name(Scanner& scanner, bool negative, Notation notation);

/// Throws InputError for what stands where a game should, with advice if it is a well-known word.
[[noreturn]] void refuse_name(const Scanner& scanner);

}  // namespace cgtseq
