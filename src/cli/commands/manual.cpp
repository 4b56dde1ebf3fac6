#include "cgtseq/cgtseq.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "help.hpp"

namespace cgtseq::cli {
namespace {

// So that an example can be copied from the page, these must not turn into typographic signs.
std::string roff(std::string_view text) {
  static const std::map<char, std::string_view> escapes{
      {'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'^', "\\(ha"}, {'`', "\\(ga"}};
  std::string escaped = "\\&";
  for (const char& c : text) {
    escaped += escapes.contains(c) ? escapes.at(c) : std::string_view(&c, 1);
  }
  return escaped;
}

void print_entry(std::string_view term, std::string_view text) {
  print(formatted(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(text)));
}

Exit run_manual(const Arguments& /*none*/) {
  print(formatted(R"(.TH CGTSEQ 1 "" "cgtseq {}" "User Commands"
.SH NAME
cgtseq \- {}
.SH SYNOPSIS
.B cgtseq
.I COMMAND
[\fIARGUMENTS\fR]
.br
.B cgtseq
\-\-help | \-\-version
.SH DESCRIPTION
Every integer is a game tree: bit 2k is set when tree k is a Left option, and bit 2k+1 when tree k
is a Right option.
Results go to standard output; progress, timing and warnings go to standard error.
.SH COMMANDS
)",
                  version(), tagline));
  for (const Command& command : commands()) {
    print(formatted(".SS {}\n{}.\n", roff(command.synopsis()), roff(command.summary)));
    for (const Operand& operand : command.operands) {
      print_entry(operand.name, operand.help);
    }
    for (const Flag& flag : command.flags) {
      print_entry(spelling_of(flag), description_of(flag));
    }
    if (!command.details.empty()) {
      print(formatted(".PP\n{}\n", roff(command.details)));
    }
    print(".PP\n.EX\n");
    for (const std::string_view example : command.examples) {
      print_line("cgtseq " + roff(example));
    }
    print(".EE\n");
  }
  for (const auto& [heading, language] : {std::pair("FUNCTIONS IN FORMULAS", Language::formulas),
                                          std::pair("CALLS IN GAMES", Language::games)}) {
    print(formatted(".SH {}\n", heading));
    for (const CallInfo& call : calls(language)) {
      print_entry(call.usage, formatted("{} Example: {}", call.summary, call.example));
    }
  }
  print(".SH SEQUENCES\n");
  for (const SequenceInfo& info : sequences()) {
    print_entry(formatted("{}, {}", info.id, info.name), info.definition);
  }
  print(".SH EXIT STATUS\n");
  print_entry("0", "The command succeeded, and found no difference.");
  print_entry("1", "A difference or a counterexample was found, or identify found nothing.");
  print_entry("2", "The usage or the input was wrong, a limit was reached, or a write failed.");
  return Exit::done;
}

}  // namespace

Command manual_command() {
  return {"manual", "Print the man page", {}, {}, {"manual > cgtseq.1"}, run_manual};
}

}  // namespace cgtseq::cli
