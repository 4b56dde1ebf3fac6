#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "game_json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

void explanation_text(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  report_explanation(games, sum_of(games, written, arguments), arguments.has("--moves"), say);
}

void moves_text(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  report_moves(sum_of(games, written, arguments), say);
}

void report_value(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  say(sum_of(games, written, arguments).canonical_form() + '\n');
}

void report_outcome(std::string_view written, const Arguments& arguments, const Sink& say) {
  Games games;
  say(formatted("{}\n", sum_of(games, written, arguments).prospects().name()));
}

using Reporter = void (*)(std::string_view written, const Arguments&, const Sink& say);

Reporter reporter_for(const std::string& format, const Arguments& arguments) {
  const bool explains = arguments.has("--explain");
  const bool lists_moves = arguments.has("--moves");
  if (arguments.has("--blank") && format != "svg") {
    throw InputError("--blank is for pictures: add --format svg");
  }
  if ((explains || lists_moves) && format != "text" && format != "json") {
    throw InputError(
        formatted("{} goes with the formats text and json", explains ? "--explain" : "--moves"));
  }
  if (format == "json") {
    return lists_moves && !explains ? moves_json : facts_json;
  }
  if (explains || lists_moves) {
    return explains ? explanation_text : moves_text;
  }
  return format == "outcome" ? report_outcome : report_value;
}

Exit run_value(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  const Reporter report = reporter_for(format, arguments);
  const bool has_paragraphs = report == explanation_text || report == moves_text;
  PositionSheet sheet;
  std::string_view gap;
  const auto answer = [&](const Item& item) {
    if (format == "svg") {
      Games games;
      const GameSum sum = sum_of(games, item.game(), arguments);
      sheet.add(sum, arguments.has("--blank") ? std::vector<std::string>() : caption_of(sum));
    } else {
      bool has_begun = false;
      report(item.game(), arguments, [&](std::string_view lines) {
        if (!std::exchange(has_begun, true)) {
          print(std::exchange(gap, has_paragraphs ? "\n" : ""));
        }
        print(lines);
      });
    }
  };
  const Tally tally = for_each_item(
      arguments, {"GAME", ItemKind::game, if_json(format), {}, if_svg(format, sheet), true},
      answer);
  return tally.exit();
}

}  // namespace

Command value_command() {
  return {
      "value",
      "Print the canonical form of a game, or who wins it and how",
      {games_operand()},
      {{"--explain", "", Holds::nothing, "Also show its facts, and the reasons for its value"},
       {"--moves", "", Holds::nothing, "List every winning move of each player"},
       format_flag({"text", "outcome", "json", "svg"}),
       {"--blank", "", Holds::nothing, "Leave the answers off a picture"},
       misere_flag(),
       rules_flag(),
       cgsuite_flag(),
       output_flag(),
       keep_going_flag(),
       budget_flag(),
       memory_flag(),
       state_flag(),
       threads_flag(),
       time_flag()},
      {"value '{0|^}' +-1 'game(129)'", "value --explain '{0,*,-1|1}'",
       "value 'domineering(7,7)' --format outcome", "value 'domineering(2,3)+*2' --moves",
       "value 'G(n) = if(n<2, 0, {G(n-1)|G(n-2)}); G(6)'", "value 'over + under'",
       "value 'cram(3,5)' --misere --moves"},
      run_value,
      "--format outcome and --moves do not need the value, and so reach far larger boards. An "
      "outcome\n"
      "is L or R if Left or Right wins whoever starts, N if the starter wins, and P if the other "
      "does.\n"
      "With --explain or --format json, the facts are its code, outcome, birthday, left stop,\n"
      "right stop, mean, temperature and atomic weight. JSON adds its uptimal expansion and "
      "incentives.\n"
      "A loopy game may be drawn: D if both starts draw, NHat or PHat if Left wins one start and "
      "draws\n"
      "the other, and NCheck or PCheck if Right does. Its facts are its sides and its degree.\n"
      "With --misere, only an impartial game has a canonical form, and its facts include the "
      "genus.\n"
      "`cgtseq help games` explains how to write a game."};
}

}  // namespace cgtseq::cli
