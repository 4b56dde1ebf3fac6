// What the commands on sequences are given.
#pragma once

#include "cgtseq/cgtseq.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// That of this operand or option, from --offset on.
[[nodiscard]] Sequence sequence_of(const Arguments& arguments, std::string_view name = "SEQ");
/// That of RANGE, if it is given.
[[nodiscard]] std::optional<Range> range_of(const Arguments& arguments, const Sequence& sequence);
/// From --as.
[[nodiscard]] Form form_of(const Arguments& arguments);

}  // namespace cgtseq::cli
