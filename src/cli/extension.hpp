// What the name of an output file says of its format. An extension that is not well known says
// nothing; one that is, and that the command cannot write, throws InputError.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "command.hpp"

namespace cgtseq::cli {

/// That of --format, else that of the extension of --output, which must be among these, else the
/// default.
[[nodiscard]] std::string output_format(const Arguments& arguments,
                                        std::initializer_list<std::string_view> extensions);
/// For a command whose --output is plain text.
void require_text_output(const Arguments& arguments);

}  // namespace cgtseq::cli
