// Questions about Hackenbush: its drawing, its solution, and play.
#include <algorithm>
#include <sstream>

#include "cgtseq/draw.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Position written_in(const Question& question) {
  Position position(question.text("text"));
  position.require_standing();
  return position;
}

Position after_cuts(const Question& question) {
  Position position = written_in(question);
  for (const std::size_t edge : question.fields.at("cuts")) {
    position = position.cut(edge);
  }
  return position;
}

Json pair_of(const DrawnEdge::Point& point) { return {point.x, point.y}; }

Json described(const DrawnEdge& edge, bool stands) {
  Json curve = Json::array();
  for (const DrawnEdge::Point& point : edge.curve) {
    curve.push_back(pair_of(point));
  }
  Json cut_by = Json::array();
  for (const Side side : both_sides) {
    if (can_cut(side, edge.colour)) {
      cut_by.push_back(lower_side_name(side));
    }
  }
  return {{"number", edge.number},
          {"cutBy", cut_by},
          {"colour", colour_name(edge.colour)},
          {"curve", curve},
          {"label", pair_of(edge.label)},
          {"stands", stands}};
}

// The edges keep the places that they had before any cut, so that those which fall can be shown.
Json drawing(const Question& question) {
  const std::vector<Position::Edge> standing = after_cuts(question).edges();
  Json edges = Json::array();
  for (const DrawnEdge& edge : drawn_edges(written_in(question), Scale::as_given)) {
    edges.push_back(
        described(edge, std::ranges::count(standing, edge.number, &Position::Edge::number) != 0));
  }
  return edges;
}

Json add_edge(const Question& question) {
  const auto end = [&](const char* name) {
    return DrawnEdge::Point{question.fields.at(name).at(0), question.fields.at(name).at(1)};
  };
  return with_edge(written_in(question), end("from"), end("to"),
                   colour_named(question.text("colour")))
      .to_string();
}

Json erase_edge(const Question& question) {
  return pinned(written_in(question)).cut(question.fields.at("edge")).to_string();
}

Json or_null(std::optional<std::size_t> edge) { return edge ? Json(*edge) : Json(); }

Json position_value(const Question& question) {
  Games games;
  return shortened(games.to_string(value_of(games, after_cuts(question))));
}

// If it is too hard to find every winning cut, each player who can win is given one.
Json winning_cuts(const Question& question) {
  const Position position = after_cuts(question);
  const Winners found = winners(position);
  Games games;
  std::vector<Move> moves;
  const bool is_complete = !unless_too_hard([&] {
                              moves = moves_of(games, position);
                              return true;
                            }).is_null();
  Json answer{{"outcome", letter_of(found.outcome)}, {"isComplete", is_complete}};
  for (const Side side : both_sides) {
    Json& cuts = answer[lower_side_name(side)] = Json::array();
    for (const Move& move : moves) {
      if (can_cut(side, move.colour) && !move.winners.move_of(opposite(side))) {
        cuts.push_back(move.edge);
      }
    }
    if (const std::optional<std::size_t> edge = found.move_of(side); edge && !is_complete) {
      cuts.push_back(*edge);
    }
  }
  return answer;
}

Json exercise(const Position& position, bool with_answer) {
  Json found{{"edges", Json::array()}, {"answer", nullptr}};
  for (const DrawnEdge& edge : drawn_edges(position)) {
    found["edges"].push_back(described(edge, true));
  }
  if (with_answer) {
    Games games;
    const Solution solved = solve(games, position);
    found["answer"] = {{"value", shortened(games.to_string(solved.value), 200)},
                       {"left", or_null(solved.winners.left_move)},
                       {"right", or_null(solved.winners.right_move)}};
  }
  return found;
}

Json worksheet(const Question& question) {
  constexpr std::size_t most_exercises = 200;
  Json exercises = Json::array();
  std::istringstream lines(question.text("text"));
  std::uint64_t number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    try {
      if (const Position position(line); !position.empty()) {
        exercises.push_back(exercise(position, question.fields.at("answers")));
      }
    } catch (const Error& error) {
      Finding finding = error.finding();
      finding.line = number;
      finding.text = formatted("line {}: {}", number, finding.text);
      error.rethrow_as(std::move(finding));
    }
    if (exercises.size() > most_exercises) {
      throw LimitError(formatted("a worksheet has at most {} exercises", most_exercises));
    }
  }
  return exercises;
}

Json on_one_line(const Question& question) {
  const std::string text = question.text("text");
  return text.find('\n') == std::string::npos ? text : written_in(question).to_string();
}

Json choose_cut(const Question& question) {
  return advice_json(advise(after_cuts(question), question.side("mover")));
}

}  // namespace

Answerers hackenbush_answerers() {
  return {{"drawing", drawing},          {"positionValue", position_value},
          {"winningCuts", winning_cuts}, {"addEdge", add_edge},
          {"eraseEdge", erase_edge},     {"chooseCut", choose_cut},
          {"worksheet", worksheet},      {"onOneLine", on_one_line}};
}

}  // namespace cgtseq::web
