// Questions about the value of a game, and about who wins it.
#include <algorithm>
#include <exception>

#include "cgtseq/reports.hpp"
#include "cgtseq/tabletop.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

// The options that are kept and the last sentence make the conclusion, so a long list loses the
// others first.
Json reasons_for(Games& games, const Explanation& explanation) {
  constexpr std::size_t most_of_each_kind = 150;
  const std::vector<std::string> all = games.reasons(explanation);
  std::array<std::size_t, 2> seen{};
  Json shown = Json::array();
  std::size_t left_out = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t option = i - explanation.parts.size();
    const bool is_kept = option < explanation.options.size() &&
                         explanation.options[option].kind == OptionFate::Kind::kept;
    if (++seen.at(is_kept ? 1 : 0) > most_of_each_kind && i + 1 != all.size()) {
      ++left_out;
      continue;
    }
    if (left_out != 0) {
      shown.push_back(
          formatted("… {} left out here", counted(std::exchange(left_out, 0), "reason")));
    }
    shown.push_back(shortened(all[i], 1000));
  }
  return shown;
}

Json facts(const Question& question) {
  constexpr std::size_t longest_code = 200;
  Games games;
  const GameSum sum(games, with_rules(question), question.convention());
  Json& found = question.so_far;
  const auto add = [&](const NamedFact& named) {
    if (named.key != "outcome" && !named.key.ends_with("_starts") &&
        (named.fact.text || named.key == "value")) {
      found["facts"].push_back(Json::array({named.key, shortened(named.fact.shown())}));
    }
  };
  if (!has_short_facts(sum)) {
    find_facts(sum, add);
    return found;
  }
  const Explanation explanation = sum.explain();
  find_facts(games, explanation.value, longest_code, add);
  found["reasons"] = unless_too_hard([&] { return reasons_for(games, explanation); });
  found["thermograph"] = unless_too_hard([&] {
    ThermographSheet sheet;
    sheet.add(games.thermograph(explanation.value), "G");
    return sheet.svg(question.fields.at("width"));
  });
  return found;
}

/// Adds a move to a list. Only the first moves are described, and the others are counted.
void add_move(const Tabletop& table, const GameSum& move, Json& list) {
  constexpr std::size_t most_described = 24;
  list["count"] = list["count"].get<std::size_t>() + 1;
  if (list["moves"].size() < most_described) {
    const Gesture gesture = table.gesture_to(move);
    const std::string text = move.to_string();
    list["moves"].push_back({{"text", text},
                             {"label", shortened(text, 120)},
                             {"name", move.move_name()},
                             {"part", gesture.part},
                             {"changed", gesture.changed}});
  }
}

void list_best_moves(const GameSum& sum, const Tabletop& table, Side side, Result result,
                     Json& list) {
  const auto add = [&](const GameSum& move) { add_move(table, move, list); };
  if (result == Result::win) {
    static_cast<void>(sum.winning_moves(side, add));
  } else {
    std::ranges::for_each(sum.drawing_moves(side), add);
  }
  list["isWhole"] = true;
}

// One player's moves may be out of reach when the other's are not.
Json winners_of(const Question& question) {
  Games games;
  const GameSum sum(games, with_rules(question), question.convention());
  const Prospects both = sum.prospects();
  Json& found =
      question.so_far = {{"outcome", both.name()},
                         {"definitions", question.is_blank("rules") ? sum.definitions() : ""},
                         {"lists", Json::array()}};
  const bool is_impartial = sum.is_impartial();
  const Tabletop table(sum);
  std::exception_ptr failure;
  for (const Side side : std::span(both_sides).first(is_impartial ? 1 : 2)) {
    const Result result = both.of_starter(side);
    if (result == Result::loss) {
      continue;
    }
    Json& list = found["lists"].emplace_back(
        Json{{"player", is_impartial ? "The first player" : side_name(side)},
             {"result", result_verb(result)},
             {"moves", Json::array()},
             {"count", 0},
             {"isWhole", false}});
    try {
      list_best_moves(sum, table, side, result, list);
    } catch (const LimitError&) {
      failure = std::current_exception();
    }
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
  return found;
}

}  // namespace

Answerers game_answerers() { return {{"facts", facts}, {"winners", winners_of}}; }

}  // namespace cgtseq::web
