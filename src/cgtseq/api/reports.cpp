#include "cgtseq/reports.hpp"

#include <algorithm>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A nimber such as *1000 has too many options to show.
Fact canonical_options(Games& games, Game game, Side side) try {
  constexpr std::size_t most_shown = 100;
  const std::vector<Game> options = games.options(game, side);
  if (options.empty() || options.size() > most_shown) {
    return {options.empty() ? "none" : formatted("({} options)", options.size())};
  }
  std::vector<std::string> texts(options.size());
  std::ranges::transform(options, texts.begin(), [&](Game one) { return games.to_string(one); });
  return {joined(texts, ", ")};
} catch (const LimitError&) {
  return {};
}

// The name of a move is a comment, so that it can be read back with the position.
std::string move_line(std::string_view player, Result result, const GameSum& move) {
  const std::string name = move.move_name();
  return formatted("{} {} by moving to {}{}{}\n", player, result_verb(result), move.to_string(),
                   name.empty() ? "" : R"(  \\ )", name);
}

std::string_view player_in(bool is_impartial, Side side) {
  return is_impartial ? "The first player" : side_name(side);
}

// A fact that the game lacks is absent, with the reason.
Fact unless_undefined(std::string_view name, std::string_view reason,
                      const std::function<std::optional<std::string>()>& find) {
  bool is_defined = true;
  const Fact fact = if_in_reach(name, [&]() -> std::optional<std::string> {
    try {
      const std::optional<std::string> text = find();
      is_defined = text.has_value();
      return text;
    } catch (const InputError& error) {
      if (error.finding().cause != Cause::cycle) {
        throw;
      }
      is_defined = false;
      return std::nullopt;
    }
  });
  return is_defined ? fact : Fact{std::nullopt, reason};
}

void find_misere_facts(const GameSum& sum, const std::function<void(const NamedFact&)>& on_found) {
  const bool is_impartial = sum.is_impartial();
  const auto pass_on = [&](std::string_view key, std::string_view name,
                           const std::function<std::string()>& find) {
    on_found({key, is_impartial ? unless_undefined(name, "(none, since it is loopy)", find)
                                : Fact{std::nullopt, "(none, since it is not impartial)"}});
  };
  pass_on("value", "value", [&] { return sum.canonical_form(); });
  pass_on("genus", "genus", [&] { return sum.genus(); });
  pass_on("misere_nim_value", "misere nim-value", [&] { return std::to_string(*sum.nim_value()); });
}

// If the value is out of reach, so is all that follows from it.
void find_loopy_facts(const GameSum& sum, const std::function<void(const NamedFact&)>& on_found) {
  const Fact value = if_in_reach("value", [&] { return sum.canonical_form(); });
  on_found({"value", value});
  const auto pass_on = [&](std::string_view key, std::string_view reason,
                           std::optional<GameSum> (GameSum::*find)() const) {
    on_found({key, !value.text ? value : unless_undefined(key, reason, [&] {
                const std::optional<GameSum> found = (sum.*find)();
                return found ? std::optional(found->to_string()) : std::nullopt;
              })});
  };
  pass_on("onside", "(no stopper was found)", &GameSum::onside);
  pass_on("offside", "(no stopper was found)", &GameSum::offside);
  pass_on("degree", "(none, since it is no stopper)", &GameSum::degree);
  if (sum.is_impartial()) {
    on_found({"remoteness", if_in_reach("remoteness", [&] {
                const std::optional<std::uint64_t> length = sum.remoteness();
                return length ? std::to_string(*length) : "-1";
              })});
    on_found(
        {"smith_value", if_in_reach("Smith value", [&] { return sum.smith_value().to_string(); })});
  }
}

std::array<std::vector<GameSum>, 2> say_drawing_moves(const GameSum& sum, Prospects both,
                                                      const Sink& say) {
  std::array<std::vector<GameSum>, 2> drawing;
  const bool is_impartial = both.has_draw() && sum.is_impartial();
  for (const Side side : std::span(both_sides).first(is_impartial ? 1 : 2)) {
    if (both.of_starter(side) == Result::draw) {
      for (const GameSum& move : drawing.at(index_of(side)) = sum.drawing_moves(side)) {
        say(move_line(player_in(is_impartial, side), Result::draw, move));
      }
    }
  }
  if (is_impartial) {
    drawing[1] = drawing[0];
  }
  return drawing;
}

std::vector<GameSum> say_winning_moves(const GameSum& sum, Side side, std::string_view player,
                                       bool lists_all, const Sink& say) {
  const auto say_move = [&](const GameSum& move) { say(move_line(player, Result::win, move)); };
  std::vector<GameSum> moves;
  if (lists_all) {
    moves = sum.winning_moves(side, say_move);
  } else if (const std::optional<GameSum> move = sum.winning_move(side)) {
    say_move(moves.emplace_back(*move));
  }
  if (moves.empty()) {
    const bool is_stuck = sum.convention() == Convention::misere && sum.wins(side);
    say(formatted("{} has no {}\n", player, is_stuck ? "move, and so wins" : "winning move"));
  }
  return moves;
}

}  // namespace

Fact if_in_reach(std::string_view name,
                 const std::function<std::optional<std::string>()>& find) try {
  return {find()};
} catch (const LimitError& error) {
  Finding note = error.finding();
  note.text = formatted("the {} is left out: {}", name, note.text);
  report_note(note);
  return error.kind() == Error::Kind::budget ? Fact{std::nullopt, "(past the budget)"} : Fact();
}

std::optional<std::string> code_within(Games& games, Game game, std::size_t longest) try {
  return to_string_within(games.code(game), Form::automatic, longest);
} catch (const LimitError&) {
  return std::nullopt;
}

std::string NamedFact::line() const {
  std::string label = std::string(key) + ':';
  std::ranges::replace(label, '_', ' ');
  return formatted("{:<14} {}\n", label, fact.shown());
}

void find_facts(Games& games, Game game, std::size_t longest_code,
                const std::function<void(const NamedFact&)>& on_found) {
  on_found({"value", if_in_reach("value", [&] { return games.to_string(game); })});
  on_found({"code", {code_within(games, game, longest_code)}});
  on_found({"outcome", {letter_of(games.outcome(game))}});
  on_found({"birthday", {games.birthday(game).get_str()}});
  on_found({"left_stop", {games.stop(game, Side::left).get_str()}});
  on_found({"right_stop", {games.stop(game, Side::right).get_str()}});
  on_found({"mean", {games.mean(game).get_str()}});
  on_found({"temperature", {games.temperature(game).get_str()}});
  bool has_weight = true;
  Fact weight = if_in_reach("atomic weight", [&] {
    const std::optional<Game> found = games.atomic_weight(game);
    has_weight = found.has_value();
    return found ? std::optional(games.to_string(*found)) : std::nullopt;
  });
  weight.if_absent = has_weight ? weight.if_absent : "(undefined)";
  on_found({"atomic_weight", weight});
}

bool has_short_facts(const GameSum& sum) {
  return sum.convention() == Convention::normal && !sum.is_loopy();
}

void find_facts(const GameSum& sum, const std::function<void(const NamedFact&)>& on_found) {
  const Prospects both = sum.prospects();
  on_found({"outcome", {std::string(both.name())}});
  on_found({"left_starts", {std::string(result_name(both.left_starts))}});
  on_found({"right_starts", {std::string(result_name(both.right_starts))}});
  (sum.convention() == Convention::misere ? find_misere_facts : find_loopy_facts)(sum, on_found);
}

std::vector<std::string> caption_of(const GameSum& sum) {
  std::vector<std::string> lines;
  lines.reserve(3);
  for (const Side side : both_sides) {
    lines.push_back(formatted("{} starts: {}", side_name(side), result_verb(sum.result(side))));
  }
  if (sum.convention() == Convention::misere) {
    lines.insert(lines.begin(), "misere play");
  } else if (const Fact value = if_in_reach("value", [&] { return sum.canonical_form(); });
             value.text) {
    lines.insert(lines.begin(), "value: " + *value.text);
  }
  return lines;
}

MoveReport report_moves(const GameSum& sum, const Sink& say) {
  const Prospects both = sum.prospects();
  say(formatted("outcome: {}\n", both.name()));
  for (const Side side : std::span(both_sides).first(both.has_draw() ? 2 : 0)) {
    say(formatted("{} starts: {}\n", side_name(side), result_verb(both.of_starter(side))));
  }
  WinningMoves winning = report_ways_to_win(sum, true, say);
  return {both, std::move(winning), say_drawing_moves(sum, both, say)};
}

WinningMoves report_ways_to_win(const GameSum& sum, bool lists_all, const Sink& say) {
  WinningMoves moves;
  if (!lists_all && !sum.has_positions()) {
    return moves;
  }
  const bool is_impartial = sum.is_impartial();
  for (const Side side : std::span(both_sides).first(is_impartial ? 1 : 2)) {
    const auto find = [&] {
      moves.at(index_of(side)) =
          say_winning_moves(sum, side, player_in(is_impartial, side), lists_all, say);
      return std::nullopt;
    };
    if (lists_all) {
      find();
    } else {
      static_cast<void>(if_in_reach(
          is_impartial ? "winning move" : formatted("winning move of {}", side_name(side)), find));
    }
  }
  return is_impartial ? WinningMoves{moves[0], moves[0]} : moves;
}

// A long code would bury the other facts.
void report_explanation(Games& games, const GameSum& sum, bool lists_all_moves, const Sink& say) {
  constexpr std::size_t longest_shown = 60;
  constexpr std::size_t longest_counted = 1'000'000;
  if (!has_short_facts(sum)) {
    find_facts(sum, [&](const NamedFact& named) { say(named.line()); });
    report_ways_to_win(sum, lists_all_moves, say);
    say_drawing_moves(sum, lists_all_moves ? sum.prospects() : Prospects(), say);
    return;
  }
  const Explanation explanation = sum.explain();
  find_facts(games, explanation.value, longest_counted, [&](NamedFact named) {
    if (std::optional<std::string>& text = named.fact.text;
        named.key == "code" && text && text->size() > longest_shown) {
      text = formatted("({} characters; the JSON has it)", text->size());
    }
    say(named.line());
  });
  for (const Side side : both_sides) {
    say(NamedFact{side == Side::left ? "Left options" : "Right options",
                  canonical_options(games, explanation.value, side)}
            .line());
  }
  for (const std::string& reason : games.reasons(explanation)) {
    say(reason + '\n');
  }
  report_ways_to_win(sum, lists_all_moves, say);
}

}  // namespace cgtseq
