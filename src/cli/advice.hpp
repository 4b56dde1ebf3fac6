// The library says what is wrong. Here is what a user of the command line can do about it.
#pragma once

#include <string>

#include "cgtseq/error.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// The finding's text, and then the option or command that would help, if there is one.
[[nodiscard]] std::string with_remedy(const Finding& finding, const Arguments& arguments);

/// The end of a message that says how to go on with a b-file. It is empty for other findings.
[[nodiscard]] std::string way_to_go_on(const Finding& finding);

}  // namespace cgtseq::cli
