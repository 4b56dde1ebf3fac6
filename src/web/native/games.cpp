// Questions about written games, boards, and play.
#include <algorithm>
#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/reports.hpp"
#include "cgtseq/ruleset.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

constexpr std::size_t most_reasons = 400;
constexpr std::size_t most_moves = 5000;

Json facts(const Question& question) {
  constexpr std::size_t longest_code = 200;
  Games games;
  const Explanation explanation = games.explain(question.text("text"));
  Json all;
  find_facts(games, explanation.value, longest_code, [&](const NamedFact& named) {
    all[named.key] =
        named.fact.text || named.key == "value" ? Json(shortened(named.fact.shown())) : Json();
  });
  all.update({{"reasons", unless_too_hard([&] {
                 std::vector<std::string> reasons = games.reasons(explanation);
                 reasons.resize(std::min(reasons.size(), most_reasons));
                 for (std::string& reason : reasons) {
                   reason = shortened(reason, 1000);
                 }
                 return reasons;
               })},
              {"thermograph", unless_too_hard([&] {
                 ThermographSheet sheet;
                 sheet.add(games.thermograph(explanation.value), all["value"].get<std::string>());
                 return sheet.svg();
               })}});
  return all;
}

Json board_json(const std::optional<Board>& board) {
  if (!board) {
    return nullptr;
  }
  return {{"ruleset", board->ruleset()}, {"letters", board->letters()}, {"rows", board->rows()}};
}

std::optional<Board> board_in(const GameSum& sum) {
  return sum.definitions().empty() ? Board::in(sum.to_string()) : std::nullopt;
}

std::string_view rules_of(const Board& board) {
  const std::vector<CallInfo> all = calls(Language::games);
  return std::ranges::find(all, board.ruleset(), &CallInfo::name)->summary;
}

/// A position as the page shows it: as squares if it is one board, and otherwise as a picture.
Json shown(const GameSum& sum) {
  const std::optional<Board> board = board_in(sum);
  return {{"text", sum.to_string()},
          {"board", board_json(board)},
          {"rules", board ? rules_of(*board) : ""},
          {"picture", board || !sum.has_positions() ? Json() : unless_too_hard([&] {
             PositionSheet sheet;
             sheet.add(sum);
             return sheet.svg();
           })}};
}

Json listed(const std::vector<GameSum>& sums) {
  Json list = Json::array();
  for (const GameSum& sum : std::span(sums).first(std::min(sums.size(), most_moves))) {
    list.push_back(
        {{"text", shortened(sum.to_string(), 500)}, {"board", board_json(board_in(sum))}});
  }
  return {{"moves", list}, {"count", sums.size()}};
}

Json winners_of(const Question& question) {
  Games games;
  const GameSum sum(games, question.text("text"));
  const MoveReport report = report_moves(sum, [](std::string_view /*lines*/) {});
  const auto& [left, right] = report.winning;
  return {{"outcome", report.prospects.name()},
          {"definitions", sum.definitions()},
          {"left", listed(*left)},
          {"right", listed(*right)}};
}

/// The position after some moves, each of which is an index into the mover's options.
struct Turn {
  Turn(Games& games, const Question& question)
      : sum(games, question.text("text")), mover(question.side("starter")) {
    for (const std::size_t index : question.fields.at("moves")) {
      const std::vector<GameSum> options = sum.options(mover);
      if (index >= options.size()) {
        throw InputError("the address has a move that this game does not allow");
      }
      before = std::exchange(sum, options[index]);
      mover = opposite(mover);
    }
  }

  GameSum sum;
  std::optional<GameSum> before;
  Side mover;
};

Json turn(const Question& question) {
  Games games;
  const Turn now(games, question);
  return {{"position", shown(now.sum)},
          {"before", now.before ? board_json(board_in(*now.before)) : Json()},
          {"options", listed(now.sum.options(now.mover))}};
}

Json best_move(const Question& question) {
  Games games;
  const Turn now(games, question);
  return advice_json(now.sum.advise(now.mover));
}

}  // namespace

Answerers game_answerers() {
  return {{"facts", facts},
          {"winners", winners_of},
          {"turn", turn},
          {"bestMove", best_move},
          {"position", [](const Question& question) {
             Games games;
             return shown(GameSum(games, question.text("text")));
           }}};
}

}  // namespace cgtseq::web
