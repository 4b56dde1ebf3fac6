
#include "cgtseq/cgtseq.hpp"
#include "cgtseq/input.hpp"
#include "command.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "help.hpp"

namespace cgtseq::cli {
namespace {

// The shell code that offers the values of an option or an operand.
std::string offer(Holds holds, const std::vector<std::string>& choices = {}) {
  if (holds == Holds::file) {
    return "files=yes";
  }
  if (holds == Holds::game) {
    return "words=$games";
  }
  return holds == Holds::sequence ? "words=$sequences"
                                  : formatted("words='{}'", joined(choices, " "));
}

std::string case_of(const Command& command) {
  std::string text = formatted("  {})\n    case $previous in\n", command.name);
  std::string names = "--help";
  for (const Flag& flag : command.flags) {
    names += formatted(" {}", flag.name);
    if (flag.holds != Holds::nothing) {
      text += formatted("    {}{}{}) {} ;;\n", flag.letter, flag.letter.empty() ? "" : " | ",
                        flag.name, offer(flag.holds, flag.choices));
    }
  }
  const Holds operand = command.operands.empty() ? Holds::nothing : command.operands[0].holds;
  return text + formatted(
                    "    *) if [[ $current == -* ]]; then words='{}'; else {}; fi ;;\n"
                    "    esac ;;\n",
                    names, offer(operand));
}

Exit run_completion(const Arguments& /*none*/) {
  std::string sequence_names;
  for (const SequenceInfo& info : sequences()) {
    sequence_names += formatted(" {} {}", info.id, info.name);
  }
  std::string game_names;
  for (const CallInfo& call : calls(Language::games)) {
    game_names += formatted(" {}", call.name);
  }
  for (const CallInfo& call : calls(Language::formulas)) {
    sequence_names += formatted(" {}", call.name);
  }
  std::string topic_names;
  for (const Topic& topic : topics) {
    topic_names += formatted(" {}", topic.name);
  }
  std::string command_names;
  std::string cases;
  for (const Command& command : commands()) {
    command_names += formatted(" {}", command.name);
    cases += case_of(command);
  }
  print(formatted(R"sh(# bash completion for cgtseq, from `cgtseq completion`
_cgtseq() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' files=''
    local sequences='{}'
  local games='{}' commands='{}'
  case ${{COMP_WORDS[1]}} in
  help) words="$commands{}" ;;
{}  esac
  if ((COMP_CWORD == 1)); then
    files='' words="--help --version help$commands"
  fi
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}}
complete -F _cgtseq cgtseq
)sh",
                  sequence_names, game_names, command_names, topic_names, cases));
  return Exit::done;
}

}  // namespace

Command completion_command() {
  return {"completion", "Print the bash completion script", {},
          {},           {"completion > cgtseq.bash"},       run_completion};
}

}  // namespace cgtseq::cli
