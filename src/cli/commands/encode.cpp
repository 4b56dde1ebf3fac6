#include "json.hpp"
#include "operands.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

Exit run_encode(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  const auto answer = [&](const Item& item) {
    const std::string code =
        to_string(Games().encode(item.game(), notation_of(arguments)), form_of(arguments));
    print(format == "json" ? json_line({{"code", code}}) : code + '\n');
  };
  return for_each_item(arguments, {"GAME", ItemKind::game, if_json(format), {}, {}, true}, answer)
      .exit();
}

}  // namespace

Command encode_command() {
  return {"encode",
          "Print the code of a game as written, with nothing simplified",
          {games_operand()},
          {format_flag({"text", "json"}), form_flag(), rules_flag(), cgsuite_flag(),
           keep_going_flag(), budget_flag(), memory_flag(), threads_flag(), time_flag()},
          {"encode '{0,1|}' 1/2 '*2'", "encode 6 --as powers"},
          run_encode};
}

}  // namespace cgtseq::cli
