// The context in which a command calls the library.
#pragma once

#include "cgtseq/context.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Makes a context with the budget and threads that the options give. Notes go to standard error.
/// On a terminal, so does a progress bar, once the work has taken half a second.
[[nodiscard]] Context context_of(const Arguments& arguments);

/// The message for work that a signal has stopped. It says how far the work got.
[[nodiscard]] std::string describe_interruption(const Error& stop, const Arguments& arguments);

}  // namespace cgtseq::cli
