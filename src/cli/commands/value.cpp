#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/sums.hpp"
#include "extension.hpp"
#include "formatted.hpp"
#include "game_facts.hpp"
#include "output.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

// A board may be too large to value and yet have a known winner.
std::vector<std::string> caption_of(Games& games, const GameSum& sum, const Arguments& arguments) {
  std::vector<std::string> lines;
  lines.reserve(3);
  for (const Side side : both_sides) {
    lines.push_back(formatted("{} starts: {}", side_name(side), sum.wins(side) ? "wins" : "loses"));
  }
  if (const Fact value =
          if_in_reach("value", arguments, [&] { return games.to_string(sum.value()); });
      value.text) {
    lines.insert(lines.begin(), "value: " + *value.text);
  }
  return lines;
}

std::string value_line(std::string_view written, const Arguments& arguments) {
  Games games;
  return games.to_string(games.parse(written, notation_of(arguments))) + '\n';
}

std::string outcome_line(std::string_view written, const Arguments& arguments) {
  Games games;
  return letter_of(GameSum(games, written, notation_of(arguments)).outcome()) + '\n';
}

using Reporter = std::string (*)(std::string_view written, const Arguments&);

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
  return format == "outcome" ? outcome_line : value_line;
}

Exit run_value(const Arguments& arguments) {
  const std::string format = output_format(arguments, {"txt", "json", "svg"});
  const Reporter report = reporter_for(format, arguments);
  const bool has_paragraphs = report == explanation_text || report == moves_text;
  Output output(output_path(arguments));
  PositionSheet sheet;
  std::string_view gap;
  const auto answer = [&](const Item& item) {
    if (format == "svg") {
      Games games;
      const GameSum sum(games, item.text, notation_of(arguments));
      sheet.add(sum, arguments.has("--blank") ? std::vector<std::string>()
                                              : caption_of(games, sum, arguments));
    } else {
      const std::string text = report(item.text, arguments);
      output.write(std::exchange(gap, has_paragraphs ? "\n" : ""));
      output.write(text);
    }
  };
  const Tally tally =
      for_each_item(arguments, {"GAME", ItemKind::game, if_json(format, output.sink())}, answer);
  if (tally.done != 0) {
    output.write(format == "svg" ? sheet.svg() : "");
    output.commit();
  }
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
       cgsuite_flag(),
       output_flag(),
       keep_going_flag(),
       budget_flag(),
       memory_flag(),
       threads_flag(),
       time_flag()},
      {"value '{0|^}' +-1 'game(129)'", "value --explain '{0,*,-1|1}'",
       "value 'domineering(7,7)' --format outcome", "value 'domineering(2,3)+*2' --moves"},
      run_value,
      "--format outcome and --moves do not need the value, and so reach far larger boards. An "
      "outcome\n"
      "is L or R if Left or Right wins whoever starts, N if the starter wins, and P if the other "
      "does.\n"
      "With --explain or --format json, the facts are its code, outcome, birthday, left stop,\n"
      "right stop, mean, temperature and atomic weight. JSON adds its uptimal expansion and "
      "incentives.\n"
      "`cgtseq help games` explains how to write a game. Loopy and misere games are not handled."};
}

}  // namespace cgtseq::cli
