// The reports on one game that `value` prints.
#pragma once

#include <string>
#include <string_view>

#include "command.hpp"

namespace cgtseq::cli {

/// The facts about a game's value, the reasons for that value, and how to win.
[[nodiscard]] std::string explanation_text(std::string_view written, const Arguments& arguments);
/// The facts, and with --explain the reasons too.
[[nodiscard]] std::string facts_json(std::string_view written, const Arguments& arguments);

/// The outcome and every winning move. These need no value.
[[nodiscard]] std::string moves_text(std::string_view written, const Arguments& arguments);
[[nodiscard]] std::string moves_json(std::string_view written, const Arguments& arguments);

}  // namespace cgtseq::cli
