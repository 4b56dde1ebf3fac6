#include "cgtseq/base/format.hpp"
#include "cgtseq/cgtseq.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"

namespace cgtseq::cli {
namespace {

Exit run(const Arguments& arguments) {
  for (const SequenceInfo& info : sequences()) {
    if (arguments.text("--format") == "json") {
      print(json_line({json_text("sequence", std::string(info.id)),
                       json_text("name", std::string(info.name)), json_count("offset", info.offset),
                       json_text("definition", std::string(info.definition)),
                       json_text("reach", std::string(info.reach))}));
    } else {
      print_line(formatted("{}  {:<17}  offset {}  {} [{}]", info.id, info.name, info.offset,
                           info.definition, info.reach));
    }
  }
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the sequences, and how far each can be computed",
          {},
          {format_flag({"text", "json"})},
          {"list", "list --format json"},
          run};
}

}  // namespace cgtseq::cli
