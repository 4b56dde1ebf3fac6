#include "cli/solving.hpp"

namespace cgtseq::cli {
namespace {

Exit run(const Arguments& arguments) {
  for_each_item(arguments.all("GAME"), ItemKind::game, [&](const Item& item) {
    Solving solving(arguments);
    print_line(shown_number(encode(solving.engine, read_game(item)), form_of(arguments)));
  });
  return Exit::done;
}

}  // namespace

Command encode_command() {
  return {"encode",
          "Print the code of a game as written, with nothing simplified",
          {games_operand()},
          {form_flag(), budget_flag(), threads_flag(), time_flag()},
          {"encode '{0,1|}' 1/2 '*2'", "encode 6 --as powers"},
          run};
}

}  // namespace cgtseq::cli
