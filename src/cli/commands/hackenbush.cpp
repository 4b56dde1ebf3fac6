#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cgtseq/draw.hpp"
#include "extension.hpp"
#include "json.hpp"
#include "output.hpp"
#include "solving.hpp"
#include "text.hpp"

namespace cgtseq::cli {
namespace {

void warn_of_floating(const std::vector<std::size_t>& edges) {
  constexpr std::size_t most_named = 10;
  if (!edges.empty()) {
    complain(formatted(
        "warning: left out, with no path to the ground: edge{} {}{}", edges.size() == 1 ? "" : "s",
        fmt::join(std::span(edges).first(std::min(edges.size(), most_named)), ", "),
        edges.size() > most_named ? formatted(", ... ({} in all)", edges.size()) : ""));
  }
}

Fact printed(Games& games, Game value, const Arguments& arguments) {
  return if_in_reach("value", arguments, [&] { return games.to_string(value); });
}

std::string described(Games& games, const Position& position, const Solution& solution,
                      const Arguments& arguments) {
  std::string text = formatted("value: {}\n", printed(games, solution.value, arguments).shown());
  if (const auto code = code_within(games, solution.value, 200)) {
    text += formatted("code: {}\n", *code);
  }
  for (const Side side : both_sides) {
    const std::optional<std::size_t>& move =
        side == Side::left ? solution.left_move : solution.right_move;
    text += formatted(
        "{} starts: {} wins{}\n", side_name(side), side_name(move ? side : opposite(side)),
        move ? formatted(" by cutting edge {} ({})", *move, position.describe(*move)) : "");
  }
  if (solution.parts.size() > 1) {
    for (const Solution::Part& part : solution.parts) {
      text += formatted("part with edge {}: {}\n", part.first_edge,
                        printed(games, part.value, arguments).shown());
    }
  }
  return text;
}

std::string solved(const Item& item, std::string_view format, const Arguments& arguments) {
  const Position position(item.text);
  if (position.empty()) {
    throw InputError("the position has no edges");
  }
  warn_of_floating(position.floating());
  Games games;
  if (format == "value") {
    return games.to_string(value_of(games, position)) + '\n';
  }
  const Solution solution = solve(games, position);
  if (format == "text") {
    return described(games, position, solution, arguments);
  }
  const Fact value = printed(games, solution.value, arguments);
  if (format == "dot") {
    return position_dot(position, solution, "value: " + value.shown());
  }
  return json_line({{"value", or_null(value.text)},
                    {"outcome", std::string(1, static_cast<char>(solution.outcome))},
                    {"left_move", or_null(solution.left_move)},
                    {"right_move", or_null(solution.right_move)}});
}

Exit run(const Arguments& arguments) {
  const std::string format = output_format(arguments, {"txt", "json", "dot"});
  Output output(arguments.text("--output"));
  std::string_view gap;
  const Tally tally =
      for_each_item(arguments, {"POSITION", ItemKind::position, if_json(format, output.sink())},
                    [&](const Item& item) {
                      const std::string answer = solved(item, format, arguments);
                      output.write(std::exchange(gap, format == "text" ? "\n" : ""));
                      output.write(answer);
                    });
  if (tally.done != 0) {
    output.commit();
  }
  return tally.exit();
}

}  // namespace

Command hackenbush_command() {
  return {"hackenbush",
          "Solve Hackenbush: the value, who wins, and by which move",
          {{"POSITION", Holds::text,
            "Edges '0 a B; a b R' on ground 0, or stalks BRR+GG; - reads lines, @FILE reads one", 1,
            Operand::many}},
          {format_flag({"text", "value", "json", "dot"}), output_flag(), keep_going_flag(),
           budget_flag(), threads_flag(), time_flag()},
          {"hackenbush BRR+GG", "hackenbush '0 a B; a b R; b 0 G' --format dot -o position.dot"},
          run};
}

}  // namespace cgtseq::cli
