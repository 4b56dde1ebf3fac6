// Questions about written games, boards, and play.
#include <algorithm>
#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/ruleset.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

constexpr std::size_t most_reasons = 400;
constexpr std::size_t most_moves = 5000;

Json facts(const Question& question) {
  Games games;
  const Explanation explanation = games.explain(question.text("text"));
  const Game value = explanation.value;
  const auto or_null = [](const std::optional<std::string>& text) {
    return text ? Json(shortened(*text)) : Json();
  };
  const std::string text = games.to_string(value);
  ThermographSheet sheet;
  sheet.add(games.thermograph(value), text);
  return {{"value", shortened(text)},
          {"code", unless_too_hard([&] {
             return or_null(to_string_within(games.code(value), Form::automatic, 200));
           })},
          {"birthday", shortened(games.birthday(value).get_str())},
          {"leftStop", shortened(games.stop(value, Side::left).get_str())},
          {"rightStop", shortened(games.stop(value, Side::right).get_str())},
          {"mean", shortened(games.mean(value).get_str())},
          {"temperature", shortened(games.temperature(value).get_str())},
          {"atomicWeight", unless_too_hard([&] {
             const std::optional<Game> weight = games.atomic_weight(value);
             return weight ? Json(shortened(games.to_string(*weight))) : Json();
           })},
          {"reasons", unless_too_hard([&] {
             std::vector<std::string> reasons = games.reasons(explanation);
             reasons.resize(std::min(reasons.size(), most_reasons));
             for (std::string& reason : reasons) {
               reason = shortened(reason, 1000);
             }
             return reasons;
           })},
          {"thermograph", unless_too_hard([&] { return sheet.svg(); })}};
}

Json board_json(const std::optional<Board>& board) {
  if (!board) {
    return nullptr;
  }
  return {{"ruleset", board->ruleset()}, {"letters", board->letters()}, {"rows", board->rows()}};
}

std::string_view rules_of(const Board& board) {
  const std::vector<CallInfo> all = calls(Language::games);
  return std::ranges::find(all, board.ruleset(), &CallInfo::name)->summary;
}

/// A position as the page shows it: as squares if it is one board, and otherwise as a picture.
Json shown(const GameSum& sum) {
  const std::string text = sum.to_string();
  const std::optional<Board> board = Board::in(text);
  return {{"text", text},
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
    const std::string text = sum.to_string();
    list.push_back({{"text", shortened(text, 500)}, {"board", board_json(Board::in(text))}});
  }
  return {{"moves", list}, {"count", sums.size()}};
}

Json winners_of(const Question& question) {
  Games games;
  const GameSum sum(games, question.text("text"));
  const std::array moves{sum.winning_moves(Side::left), sum.winning_moves(Side::right)};
  return {{"outcome", letter_of(outcome_from(!moves[0].empty(), !moves[1].empty()))},
          {"left", listed(moves[0])},
          {"right", listed(moves[1])}};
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
          {"before", now.before ? board_json(Board::in(now.before->to_string())) : Json()},
          {"options", listed(now.sum.options(now.mover))}};
}

// A player who cannot win, or whose win is too hard to find, makes the first move in the list.
Json best_move(const Question& question) {
  Games games;
  const Turn now(games, question);
  const std::vector<GameSum> options = now.sum.options(now.mover);
  std::size_t index = 0;
  const Json wins = unless_too_hard([&] {
    const std::optional<GameSum> move = now.sum.winning_move(now.mover);
    while (move && options.at(index).to_string() != move->to_string()) {
      ++index;
    }
    return move.has_value();
  });
  return {{"index", index}, {"wins", wins}};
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
