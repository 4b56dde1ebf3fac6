// Infers the format of an output file from its name. An unknown extension is ignored. A well-known
// one that the command cannot write throws InputError.
#pragma once

#include "command.hpp"

namespace cgtseq::cli {

/// Makes the format that the name of --output implies the default for --format.
void infer_format(const Command& command, Arguments& arguments);

}  // namespace cgtseq::cli
