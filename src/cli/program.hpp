// The whole command line, for the two programs that offer it.
#pragma once

#include <optional>
#include <span>

#include "cgtseq/context.hpp"
#include "cgtseq/journal.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// What a command is given beside its options. It must outlive the command.
class Equipment {
 public:
  Equipment() = default;
  Equipment(const Equipment&) = delete;
  Equipment& operator=(const Equipment&) = delete;
  virtual ~Equipment() = default;

  /// Is called just before the command runs. This one opens the file of --state.
  virtual void equip(Arguments& arguments, Context& context);

 private:
  std::optional<StateFile> state_;
};

/// Runs the words after the program's name, and reports any failure. Returns the exit code. The
/// caller then calls end_if_interrupted().
[[nodiscard]] int run_program(std::span<char*> words, Equipment& equipment);

}  // namespace cgtseq::cli
