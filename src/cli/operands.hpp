// Reads the arguments that the commands on sequences share.
#pragma once

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/tables.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Passes on the text that this operand or option gives, which may be @FILE, with the definitions
/// of --rules before it. An error about a file names it.
void with_formula(const Arguments& arguments, std::string_view name,
                  const std::function<void(const std::string&)>& use);
/// The sequence that this operand or option names. It starts at --offset, if that is given.
[[nodiscard]] Sequence sequence_of(const Arguments& arguments, std::string_view name = "SEQ");
/// The index that --offset gives, if there is one.
[[nodiscard]] std::optional<unsigned> offset_of(const Arguments& arguments);
/// The range that RANGE gives, if there is one.
[[nodiscard]] std::optional<Range> range_of(const Arguments& arguments, const Sequence& sequence);
/// The form of numbers that --as asks for.
[[nodiscard]] Form form_of(const Arguments& arguments);

/// The table of this operand. It has outcomes if --outcome is given.
[[nodiscard]] Table table_of(const Arguments& arguments, std::string_view name, bool has_k);

[[nodiscard]] inline Convention convention_of(const Arguments& arguments) {
  return arguments.has("--misere") ? Convention::misere : Convention::normal;
}

}  // namespace cgtseq::cli
