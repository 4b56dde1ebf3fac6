#include "plain_books.hpp"

#include <bit>
#include <cctype>

namespace cgtseq::plain {
namespace {

using Moves = std::vector<Sum>;
using Numbers = std::vector<int>;

std::string listed(const Numbers& numbers) { return "[" + joined(numbers, ",") + "]"; }

Term cutcake(int rows, int columns) {
  return {formatted("cutcake({},{})", rows, columns), [=](Side side) {
            Moves moves;
            for (int cut = 1; 2 * cut <= (side == Side::left ? columns : rows); ++cut) {
              moves.push_back(side == Side::left
                                  ? Sum{cutcake(rows, cut), cutcake(rows, columns - cut)}
                                  : Sum{cutcake(cut, columns), cutcake(rows - cut, columns)});
            }
            return moves;
          }};
}

Term maundy_cake(int rows, int columns) {
  return {formatted("maundy_cake({},{})", rows, columns), [=](Side side) {
            Moves moves;
            const int length = side == Side::left ? columns : rows;
            for (int piece = 1; piece < length; ++piece) {
              if (length % piece == 0) {
                moves.emplace_back(length / piece, side == Side::left
                                                       ? maundy_cake(rows, piece)
                                                       : maundy_cake(piece, columns));
              }
            }
            return moves;
          }};
}

/// Rows of letters with a border of walls. A strip has one row.
struct Field {
  std::string squares;
  std::size_t width = 0;

  Field(std::size_t columns, const std::string& letters)
      : squares(columns + 2, '#'), width(columns + 2) {
    for (std::size_t first = 0; first < letters.size(); first += columns) {
      squares += '#' + letters.substr(first, columns) + '#';
    }
    squares.append(width, '#');
  }
  [[nodiscard]] std::string text() const {
    std::vector<std::string> rows;
    for (std::size_t first = width; first + width < squares.size(); first += width) {
      rows.push_back(squares.substr(first + 1, width - 2));
    }
    return joined(rows, "/") + (rows.size() == 1 ? "/" : "");
  }
  // A step backwards wraps round, and so comes out right.
  [[nodiscard]] std::array<std::size_t, 4> steps() const { return {1, width, SIZE_MAX, 0 - width}; }
};

using FieldMoves = void (*)(const Field&, std::size_t square, Side, std::vector<Field>& options);

Term on_field(const std::string& name, FieldMoves add_moves, const Field& field) {
  return {name + "(\"" + field.text() + "\")", [=](Side side) {
            std::vector<Field> options;
            for (std::size_t square = 0; square < field.squares.size(); ++square) {
              add_moves(field, square, side, options);
            }
            Moves moves;
            for (const Field& option : options) {
              moves.push_back({on_field(name, add_moves, option)});
            }
            return moves;
          }};
}

void ski(const Field& field, std::size_t square, Side side, std::vector<Field>& options) {
  const char skier = field.squares[square];
  if (std::toupper(skier) != (side == Side::left ? 'L' : 'R')) {
    return;
  }
  Field without = field;
  without.squares[square] = '.';
  const std::size_t step = side == Side::left ? 1 : SIZE_MAX;
  std::size_t to = square + step;
  for (; field.squares[to] == '.'; to += step) {
    options.emplace_back(without).squares[to] = skier;
  }
  if (field.squares[to] == '#') {
    options.push_back(without);
  }
  const std::size_t below = square + field.width;
  if (std::isupper(skier) != 0 && std::toupper(field.squares[below]) == 'L' + 'R' - skier &&
      field.squares[below + field.width] == '.') {
    without.squares[below] = side == Side::left ? 'r' : 'l';
    options.emplace_back(without).squares[below + field.width] = skier;
  }
}

void jump(const Field& field, std::size_t square, Side side, std::vector<Field>& options) {
  const char own = side == Side::left ? 'x' : 'o';
  for (const std::size_t step : field.steps()) {
    Field after = field;
    for (std::size_t at = square; after.squares[at] == own &&
                                  after.squares[at + step] == 'x' + 'o' - own &&
                                  after.squares[at + (2 * step)] == '.';) {
      after.squares[at] = after.squares[at + step] = '.';
      at += 2 * step;
      after.squares[at] = own;
      options.push_back(after);
    }
  }
}

// Air spreads from the empty squares, and then through stones of one colour.
bool all_breathe(const Field& field) {
  std::set<std::size_t> alive;
  for (std::size_t round = 0; round < field.squares.size(); ++round) {
    for (std::size_t at = 0; at < field.squares.size(); ++at) {
      const char stone = field.squares[at];
      if (stone == '#' || stone == '.' || std::ranges::any_of(field.steps(), [&](std::size_t step) {
            return field.squares[at + step] == '.' ||
                   (field.squares[at + step] == stone && alive.contains(at + step));
          })) {
        alive.insert(at);
      }
    }
    if (alive.size() == field.squares.size()) {
      return true;
    }
  }
  return false;
}

void place(const Field& field, std::size_t square, Side side, std::vector<Field>& options) {
  Field after = field;
  after.squares[square] = side == Side::left ? 'x' : 'o';
  if (field.squares[square] == '.' && all_breathe(after)) {
    options.push_back(after);
  }
}

using StripMoves = std::vector<std::string> (*)(const std::string&, Side);

Term on_strip(const std::string& name, StripMoves options, const std::string& strip) {
  return {name + "(\"" + strip + "\")", [=](Side side) {
            Moves moves;
            for (const std::string& option : options(strip, side)) {
              moves.push_back({on_strip(name, options, option)});
            }
            return moves;
          }};
}

template <bool stops_at_gap>
std::vector<std::string> pushes(const std::string& strip, Side side) {
  std::vector<std::string> options;
  for (std::size_t square = 0; square < strip.size(); ++square) {
    if (strip[square] == (side == Side::left ? 'x' : 'o')) {
      std::string& after = options.emplace_back(strip);
      char carried = '.';
      for (std::size_t i = square + 1;
           i-- > 0 && !(stops_at_gap && i != square && carried == '.');) {
        std::swap(carried, after[i]);
      }
    }
  }
  return options;
}

std::vector<std::string> topplings(const std::string& row, Side side) {
  std::vector<std::string> options;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i] == 'g' || row[i] == (side == Side::left ? 'x' : 'o')) {
      options.push_back(row.substr(0, i));
      options.push_back(row.substr(i + 1));
    }
  }
  return options;
}

// A set of coins is a number. With no most, the coins must be consecutive.
template <int most>
std::vector<std::string> turnings(const std::string& row, Side /*side*/) {
  std::vector<std::string> options;
  for (unsigned set = 1; set < 1U << row.size(); ++set) {
    const bool is_allowed = most == 0 ? std::has_single_bit((set >> std::countr_zero(set)) + 1)
                                      : std::popcount(set) <= most;
    if (is_allowed && row[static_cast<std::size_t>(std::bit_width(set)) - 1] == 'H') {
      std::string& after = options.emplace_back(row);
      for (std::size_t i = 0; i < row.size(); ++i) {
        after[i] = (row[i] == 'H') == ((set >> i) % 2 == 0) ? 'H' : 'T';
      }
    }
  }
  return options;
}

Term subtraction(const Numbers& left, const Numbers& right, int heap) {
  return {formatted("partizan_subtraction({},{},{})", listed(left), listed(right), heap),
          [=](Side side) {
            Moves moves;
            for (int rest = 0; rest < heap; ++rest) {
              if (std::ranges::count(side == Side::left ? left : right, heap - rest) != 0) {
                moves.push_back({subtraction(left, right, rest)});
              }
            }
            return moves;
          }};
}

Term endnim(const Numbers& heaps) {
  return {"partizan_endnim(" + listed(heaps) + ")", [=](Side side) {
            Moves moves;
            for (Numbers after = heaps; !after.empty() && after.size() == heaps.size();) {
              --(side == Side::left ? after.front() : after.back());
              std::erase(after, 0);
              moves.push_back({endnim(after)});
            }
            return moves;
          }};
}

/// An impartial game on two numbers, given by a test of whether a move leads to a lesser pair.
Term on_pair(const std::string& name, bool (*leads)(int, int, int, int), int a, int b) {
  return {formatted("{}({},{})", name, a, b), [=](Side /*side*/) {
            Moves moves;
            for (int x = 0; x <= a; ++x) {
              for (int y = 0; y <= std::max(a, b); ++y) {
                if (leads(a, b, x, y)) {
                  moves.push_back({on_pair(name, leads, x, y)});
                }
              }
            }
            return moves;
          }};
}

bool in_fibonacci_nim(int a, int b, int x, int y) {
  return x < a && a - x <= b && y == std::min(x, 2 * (a - x));
}
bool in_wythoff(int a, int b, int x, int y) {
  return y <= b && x + y < a + b && (x == a || y == b || a - x == b - y);
}
bool in_euclid(int a, int b, int x, int y) {
  return x > 0 && y > 0 &&
         ((y == b && x < a && x % b == a % b) || (x == a && y < b && y % a == b % a));
}

Term laskers_nim(int heap) {
  return {formatted("laskers_nim({})", heap), [=](Side /*side*/) {
            Moves moves;
            for (int rest = 0; rest < heap; ++rest) {
              moves.push_back({laskers_nim(rest)});
              if (rest != 0 && rest <= heap - rest) {
                moves.push_back({laskers_nim(rest), laskers_nim(heap - rest)});
              }
            }
            return moves;
          }};
}

Term welter(const std::set<int>& squares) {
  return {"welter(" + listed({squares.begin(), squares.end()}) + ")", [=](Side /*side*/) {
            Moves moves;
            for (const int from : squares) {
              for (int to = 0; to < from; ++to) {
                if (std::set<int> after = squares; after.insert(to).second) {
                  after.erase(from);
                  moves.push_back({welter(after)});
                }
              }
            }
            return moves;
          }};
}

// Three sizes are tried, of which any may be 0.
Term hexadecimal(const std::string& code, int heap) {
  return {formatted("hexadecimal(\"{}\",{})", code, heap), [=](Side /*side*/) {
            Moves moves;
            const std::string digits = code[0] + code.substr(2);
            for (int sizes = 0; sizes < 1000; ++sizes) {
              Numbers parts{sizes / 100, sizes / 10 % 10, sizes % 10};
              const int taken = heap - parts[0] - parts[1] - parts[2];
              std::erase(parts, 0);
              if (taken >= 0 && taken < std::ssize(digits) && std::ranges::is_sorted(parts) &&
                  (std::stoi(digits.substr(static_cast<std::size_t>(taken), 1), nullptr, 16) >>
                   parts.size()) %
                          2 !=
                      0) {
                std::ranges::transform(parts, std::back_inserter(moves.emplace_back()),
                                       [&](int part) { return hexadecimal(code, part); });
              }
            }
            return moves;
          }};
}

using Edges = std::set<std::pair<std::size_t, std::size_t>>;

Term arc_kayles(const Edges& edges) {
  std::vector<std::string> pairs;
  for (const auto& [from, to] : edges) {
    pairs.push_back(formatted("[{},{}]", from, to));
  }
  return {"arc_kayles([" + joined(pairs, ",") + "])", [=](Side /*side*/) {
            Moves moves;
            for (const auto& taken : edges) {
              Edges after = edges;
              std::erase_if(after, [&](const auto& edge) {
                return std::set{edge.first, edge.second, taken.first, taken.second}.size() < 4;
              });
              moves.push_back({arc_kayles(after)});
            }
            return moves;
          }};
}

}  // namespace

std::string random_letters(test::Random& random, const std::string& letters, std::size_t count) {
  std::string text(count, '.');
  std::ranges::generate(text, [&] { return random.pick(letters); });
  return text;
}

std::vector<Term> position_of_each_book_game(test::Random& random) {
  const auto up_to = [&](std::uint64_t most) { return 1 + static_cast<int>(random.below(most)); };
  const auto strip = [&](const std::string& letters) {
    return random_letters(random, letters, 1 + random.below(7));
  };
  const auto field = [&](const std::string& letters, std::size_t squares) {
    const std::size_t rows = 1 + random.below(3);
    return Field(squares / rows, random_letters(random, letters, squares / rows * rows));
  };
  Field living = field("....xo#", 7);
  while (!all_breathe(living)) {
    living = field("....xo#", 7);
  }
  Edges edges;
  for (const auto& [a, b] : random_graph(random, 7).edges) {
    edges.insert(std::minmax(a, b));
  }
  const Numbers n{up_to(9), up_to(9), up_to(12), up_to(12)};
  return {cutcake(n[0], n[2]),
          maundy_cake(n[2], n[3]),
          on_field("ski_jumps", ski, field("......LLRRlr", 9)),
          on_field("konane", jump, field("..xxoo", 14)),
          on_field("nogo", place, living),
          on_strip("push", pushes<true>, strip(".xo")),
          on_strip("shove", pushes<false>, strip(".xo")),
          on_strip("toppling_dominoes", topplings, strip("xxoog")),
          on_strip("turning_turtles", turnings<2>, strip("HT")),
          on_strip("mock_turtles", turnings<3>, strip("HT")),
          on_strip("ruler_game", turnings<0>, strip("HT")),
          subtraction({up_to(3), up_to(5)}, {up_to(4), up_to(6)}, n[3]),
          endnim({up_to(3), up_to(4), up_to(3), up_to(2)}),
          on_pair("fibonacci_nim", in_fibonacci_nim, n[2], n[1] - 1),
          on_pair("wythoff", in_wythoff, n[0] - 1, n[3] - 1),
          on_pair("euclid", in_euclid, n[0], up_to(40)),
          laskers_nim(n[2]),
          welter({n[0], n[1] - 1, n[2]}),
          hexadecimal(random_letters(random, "0048C", 1) + '.' + strip("0123456789ABCDEF"), n[0]),
          arc_kayles(edges)};
}

}  // namespace cgtseq::plain
