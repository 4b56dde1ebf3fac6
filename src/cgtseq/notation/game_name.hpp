#pragma once

#include <optional>

#include "cgtseq/notation/game_syntax.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

[[nodiscard]] bool is_at_number(Scanner& scanner);

/// Reads a number, ups and a nimber, if any of them comes next. `negative` is the sign of the
/// number. Throws InputError if a ^ or a * could also be a power or a product.
[[nodiscard]] std::optional<Name> read_name(Scanner& scanner, bool negative, Notation notation);

/// Throws InputError because no game comes next. If a well-known word does, the message says what
/// to write.
[[noreturn]] void refuse_name(const Scanner& scanner);

}  // namespace cgtseq
