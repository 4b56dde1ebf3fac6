// Opens the formulas and games that earlier releases stored, in a pickle or a link.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/formula/call_info.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// Today's spelling of what this formula or game meant in release 2. Text that cannot be read even
/// then is returned as it is.
[[nodiscard]] std::string from_release_2(std::string_view text, Language language);

}  // namespace cgtseq
#pragma GCC visibility pop
