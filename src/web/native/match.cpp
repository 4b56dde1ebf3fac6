// Questions about the picture of a sum, and about playing on it.
#include <algorithm>

#include "cgtseq/tabletop.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Json part_json(const Tabletop::Part& part) {
  constexpr std::array kinds{"squares", "graph", "counters"};
  const Sketch sketch = part.sketch.value_or(Sketch());
  const char* const other_kind = part.edges.empty() ? "text" : "bush";
  Json described{
      {"text", shortened(part.text, 200)},
      {"isNegated", part.is_negated},
      {"rules", part.rules},
      {"kind", sketch.spots.empty() ? other_kind : kinds.at(static_cast<std::size_t>(sketch.kind))},
      {"spots", Json::array()},
      {"lines", sketch.edges},
      {"heaps", sketch.heaps},
      {"edges", Json::array()}};
  for (const auto& [x, y, letter, label] : sketch.spots) {
    described["spots"].push_back(
        {{"x", x}, {"y", y}, {"letter", std::string(1, letter)}, {"label", label}});
  }
  for (const DrawnEdge& edge : part.edges) {
    described["edges"].push_back(edge_json(edge));
  }
  return described;
}

Json parts_json(const Tabletop& table) {
  Json parts = Json::array();
  std::ranges::transform(table.parts(), std::back_inserter(parts), part_json);
  return parts;
}

// A board or a graph can be edited if it is written in the game's own field, and not in the rules.
Json position(const Question& question) {
  Games games;
  const std::string whole = with_rules(question);
  const std::size_t start = whole.size() - question.text("text").size();
  const Tabletop table(GameSum(games, whole, question.convention()));
  Json parts = parts_json(table);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Tabletop::Part& part = table.parts()[i];
    if (part.sketch && part.begin < part.end && part.begin >= start &&
        (part.sketch->kind == Sketch::Kind::graph || !part.sketch->letters.empty())) {
      parts[i]["source"] = {{"head", whole.substr(start, part.begin - start)},
                            {"ruleset", part.text.substr(0, part.text.find('('))},
                            {"isQuoted", part.text.ends_with("\")")},
                            {"tail", whole.substr(part.end)},
                            {"letters", part.sketch->letters},
                            {"mostRows", part.sketch->most_rows},
                            {"mostSquares", part.sketch->most_squares}};
    }
  }
  return parts;
}

/// The position after some moves, each of which is an index into the mover's options.
struct Turn {
  using OnMove = std::function<void(const GameSum& before, Side mover, const GameSum& after)>;

  Turn(Games& games, const Question& question, const OnMove& on_move = {})
      : sum(games, with_rules(question), question.convention()), mover(question.side("starter")) {
    for (std::size_t number = 1; const std::size_t index : question.fields.at("moves")) {
      const std::vector<GameSum> options = sum.options(mover);
      if (index >= options.size()) {
        throw InputError(formatted("{} cannot make move {} of this link; press “New game”",
                                   side_name(mover), number));
      }
      if (on_move) {
        on_move(sum, mover, options[index]);
      }
      sum = options[index];
      mover = opposite(mover);
      ++number;
    }
  }

  GameSum sum;
  Side mover;
};

Json move_json(const GameSum& option) {
  return {{"text", shortened(option.to_string(), 120)}, {"name", option.move_name()}};
}

// The program's own moves need only be counted.
Json options_json(const Turn& now, const Tabletop& table, bool are_listed) {
  constexpr std::size_t most_moves = 30'000;
  Json found{{"moves", Json::array()}, {"gestures", Json::array()}};
  if (!are_listed) {
    found["count"] = now.sum.options(now.mover).size();
    return found;
  }
  const auto [options, gestures] = table.moves(now.mover);
  found["count"] = options.size();
  for (const GameSum& option : std::span(options).first(std::min(options.size(), most_moves))) {
    found["moves"].push_back(move_json(option));
  }
  for (const Gesture& gesture : gestures) {
    found["gestures"].push_back({{"option", gesture.option},
                                 {"part", gesture.part},
                                 {"changed", gesture.changed},
                                 {"clicks", gesture.clicks},
                                 {"isOrdered", gesture.is_ordered}});
  }
  return found;
}

Json turn(const Question& question) {
  Games games;
  Json history = Json::array();
  Json before_last;
  std::vector<std::string> earlier;
  const Turn now(games, question, [&](const GameSum& before, Side mover, const GameSum& after) {
    const Tabletop table(before);
    const Gesture gesture = table.gesture_to(after);
    Json& move = history.emplace_back(move_json(after));
    move.update({{"side", lower_side_name(mover)},
                 {"part", gesture.part},
                 {"partsLeft", gesture.parts_left},
                 {"changed", gesture.changed}});
    if (history.size() == question.fields.at("moves").size()) {
      before_last = part_json(table.parts()[gesture.part]);
    }
    earlier.push_back(formatted("{} {}", side_name(mover), before.to_string()));
  });
  const Tabletop table(now.sum);
  const std::string text = now.sum.to_string();
  Json& found = question.so_far = {
      {"text", shortened(text)},
      {"parts", parts_json(table)},
      {"history", history},
      {"beforeLast", before_last},
      {"hasReturned",
       std::ranges::count(earlier, formatted("{} {}", side_name(now.mover), text)) != 0}};
  Json options = options_json(now, table, now.mover == question.side("you"));
  found["options"] = std::move(options);
  return found;
}

Json best_move(const Question& question) {
  Games games;
  const Turn now(games, question);
  const std::optional<Advice> advice = now.sum.advise(now.mover);
  Json found = advice_json(advice);
  if (advice) {
    found.update(move_json(now.sum.options(now.mover).at(advice->move)));
  }
  return found;
}

}  // namespace

Answerers match_answerers() {
  return {{"position", position}, {"turn", turn}, {"bestMove", best_move}};
}

}  // namespace cgtseq::web
