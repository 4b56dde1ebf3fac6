#include "cgtseq/draw.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

Json wall_json(const std::vector<Thermograph::Corner>& wall) {
  Json corners = Json::array();
  for (const auto& [temperature, value] : wall) {
    corners.push_back(Json::array({temperature.get_str(), value.get_str()}));
  }
  return corners;
}

Exit run_thermograph(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  ThermographSheet sheet;
  const auto answer = [&](const Item& item) {
    Games games;
    const Thermograph graph = games.thermograph(games.parse(item.game(), notation_of(arguments)));
    if (format == "svg") {
      sheet.add(graph, item.text.substr(definitions_in(item.text).size()));
      return;
    }
    print(json_line({{"mean", graph.left_wall.front().value.get_str()},
                     {"temperature", graph.left_wall.front().temperature.get_str()},
                     {"left_wall", wall_json(graph.left_wall)},
                     {"right_wall", wall_json(graph.right_wall)}}));
  };
  const Tally tally = for_each_item(
      arguments, {"GAME", ItemKind::game, if_json(format), {}, if_svg(format, sheet), true},
      answer);
  return tally.exit();
}

}  // namespace

Command thermograph_command() {
  return {
      "thermograph",
      "Draw the thermographs of games on one pair of axes, or give their corners",
      {games_operand()},
      {format_flag({"svg", "json"}), output_flag(), rules_flag(), cgsuite_flag(), keep_going_flag(),
       budget_flag(), memory_flag(), threads_flag(), time_flag()},
      {"thermograph '{4||2|0}' 'domineering(2,5)' -o hot.svg", "thermograph --format json '{3|1}'"},
      run_thermograph};
}

}  // namespace cgtseq::cli
