// Questions about Hackenbush: its drawing, its solution, and play.
#include <algorithm>
#include <cmath>
#include <sstream>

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
  Side mover = question.side("starter");
  for (const std::size_t number : question.fields.at("cuts")) {
    const std::vector<Position::Edge> edges = position.edges();
    const auto edge = std::ranges::find(edges, number, &Position::Edge::number);
    if (edge == edges.end() || !can_cut(mover, edge->colour)) {
      throw InputError(formatted("{} cannot cut edge {} as this link says; press “New game”",
                                 side_name(mover), number));
    }
    position = position.cut(number);
    mover = opposite(mover);
  }
  return position;
}

Json pair_of(const DrawnEdge::Point& point) { return {point.x, point.y}; }

// The edges keep the places that they had before any cut, so that those which fall can be shown.
Json drawing(const Question& question) {
  const std::vector<Position::Edge> standing = after_cuts(question).edges();
  Json edges = Json::array();
  for (const DrawnEdge& edge : drawn_edges(written_in(question), Scale::as_given)) {
    edges.push_back(
        edge_json(edge, std::ranges::count(standing, edge.number, &Position::Edge::number) != 0));
  }
  return edges;
}

DrawnEdge::Point point_in(const Question& question, const char* name) {
  return {question.fields.at(name).at(0), question.fields.at(name).at(1)};
}

Json add_edge(const Question& question) {
  return with_edge(written_in(question), point_in(question, "from"), point_in(question, "to"),
                   colour_named(question.text("colour")))
      .to_string();
}

// An erasure renumbers the edges, and the next may be asked for before its answer is drawn. So an
// edge is known by its ends, and among those that share them, by the place of its label.
Json erase_edge(const Question& question) {
  const auto gap = [&](DrawnEdge::Point point, const char* name) {
    const DrawnEdge::Point other = point_in(question, name);
    return point.y == 0 && other.y == 0 ? 0 : std::hypot(point.x - other.x, point.y - other.y);
  };
  const Position position = written_in(question);
  std::vector<DrawnEdge> edges = drawn_edges(position, Scale::as_given);
  std::erase_if(edges, [&](const DrawnEdge& edge) {
    return colour_name(edge.colour) != question.text("colour") ||
           gap(edge.curve[0], "from") + gap(edge.curve[3], "to") > 0.05;
  });
  const auto nearest = std::ranges::min_element(
      edges, {}, [&](const DrawnEdge& edge) { return gap(edge.label, "label"); });
  return edges.empty() ? question.text("text") : pinned(position).cut(nearest->number).to_string();
}

std::string value_text(const Position& position, std::size_t longest) {
  Games games;
  return shortened(games.to_string(value_of(games, position)), longest);
}

// If it is too hard to find every winning cut, each player who can win is given one.
Json winning_cuts(const Position& position) {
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
    found["edges"].push_back(edge_json(edge));
  }
  if (with_answer) {
    found["answer"] = {{"value", value_text(position, 200)}, {"cuts", winning_cuts(position)}};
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

Json edge_json(const DrawnEdge& edge, bool stands) {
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

Answerers hackenbush_answerers() {
  return {
      {"drawing", drawing},
      {"positionValue",
       [](const Question& question) -> Json { return value_text(after_cuts(question), 20'000); }},
      {"winningCuts", [](const Question& question) { return winning_cuts(after_cuts(question)); }},
      {"addEdge", add_edge},
      {"eraseEdge", erase_edge},
      {"chooseCut", choose_cut},
      {"worksheet", worksheet},
      {"onOneLine", on_one_line}};
}

}  // namespace cgtseq::web
