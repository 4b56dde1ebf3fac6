// Infers the format of an output file from its name. An unknown extension is ignored. A well-known
// one that the command cannot write throws InputError.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "command.hpp"

namespace cgtseq::cli {

/// The format to write. It comes from --format, or else from the extension of --output, or else is
/// the default.
[[nodiscard]] std::string output_format(const Arguments& arguments,
                                        std::initializer_list<std::string_view> extensions);
/// Refuses an extension such as .svg, for a command that writes only plain text.
void require_text_output(const Arguments& arguments);

}  // namespace cgtseq::cli
