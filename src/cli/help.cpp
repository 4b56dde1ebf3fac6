#include "help.hpp"
#include "text.hpp"

#include <fmt/ranges.h>

namespace cgtseq::cli {

std::string spelling_of(const Flag& flag) {
  return formatted("{}{}{}{}{}", flag.letter, flag.letter.empty() ? "" : ", ", flag.name,
                   flag.value_name.empty() ? "" : " ", flag.value_name);
}

std::string description_of(const Flag& flag) {
  return flag.choices.empty() ? std::string(flag.help)
                              : formatted("{}: {} (default){}{}", flag.help, flag.choices.front(),
                                          flag.choices.size() > 1 ? ", " : "",
                                          fmt::join(std::span(flag.choices).subspan(1), ", "));
}

std::string overview() {
  std::string text =
      formatted("cgtseq: {}\n\nUsage: cgtseq COMMAND [ARGUMENTS]\n\nCommands:\n", tagline);
  for (const Command& command : commands()) {
    text += formatted("  {:<12}{}\n", command.name, command.summary);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands()) {
    if (!command.operands.empty()) {
      text += formatted("  cgtseq {}\n", command.examples.front());
    }
  }
  return text +
         "\n`cgtseq COMMAND --help` explains a command; `cgtseq --version` names the version.\n"
         "Exit status: 0 done or all match, 1 a difference was found, 2 trouble.\n";
}

std::string help_of(const Command& command) {
  std::string text = formatted("{}\n\nUsage: cgtseq {}\n\n", command.summary, command.synopsis());
  const auto row = [&text](std::string_view name, std::string_view help) {
    text += formatted("  {:<20}{}\n", name, help);
  };
  for (const Operand& operand : command.operands) {
    row(operand.name, operand.help);
  }
  for (const Flag& flag : command.flags) {
    row(spelling_of(flag), description_of(flag));
  }
  row("-h, --help", "Print this help");
  if (!command.details.empty()) {
    text += formatted("\n{}\n", command.details);
  }
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples) {
    text += formatted("  cgtseq {}\n", example);
  }
  return text;
}

}  // namespace cgtseq::cli
