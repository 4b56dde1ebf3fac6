
#include <algorithm>
#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

/// One position, with whatever could be found of it.
class Answer {
 public:
  Answer(const Position& position, const Arguments& arguments)
      : position_(position), arguments_(arguments) {
    try {
      solution_ = solve(games_, position);
      winners_ = solution_->winners;
      value_ = printed(solution_->value);
    } catch (const BudgetError& error) {
      games_.clear();
      winners_ = winners(position);
      complain(formatted("the value is missing: {}", with_remedy(error.finding(), arguments)));
    }
    try {
      moves_ = arguments.has("--moves") ? moves_of(games_, position) : std::vector<Move>();
    } catch (const Error& error) {
      error.rethrow_after(joined(caption(), "; "));
    }
    if (solution_ && !is_whole()) {
      complain(
          "the values of some moves are missing: they are past the budget, which --budget raises");
    }
  }

  [[nodiscard]] bool is_whole() const {
    return solution_ &&
           std::ranges::all_of(moves_, [](const Move& move) { return move.value.has_value(); });
  }

  std::string text() {
    std::string text = formatted("value: {}\n", value_.shown());
    if (const auto code = solution_ ? code_within(games_, solution_->value, 200) : std::nullopt) {
      text += formatted("code: {}\n", *code);
    }
    for (const Side side : both_sides) {
      const std::optional<std::size_t> move = winners_.move_of(side);
      text += formatted(
          "{} starts: {} wins{}\n", side_name(side), side_name(move ? side : opposite(side)),
          move ? formatted(" by cutting edge {} ({})", *move, position_.describe(*move)) : "");
      for (const Move& each : best_first(games_, moves_, side)) {
        const std::optional<std::size_t> reply = each.winners.move_of(opposite(side));
        text += formatted("  edge {} ({}) leaves {}, and {}\n", each.edge,
                          position_.describe(each.edge), printed(each.value).shown(),
                          reply ? formatted("loses to edge {}", *reply) : "wins");
      }
    }
    if (solution_ && solution_->parts.size() > 1) {
      for (const Solution::Part& part : solution_->parts) {
        text += formatted("part with edge {}: {}\n", part.first_edge, printed(part.value).shown());
      }
    }
    return text;
  }

  std::string json() {
    Json object{{"value", or_null(value_.text)}};
    add_winners(winners_, object);
    object["parts"] = solution_ ? Json::array() : Json();
    for (const Solution::Part& part :
         solution_ ? solution_->parts : std::vector<Solution::Part>()) {
      object["parts"].push_back(or_null(printed(part.value).text));
    }
    if (arguments_.has("--moves")) {
      std::vector<Move> moves = best_first(games_, moves_, Side::left);
      std::ranges::copy_if(best_first(games_, moves_, Side::right), std::back_inserter(moves),
                           [](const Move& move) { return move.colour == Colour::red; });
      object["moves"] = Json::array();
      for (const Move& move : moves) {
        Json entry{{"edge", move.edge},
                   {"colour", colour_name(move.colour)},
                   {"value", or_null(printed(move.value).text)}};
        add_winners(move.winners, entry);
        object["moves"].push_back(std::move(entry));
      }
    }
    return json_line(object);
  }

  [[nodiscard]] std::string dot() const {
    return position_dot(position_, winners_, "value: " + value_.shown());
  }

  [[nodiscard]] std::vector<std::string> caption() const {
    std::vector<std::string> lines{"value: " + value_.shown()};
    for (const Side side : both_sides) {
      const std::optional<std::size_t> move = winners_.move_of(side);
      lines.push_back(formatted("{} starts: {}", side_name(side),
                                move ? formatted("wins by edge {}", *move) : "loses"));
    }
    return lines;
  }

 private:
  static void add_winners(const Winners& found, Json& object) {
    object["outcome"] = letter_of(found.outcome);
    object["left_move"] = or_null(found.left_move);
    object["right_move"] = or_null(found.right_move);
  }

  Fact printed(const std::optional<Game>& value) {
    return value ? if_in_reach("value", [&] { return games_.to_string(*value); })
                 : Fact{std::nullopt, missing};
  }

  static constexpr std::string_view missing = "(missing: past the budget)";

  const Position& position_;
  const Arguments& arguments_;
  Games games_;
  std::optional<Solution> solution_;
  Fact value_{std::nullopt, missing};
  Winners winners_;
  std::vector<Move> moves_;
};

// This format has no place for the winner, so the message names it.
std::string value_alone(const Position& position) {
  try {
    Games games;
    return games.to_string(value_of(games, position));
  } catch (const BudgetError& error) {
    error.rethrow(formatted("the outcome is {}, but the value is missing: {}",
                            letter_of(outcome_of(position)), error.what()));
  }
}

class Answerer {
 public:
  explicit Answerer(const Arguments& arguments)
      : arguments_(arguments),
        format_(arguments.text("--format")),
        is_blank_(arguments.has("--blank")) {
    if (is_blank_ && format_ != "svg" && format_ != "dot") {
      throw InputError("--blank is for pictures: add --format svg");
    }
    if (arguments.has("--moves") && format_ != "text" && format_ != "json") {
      throw InputError("--moves goes with the formats text and json");
    }
  }

  Exit run() {
    std::string_view gap;
    const Tally tally = for_each_item(
        arguments_, {"POSITION", ItemKind::position, if_json(format_), {}, if_svg(format_, sheet_)},
        [&](const Item& item) {
          const std::string text = answer(position_of(item, arguments_));
          print(std::exchange(gap, format_ == "text" ? "\n" : ""));
          print(text);
        });
    return std::max(tally.exit(), is_whole_ ? Exit::done : Exit::trouble);
  }

 private:
  std::string answer(const Position& position) {
    if (format_ == "outcome" || format_ == "value") {
      return (format_ == "value" ? value_alone(position) : letter_of(outcome_of(position))) + '\n';
    }
    if (is_blank_ && format_ == "dot") {
      return position_dot(position, {}, "");
    }
    if (is_blank_) {
      sheet_.add(position);
      return "";
    }
    Answer found(position, arguments_);
    is_whole_ = is_whole_ && found.is_whole();
    if (format_ == "svg") {
      sheet_.add(position, found.caption());
      return "";
    }
    if (format_ == "dot") {
      return found.dot();
    }
    return format_ == "json" ? found.json() : found.text();
  }

  const Arguments& arguments_;
  std::string format_;
  bool is_blank_;
  bool is_whole_ = true;
  PositionSheet sheet_;
};

Exit run_hackenbush(const Arguments& arguments) { return Answerer(arguments).run(); }

}  // namespace

Position position_of(const Item& item, const Arguments& arguments) {
  Position position(item.text, arguments.has("--let-fall") ? Position::Reading::let_fall
                                                           : Position::Reading::strict);
  if (position.empty()) {
    throw InputError("the position has no edges");
  }
  return position;
}

Command hackenbush_command() {
  return {"hackenbush",
          "Solve Hackenbush: the value, who wins, and by which move",
          {{"POSITION", Holds::text,
            "Edges such as '0 a B; a b R', where 0 is the ground, or stalks such as BRR+GG", 1,
            Operand::many}},
          {format_flag({"text", "value", "outcome", "json", "dot", "svg"}),
           {"--moves", "", Holds::nothing,
            "List every move and the value that it leaves, with the best first"},
           {"--blank", "", Holds::nothing, "Leave the answers off a picture"},
           let_fall_flag(),
           output_flag(),
           keep_going_flag(),
           budget_flag(),
           memory_flag(),
           threads_flag(),
           time_flag()},
          {"hackenbush BRR+GG", "hackenbush 'l(l;rl)' --moves",
           "hackenbush BR GG '0 a B; a b R; b 0 G' --blank -o sheet.svg"},
          run_hackenbush};
}

}  // namespace cgtseq::cli
