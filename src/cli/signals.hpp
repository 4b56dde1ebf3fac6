// What the program does when a signal asks it to end.
#pragma once

#include <optional>
#include <string>

#include "cgtseq/output.hpp"

namespace cgtseq::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP only ask the work to stop, so that what it has finished
/// can be written. If that takes three seconds, the program ends all the same.
void watch_for_interruption();
[[nodiscard]] bool is_interrupted();
/// If the work was interrupted, this ends the program by that signal, as a shell expects.
void end_if_interrupted();

/// Opens the file so that any signal which ends the program keeps what is written of it beside it,
/// or else removes that. One such file may be open at a time.
void open_with_signals_handled(std::optional<OutputFile>& file, const std::string& path,
                               bool keeps_unfinished);
void forget_unfinished_output() noexcept;
/// Keeps or removes the unfinished file, if there is one. It is safe in a signal handler.
void put_away_unfinished_output() noexcept;

}  // namespace cgtseq::cli
