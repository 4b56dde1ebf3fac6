// The board games from their rules, on rows of letters, with no regions and no symmetries.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "cgtseq/games.hpp"

namespace cgtseq::plain {

struct Board {
  std::string game;
  std::vector<std::string> rows;

  [[nodiscard]] std::string text() const {
    std::string text = game;
    for (const std::string& row : rows) {
      text += (&row == rows.data() ? "(" : "/") + row;
    }
    return text + ")";
  }

  [[nodiscard]] std::vector<Board> options(Side side) const {
    std::vector<Board> list;
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < std::ssize(rows[0]); ++column) {
        add_moves_from({row, column}, side == Side::left, list);
      }
    }
    return list;
  }

 private:
  struct Place {
    int row;
    int column;
    Place operator+(Place step) const { return {row + step.row, column + step.column}; }
  };
  static constexpr std::array<Place, 8> steps{
      {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

  [[nodiscard]] char at(Place place) const {
    const auto row = static_cast<std::size_t>(place.row);
    const auto column = static_cast<std::size_t>(place.column);
    return row < rows.size() && column < rows[row].size() ? rows[row][column] : '#';
  }
  [[nodiscard]] Board with(Place place, char letter) const {
    Board board = *this;
    board.rows[static_cast<std::size_t>(place.row)][static_cast<std::size_t>(place.column)] =
        letter;
    return board;
  }
  [[nodiscard]] Board moved(Place from, Place to) const {
    return with(to, at(from)).with(from, '.');
  }

  [[nodiscard]] std::vector<Place> queen_moves(Place from) const {
    std::vector<Place> places;
    for (const Place step : steps) {
      for (Place to = from + step; at(to) == '.'; to = to + step) {
        places.push_back(to);
      }
    }
    return places;
  }

  void add_moves_from(Place from, bool left, std::vector<Board>& list) const {
    if (game == "domineering" || game == "cram") {
      add_dominoes(from, left, list);
    } else if (at(from) == (left ? 't' : 'f')) {
      const Place step = steps[left ? 0 : 1];
      const Place to = at(from + step) == (left ? 'f' : 't') ? from + step + step : from + step;
      if (at(to) == '.') {
        list.push_back(moved(from, to));
      }
    } else if (at(from) == (left ? 'x' : 'o')) {
      add_moves_of_piece(from, left ? 'o' : 'x', list);
    }
  }

  void add_dominoes(Place from, bool left, std::vector<Board>& list) const {
    for (const bool is_upright : {true, false}) {
      const Place other = from + steps[is_upright ? 2 : 0];
      if (at(from) == '.' && at(other) == '.' && (game == "cram" || is_upright == left)) {
        list.push_back(with(from, '#').with(other, '#'));
      }
    }
  }

  void add_moves_of_piece(Place from, char enemy, std::vector<Board>& list) const {
    if (game == "clobber") {
      for (std::size_t i = 0; i < 4; ++i) {
        if (at(from + steps[i]) == enemy) {
          list.push_back(moved(from, from + steps[i]));
        }
      }
      return;
    }
    for (const Place to : queen_moves(from)) {
      const Board after = moved(from, to);
      for (const Place arrow : after.queen_moves(to)) {
        list.push_back(after.with(arrow, '#'));
      }
    }
  }
};

inline Game value_of(cgtseq::Games& games, const Board& board, std::map<std::string, Game>& known) {
  if (const auto found = known.find(board.text()); found != known.end()) {
    return found->second;
  }
  std::array<std::vector<Game>, 2> values;
  for (const Side side : {Side::left, Side::right}) {
    for (const Board& option : board.options(side)) {
      values[side == Side::left ? 0 : 1].push_back(value_of(games, option, known));
    }
  }
  return known.emplace(board.text(), games.make(values[0], values[1])).first->second;
}

}  // namespace cgtseq::plain
