// Questions about Hackenbush: its drawing, its solution, and play.
#include <algorithm>
#include <cmath>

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

// The edges keep the places that they had before any cut, so that those which fall can be shown.
Json drawing(const Question& question) {
  const std::vector<Position::Edge> standing = after_cuts(question).edges();
  Json edges = Json::array();
  for (const DrawnEdge& edge : drawn_edges(written_in(question))) {
    edges.push_back(
        {{"number", edge.number},
         {"colour", colour_name(edge.colour)},
         {"curve",
          {pair_of(edge.curve[0]), pair_of(edge.curve[1]), pair_of(edge.curve[2]),
           pair_of(edge.curve[3])}},
         {"label", pair_of(edge.label)},
         {"stands", std::ranges::count(standing, edge.number, &Position::Edge::number) != 0}});
  }
  return edges;
}

std::string vertex_at(DrawnEdge::Point point) {
  const auto rounded = [](double length) { return (std::round(100 * length) / 100) + 0.0; };
  return point.y < 0.005 ? "0" : formatted("{},{}", rounded(point.x), rounded(point.y));
}

/// The same position with each vertex named after its place, so that it stays there as edges come
/// and go.
Position pinned(const Question& question) {
  Position position;
  for (const DrawnEdge& edge : drawn_edges(written_in(question))) {
    position.add(vertex_at(edge.curve.front()), vertex_at(edge.curve.back()), edge.colour);
  }
  return position;
}

Json add_edge(const Question& question) {
  const auto end = [&](const char* name) {
    return vertex_at({question.fields.at(name).at(0), question.fields.at(name).at(1)});
  };
  const std::map<std::string, Colour> colours{
      {"blue", Colour::blue}, {"red", Colour::red}, {"green", Colour::green}};
  Position position = pinned(question);
  position.add(end("from"), end("to"), colours.at(question.text("colour")));
  if (!position.floating().empty()) {
    throw InputError("an edge must touch the ground, or an edge that is there already");
  }
  return position.to_string();
}

Json or_null(std::optional<std::size_t> edge) { return edge ? Json(*edge) : Json(); }

Json solution(const Question& question) {
  Games games;
  const Position position = after_cuts(question);
  const Solution solved = solve(games, position);
  Json answer{{"value", shortened(games.to_string(solved.value))},
              {"outcome", letter_of(solved.winners.outcome)}};
  const Json every = unless_too_hard([&] {
    Json lists{{"left", Json::array()}, {"right", Json::array()}};
    for (const Move& move : moves_of(games, position)) {
      for (const Side side : both_sides) {
        if (can_cut(side, move.colour) && !move.winners.move_of(opposite(side))) {
          lists[word_for(side)].push_back(move.edge);
        }
      }
    }
    return lists;
  });
  for (const Side side : both_sides) {
    answer[word_for(side)] = {{"best", or_null(solved.winners.move_of(side))},
                              {"winning", every.is_null() ? Json() : every.at(word_for(side))}};
  }
  return answer;
}

Json worksheet(const Question& question) {
  Games games;
  PositionSheet sheet;
  for (const std::string text : question.fields.at("texts")) {
    const Position position(text);
    std::vector<std::string> caption{"value: __________"};
    if (question.fields.at("answers")) {
      const Solution solved = solve(games, position);
      caption = {"value: " + excerpt(games.to_string(solved.value))};
      for (const Side side : both_sides) {
        const std::optional<std::size_t> edge = solved.winners.move_of(side);
        caption.push_back(formatted("{} starts: {}", side_name(side),
                                    edge ? formatted("cut {}", *edge) : "loses"));
      }
    }
    sheet.add(position, caption);
  }
  return sheet.svg();
}

}  // namespace

Answerers hackenbush_answerers() {
  return {{"drawing", drawing},
          {"solution", solution},
          {"addEdge", add_edge},
          {"worksheet", worksheet},
          {"eraseEdge",
           [](const Question& question) -> Json {
             return pinned(question).cut(question.fields.at("edge")).to_string();
           }},
          {"chooseCut", [](const Question& question) {
             return or_null(choose_move(after_cuts(question), question.side("mover")));
           }}};
}

}  // namespace cgtseq::web
