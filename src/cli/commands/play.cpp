#include <algorithm>
#include <charconv>

#include "solving.hpp"
#include "stage.hpp"

namespace cgtseq::cli {
namespace {

class Match {
 public:
  Match(Stage::Pointer stage, Side player, Convention convention)
      : stage_(std::move(stage)), player_(player), convention_(convention) {}

  void play(Side mover) {
    print_line(stage_->greeting(player_));
    for (; stage_->has_move(mover); mover = opposite(mover)) {
      if (mover == player_) {
        take_turn();
      } else {
        const auto [move, wins, draws] = advice(mover);
        print_line(
            formatted("{}{}", stage_->announcement(mover, move), wins.has_value() ? "" : doubt));
        stage_ = stage_->after(mover, move);
      }
    }
    print(formatted("\n{}", stage_->picture()));
    print_line(formatted("{} has no move", side_name(mover)));
    print_line(formatted("{} wins",
                         side_name(convention_ == Convention::misere ? mover : opposite(mover))));
  }

 private:
  static constexpr std::string_view doubt =
      ". This move is not known to be best, since the search was too long";

  [[nodiscard]] Advice advice(Side side) const {
    flush_output();
    return stage_->advice(side);
  }

  void show() const {
    print(formatted("\n{}{}", stage_->picture(), stage_->list_of_moves(player_)));
  }

  void take_turn() {
    show();
    while (true) {
      print_line(formatted("{}; or hint, undo, quit", stage_->prompt(player_)));
      const std::optional<std::string_view> line = input_.next();
      const std::string entry = lower_case(std::string(trim(line.value_or("quit"))));
      if (entry == "quit" || entry == "q") {
        throw InputError(line ? "the game was given up" : "the input ended before the game did");
      }
      if (entry == "hint" || entry == "h") {
        hint();
      } else if (entry == "undo" || entry == "u") {
        undo();
      } else if (makes_move(entry)) {
        return;
      }
    }
  }

  bool makes_move(const std::string& entry) {
    std::size_t move = 0;
    if (!all_digits(entry) ||
        std::from_chars(entry.data(), entry.data() + entry.size(), move).ec != std::errc{}) {
      print_line(formatted("'{}' is not the number of {} {}", excerpt(entry),
                           stage_->noun() == "edge" ? "an" : "a", stage_->noun()));
      return false;
    }
    if (const std::optional<std::string> objection = stage_->objection(player_, move)) {
      print_line(*objection);
      return false;
    }
    earlier_.push_back(std::exchange(stage_, stage_->after(player_, move)));
    return true;
  }

  void hint() const {
    const auto [number, wins, draws] = advice(player_);
    const std::string move = formatted("{} {}", stage_->noun(), number);
    if (!wins.has_value()) {
      print_line(formatted("Hint: try {}{}", move, doubt));
      return;
    }
    print_line(*wins || draws
                   ? formatted("Hint: {} {}", move, draws ? "draws, and no move wins" : "wins")
                   : formatted("Hint: every move loses against best play; try {}", move));
  }

  void undo() {
    if (earlier_.empty()) {
      print_line("You have made no move to undo");
      return;
    }
    stage_ = earlier_.back();
    earlier_.pop_back();
    show();
  }

  Stage::Pointer stage_;
  Side player_;
  Convention convention_;
  std::vector<Stage::Pointer> earlier_;  // before each of the player's moves
  ItemReader input_{"-", flush_output};
};

// Whether the text has what only a game has: a brace, a star, or a call.
bool has_game_notation(std::string_view text) {
  const std::string lower = lower_case(std::string(text));
  return lower.find_first_of("{*^|") != std::string::npos ||
         std::ranges::any_of(calls(Language::games), [&](const CallInfo& call) {
           return lower.find(std::string(call.name) + '(') != std::string::npos;
         });
}

// Text that is neither a Hackenbush position nor a game gets the message for the one that it is
// like.
Stage::Pointer read_stage(Games& games, const Item& item, const Arguments& arguments) {
  std::exception_ptr as_hackenbush;
  try {
    const Position position = position_of(item, arguments);
    return arguments.has("--misere")
               ? stage_of(
                     sum_of(games, formatted("hackenbush({})", position.to_string()), arguments))
               : stage_of(position);
  } catch (const InputError&) {
    as_hackenbush = std::current_exception();
  }
  try {
    return stage_of(sum_of(games, item.game(), arguments));
  } catch (const InputError&) {
    std::rethrow_exception(has_game_notation(item.game()) ? std::current_exception()
                                                          : as_hackenbush);
  }
}

Exit run_play(const Arguments& arguments) {
  if (const std::string word = arguments.text("GAME"); word == "-" || word == "@-") {
    throw InputError("standard input holds the moves; give the position itself, or @FILE");
  }
  Games games;
  Stage::Pointer stage;
  for_each_item(arguments, {"GAME", ItemKind::position},
                [&](const Item& item) { stage = read_stage(games, item, arguments); });
  const Side player = arguments.text("--as") == "left" ? Side::left : Side::right;
  Match(stage, player, convention_of(arguments))
      .play(arguments.has("--second") ? opposite(player) : player);
  return Exit::done;
}

}  // namespace

Command play_command() {
  return {"play",
          "Play Hackenbush, or any other game, against the program",
          {{"GAME", Holds::game,
            "A Hackenbush position such as BRR+GG, or a game such as 'cram(3,4)+*2'. Give @FILE to "
            "read it from a file"}},
          {{"--as", "SIDE", Holds::text, "Your side", {"left", "right"}},
           {"--second", "", Holds::nothing, "Let the program start"},
           misere_flag(),
           let_fall_flag(),
           rules_flag(),
           cgsuite_flag(),
           budget_flag(),
           memory_flag(),
           state_flag(),
           threads_flag()},
          {"play BR <<< 1", "play 'domineering(2,2)' <<< 1"},
          run_play,
          "A move is the number of an edge, or else its number in the list that is shown.\n"
          "`hint` names a good one, and `undo` takes back your last."};
}

}  // namespace cgtseq::cli
