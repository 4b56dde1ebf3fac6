// Reads the arguments that the commands on sequences share.
#pragma once

#include "cgtseq/cgtseq.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// The sequence that this operand or option names. It starts at --offset, if that is given.
[[nodiscard]] Sequence sequence_of(const Arguments& arguments, std::string_view name = "SEQ");
/// The index that --offset gives, if there is one.
[[nodiscard]] std::optional<unsigned> offset_of(const Arguments& arguments);
/// The range that RANGE gives, if there is one.
[[nodiscard]] std::optional<Range> range_of(const Arguments& arguments, const Sequence& sequence);
/// The form of numbers that --as asks for.
[[nodiscard]] Form form_of(const Arguments& arguments);

}  // namespace cgtseq::cli
