#include "command.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"

#include <utility>

namespace cgtseq::cli {

const std::vector<std::string>& Arguments::all(std::string_view name) const {
  static const std::vector<std::string> none;
  const auto found = values.find(name);
  return found == values.end() ? none : found->second;
}

std::string Arguments::text(std::string_view name) const {
  if (has(name)) {
    return all(name).back();
  }
  const auto found = defaults.find(name);
  return found == defaults.end() ? "" : found->second;
}

std::optional<unsigned> Arguments::count(std::string_view name) const {
  return has(name) ? std::optional(static_cast<unsigned>(std::stoul(text(name)))) : std::nullopt;
}

std::string Command::synopsis() const {
  std::string text = formatted("{}{}", name, flags.empty() ? "" : " [OPTIONS]");
  for (const Operand& operand : operands) {
    const std::string_view dots = operand.most == Operand::many ? "..." : "";
    text += operand.least == 0 ? formatted(" [{}{}]", operand.name, dots)
                               : formatted(" {}{}", operand.name, dots);
  }
  return text;
}

std::span<const Command> commands() {
  static const std::vector<Command> all{
      list_command(),     terms_command(),     eval_command(),        bfile_command(),
      verify_command(),   diff_command(),      lint_command(),        check_command(),
      identify_command(), plot_command(),      decode_command(),      encode_command(),
      value_command(),    compare_command(),   thermograph_command(), hackenbush_command(),
      play_command(),     heap_command(),      table_command(),       period_command(),
      manual_command(),   completion_command()};
  return all;
}

std::span<const Flag> shared_flags() {
  static const std::vector<Flag> all{output_flag(),  keep_going_flag(), cgsuite_flag(),
                                     budget_flag(),  memory_flag(),     state_flag(),
                                     threads_flag(), time_flag()};
  return all;
}

Operand sequence_operand() {
  return {"SEQ", Holds::sequence,
          "An A-number such as A106486, a short name such as edges, a formula in n, or @FILE"};
}

Operand range_operand() {
  return {"RANGE", Holds::text,
          "A..B for the indices A to B, ..B to start at the offset, or K for K terms", 0};
}

Flag format_flag(std::vector<std::string> choices) {
  return {"--format", "FORMAT", Holds::text, "What to print", std::move(choices)};
}

Flag output_flag() {
  return {"--output",  "FILE",
          Holds::file, "Write to FILE. An old FILE is replaced only if the command succeeds",
          {},          "-o"};
}

Flag threads_flag() {
  return {"--threads", "K", Holds::count, "Use at most K threads (default: one for each CPU)"};
}

Flag time_flag() {
  return {"--time", "", Holds::nothing, "Report the time taken on standard error"};
}

Flag form_flag() {
  return {"--as", "FORM", Holds::text, "How to write numbers", {"auto", "dec", "hex", "powers"}};
}

Flag offset_flag() { return {"--offset", "K", Holds::text, "Start the sequence at n = K"}; }

Flag rules_flag() { return {"--rules", "FILE", Holds::file, "Use the definitions in FILE"}; }

Flag cgsuite_flag() {
  return {"--cgsuite", "", Holds::nothing, "Read 3+-1 and 1/2^3 as CGSuite means them"};
}

Flag outcome_flag() {
  return {"--outcome", "", Holds::nothing, "Use the outcomes of the games, and not their values"};
}

Flag misere_flag() {
  return {"--misere", "", Holds::nothing,
          "Use misere play, in which a player who cannot move wins"};
}

Flag keep_going_flag() {
  return {"--keep-going", "", Holds::nothing,
          "After a bad item, go on with the others, and exit with 2 at the end"};
}

Flag budget_flag() {
  return {"--budget", "K", Holds::budget,
          "Allow K times the usual work and memory, or any amount of work if K is none"};
}

Flag state_flag() {
  return {"--state", "FILE", Holds::file,
          "Save the work of a search for a winner or a nim-value in FILE, and go on from it"};
}

Flag memory_flag() {
  return {"--memory", "SIZE", Holds::text, "Allow this much memory, such as 8G (default: 400M)"};
}

}  // namespace cgtseq::cli
