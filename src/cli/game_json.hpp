// The reports on one game, as JSON.
#pragma once

#include <string_view>

#include "cgtseq/output.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// The facts, and with --explain the reasons too.
void facts_json(std::string_view written, const Arguments& arguments, const Sink& say);

/// The outcome and every winning move. These need no value.
void moves_json(std::string_view written, const Arguments& arguments, const Sink& say);

}  // namespace cgtseq::cli
