#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cgtseq/base/scanner.hpp"
#include "cgtseq/game/syntax.hpp"

namespace cgtseq {

/// Reads number, ups and nimber, if any of them is next. `negative` is the sign of the number.
[[nodiscard]] std::optional<Name> read_name(Scanner& scanner, bool negative,
                                            std::vector<std::string>& notes);

}  // namespace cgtseq
