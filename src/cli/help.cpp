#include "help.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {

std::string spelling_of(const Flag& flag) {
  return formatted("{}{}{}{}{}", flag.letter, flag.letter.empty() ? "" : ", ", flag.name,
                   flag.value_name.empty() ? "" : " ", flag.value_name);
}

std::string description_of(const Flag& flag) {
  return flag.choices.empty() ? std::string(flag.help)
                              : formatted("{}: {} (default){}{}", flag.help, flag.choices.front(),
                                          flag.choices.size() > 1 ? ", " : "",
                                          joined(std::span(flag.choices).subspan(1), ", "));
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
         "\nMore help:\n"
         "  cgtseq help COMMAND   The options of one command, with examples\n"
         "  cgtseq help formulas  Every function that a formula may call\n"
         "  cgtseq help games     The notation of games, with every operator and ruleset\n"
         "  cgtseq help NAME      One of those, such as cutcake, with its definition if it has "
         "one\n"
         "  cgtseq --version      The version of this program\n"
         "\nEvery command accepts -o FILE, --threads K, --budget K, --memory SIZE and --time.\n"
         "The exit code is 0 on success, 1 if a difference was found, and 2 after an error.\n";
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
