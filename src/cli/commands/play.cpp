
#include <charconv>

#include "cgtseq/draw.hpp"
#include "solving.hpp"

namespace cgtseq::cli {

namespace {

class Match {
 public:
  Match(Position position, Side player) : position_(std::move(position)), player_(player) {}

  void play(Side mover) {
    print_line(formatted("You are {}, and cut {} or green edges. The ground is 0.",
                         side_name(player_), own_colour()));
    for (; !legal_edges(mover).empty(); mover = opposite(mover)) {
      if (mover == player_) {
        take_turn();
      } else {
        const std::size_t edge = choose_move(position_, mover).value_or(0);
        print_line(
            formatted("{} cuts edge {} ({})", side_name(mover), edge, position_.describe(edge)));
        position_ = position_.cut(edge);
      }
    }
    show();
    print_line(formatted("{} has no move", side_name(mover)));
    print_line(formatted("{} wins", side_name(opposite(mover))));
  }

 private:
  [[nodiscard]] std::string_view own_colour() const {
    return colour_name(player_ == Side::left ? Colour::blue : Colour::red);
  }

  [[nodiscard]] std::vector<std::size_t> legal_edges(Side side) const {
    const std::vector<std::size_t> floating = position_.floating();
    std::vector<std::size_t> numbers;
    for (const Position::Edge& edge : position_.edges()) {
      if (can_cut(side, edge.colour) && !std::ranges::binary_search(floating, edge.number)) {
        numbers.push_back(edge.number);
      }
    }
    return numbers;
  }

  void show() const {
    const std::string text = position_text(position_);
    print(formatted("\n{}", text.empty() ? "Nothing stands.\n" : text));
  }

  void take_turn() {
    show();
    while (true) {
      print_line(formatted("Your move: one of {}; or hint, undo, quit",
                           joined(legal_edges(player_), ", ")));
      const std::optional<std::string_view> line = input_.next();
      const std::string entry = lower_case(std::string(trim(line.value_or("quit"))));
      if (entry == "quit" || entry == "q") {
        throw InputError(line ? "the game was given up" : "the input ended before the game did");
      }
      if (entry == "hint" || entry == "h") {
        hint();
      } else if (entry == "undo" || entry == "u") {
        undo();
      } else if (cuts(entry)) {
        return;
      }
    }
  }

  bool cuts(const std::string& entry) {
    std::size_t edge = 0;
    if (!all_digits(entry) ||
        std::from_chars(entry.data(), entry.data() + entry.size(), edge).ec != std::errc{}) {
      print_line(formatted("'{}' is not the number of an edge", excerpt(entry)));
    } else if (std::ranges::binary_search(legal_edges(player_), edge)) {
      earlier_.push_back(std::exchange(position_, position_.cut(edge)));
      return true;
    } else if (std::ranges::binary_search(legal_edges(opposite(player_)), edge)) {
      print_line(formatted("Edge {} ({}) is {}'s; you cut {} or green", edge,
                           position_.describe(edge), side_name(opposite(player_)), own_colour()));
    } else {
      print_line(formatted("No edge {} is standing", edge));
    }
    return false;
  }

  void hint() const {
    const std::size_t edge = choose_move(position_, player_).value_or(0);
    print_line(winners(position_).move_of(player_)
                   ? formatted("Hint: edge {} wins", edge)
                   : formatted("Hint: every move loses against best play; try edge {}", edge));
  }

  void undo() {
    if (earlier_.empty()) {
      print_line("You have made no move to undo");
      return;
    }
    position_ = earlier_.back();
    earlier_.pop_back();
    show();
  }

  Position position_;
  Side player_;
  std::vector<Position> earlier_;  // before each of the player's moves
  ItemReader input_{"-", flush_output};
};

Exit run_play(const Arguments& arguments) {
  if (const std::string word = arguments.text("POSITION"); word == "-" || word == "@-") {
    throw InputError("standard input holds the moves; give the position itself, or @FILE");
  }
  Position position;
  for_each_item(arguments, {"POSITION", ItemKind::position},
                [&](const Item& item) { position = position_of(item, arguments); });
  const Side player = arguments.text("--as") == "left" ? Side::left : Side::right;
  Match(position, player).play(arguments.has("--second") ? opposite(player) : player);
  return Exit::done;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "Play Hackenbush against the program",
      {{"POSITION", Holds::text,
        "A Hackenbush position such as BRR+GG. Give @FILE to read it from a file"}},
      {{"--as", "SIDE", Holds::text, "Your side", {"left", "right"}},
       {"--second", "", Holds::nothing, "Let the program start"},
       let_fall_flag(),
       budget_flag(),
       memory_flag()},
      {"play BR <<< 1"},
      run_play,
      "A move is the number of an edge. `hint` names a good one, and `undo` takes back your last."};
}

}  // namespace cgtseq::cli
