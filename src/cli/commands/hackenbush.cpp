#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/draw/hackenbush_dot.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/hackenbush/solver.hpp"
#include "cli/extension.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/solving.hpp"

namespace cgtseq::cli {
namespace {

using Moves = std::array<std::optional<EdgeIndex>, 2>;

void warn_of_floating(const std::vector<EdgeIndex>& edges) {
  constexpr std::size_t most_named = 10;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < std::min(edges.size(), most_named); ++i) {
    places.push_back(edges[i] + 1);
  }
  if (!edges.empty()) {
    complain(
        formatted("warning: left out, with no path to the ground: edge{} {}{}",
                  edges.size() == 1 ? "" : "s", fmt::join(places, ", "),
                  edges.size() > most_named ? formatted(", ... ({} in all)", edges.size()) : ""));
  }
}

Fact printed(Engine& engine, GameId value, const Arguments& arguments) {
  return if_in_reach("value", arguments, [&] { return print_game(engine, value); });
}

std::string described(Engine& engine, const Position& position, const Solver& solver,
                      const Moves& moves, const Arguments& arguments) {
  std::string text = formatted("value: {}\n", printed(engine, solver.value(), arguments).shown());
  if (const auto code = code_text_within(engine, solver.value(), 200)) {
    text += formatted("code: {}\n", *code);
  }
  for (const Side side : both_sides) {
    const std::optional<EdgeIndex>& move = moves[index_of(side)];
    text += formatted(
        "{} starts: {} wins{}\n", side_name(side), side_name(move ? side : opposite(side)),
        move ? formatted(" by cutting edge {} ({})", *move + 1, position.describe(*move)) : "");
  }
  if (solver.parts().size() > 1) {
    for (const Solver::Part& part : solver.parts()) {
      text += formatted("part with edge {}: {}\n", part.first_edge + 1,
                        printed(engine, part.value, arguments).shown());
    }
  }
  return text;
}

std::string solved(const Item& item, std::string_view format, const Arguments& arguments) {
  const Position position = parse_position(item.text);
  std::ranges::for_each(position.notes, note);
  if (position.may_be_list && !item.path.empty()) {
    note(item.list_advice());
  }
  Solving solving(arguments);
  Engine& engine = solving.engine;
  Solver solver(engine, position, format == "text");
  warn_of_floating(solver.floating());
  if (format == "value") {
    return print_game(engine, solver.value()) + '\n';
  }
  const Moves moves{solver.winning_move(Side::left), solver.winning_move(Side::right)};
  engine.budget().restart();
  const Outcome outcome = engine.outcome(solver.value());
  if (format == "text") {
    return described(engine, position, solver, moves, arguments);
  }

  if (format == "dot") {
    return hackenbush_dot(position, moves,
                          "value: " + printed(engine, solver.value(), arguments).shown());
  }
  const auto place = [](std::optional<EdgeIndex> edge) {
    return edge ? std::optional<std::uint64_t>(*edge + 1) : std::nullopt;
  };
  return json_line({json_text("value", printed(engine, solver.value(), arguments).text),
                    json_text("outcome", std::string(1, static_cast<char>(outcome))),
                    json_count("left_move", place(moves[0])),
                    json_count("right_move", place(moves[1]))});
}

Exit run(const Arguments& arguments) {
  const std::string format = output_format(arguments, {"txt", "json", "dot"});
  Output output(arguments.text("--output"));
  std::string_view gap;
  for_each_item(arguments.all("POSITION"), ItemKind::position, [&](const Item& item) {
    const std::string answer = solved(item, format, arguments);
    output.write(std::exchange(gap, format == "text" ? "\n" : ""));
    output.write(answer);
  });
  output.commit();
  return Exit::done;
}

}  // namespace

Command hackenbush_command() {
  return {"hackenbush",
          "Solve Hackenbush: the value, who wins, and by which move",
          {{"POSITION", Holds::text,
            "Edges '0 a B; a b R' on ground 0, or stalks BRR+GG; - reads lines, @FILE reads one", 1,
            Operand::many}},
          {format_flag({"text", "value", "json", "dot"}), output_flag(), budget_flag(),
           threads_flag(), time_flag()},
          {"hackenbush BRR+GG", "hackenbush '0 a B; a b R; b 0 G' --format dot -o position.dot"},
          run};
}

}  // namespace cgtseq::cli
