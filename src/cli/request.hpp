// The context in which a command calls the library.
#pragma once

#include "cgtseq/context.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Has the budget and threads of the options. Notes go to standard error, and so does a progress
/// bar, on a terminal, after half a second.
[[nodiscard]] Context context_of(const Arguments& arguments);

/// The message for work that a signal has stopped. It says how far the work got.
[[nodiscard]] std::string describe_interruption(const Error& stop, const Arguments& arguments);

}  // namespace cgtseq::cli
