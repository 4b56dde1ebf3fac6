#include "cgtseq/cgtseq.hpp"
#include "cgtseq/input.hpp"
#include "command.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "json.hpp"

namespace cgtseq::cli {
namespace {

std::vector<SequenceInfo> sequences_in(std::string_view family) {
  const std::map<std::string_view, Family> families{
      {"trees", Family::trees}, {"heaps", Family::heaps}, {"games", Family::games}};
  return family == "all" ? sequences() : sequences(families.at(family));
}

Exit run_list(const Arguments& arguments) {
  bool has_match = false;
  for (const SequenceInfo& info : sequences_in(arguments.text("--family"))) {
    if (!info.mentions(arguments.text("WORD"))) {
      continue;
    }
    has_match = true;
    if (arguments.text("--format") == "json") {
      print(json_line({{"sequence", info.id},
                       {"name", info.name},
                       {"offset", info.offset},
                       {"definition", info.definition},
                       {"reach", info.reach},
                       {"formula", info.formula.empty() ? Json() : Json(info.formula)}}));
    } else {
      print_line(formatted("{}  {:<17}  offset {}  {} [{}]", info.id, info.name, info.offset,
                           info.definition, info.reach));
    }
  }
  if (!has_match) {
    complain(formatted("nothing matches '{}'", excerpt(arguments.text("WORD"))));
  }
  return has_match ? Exit::done : Exit::difference;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the sequences, and how far each can be computed",
          {{"WORD", Holds::text,
            "List only the sequences whose number, name or definition has these words", 0}},
          {{"--family",
            "FAMILY",
            Holds::text,
            "Which family to list",
            {"all", "trees", "heaps", "games"}},
           format_flag({"text", "json"})},
          {"list --family trees", "list wythoff", "list --format json"},
          run_list};
}

}  // namespace cgtseq::cli
