// The reports on one game that `value` prints.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/output.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// The facts about a game's value, the reasons for that value, and how to win.
void explanation_text(std::string_view written, const Arguments& arguments, const Sink& say);
/// The facts, and with --explain the reasons too.
void facts_json(std::string_view written, const Arguments& arguments, const Sink& say);

/// The outcome and every winning move. These need no value.
void moves_text(std::string_view written, const Arguments& arguments, const Sink& say);
void moves_json(std::string_view written, const Arguments& arguments, const Sink& say);

}  // namespace cgtseq::cli
