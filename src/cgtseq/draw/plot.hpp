#pragma once

#include <string>

#include "cgtseq/base/source.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// A scatter plot in SVG of a(n), or of log10(1 + a(n)). Terms that fall on one spot are drawn
/// once, so the size is bounded. Throws LimitError past 10^9 terms or a height of 10^300.
[[nodiscard]] std::string plot_svg(const Definition& definition, const Range& range,
                                   bool logarithmic, const Progress& progress);

}  // namespace cgtseq
