#include "cgtseq/ruleset.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_boards.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

TEST(Cgsuite, EveryBoard) {
  Games games;
  const auto rows = cgsuite_rows("rulesets.tsv");
  ASSERT_EQ(rows.size(), 344);
  for (const std::vector<std::string>& row : rows) {
    EXPECT_EQ(games.to_string(games.parse(row[0] + "(" + row[1] + ")")), row[2]) << row[1];
  }
}

TEST(Board, GivesItsSquaresAndTheirLetters) {
  const Board board("clobber(xo./o#x)");
  EXPECT_EQ(board.ruleset(), "clobber");
  EXPECT_EQ(board.letters(), ".#xo");
  EXPECT_THAT(board.rows(), ::testing::ElementsAre("xo.", "o#x"));
  EXPECT_THAT(Board("domineering(2,3)").rows(), ::testing::ElementsAre("...", "..."));
}

TEST(Long, TheBoardsOfTheBenchmarks) {
  const auto rows = cgsuite_rows("rulesets-bench.tsv");
  ASSERT_EQ(rows.size(), 8);
  for (const std::vector<std::string>& row : rows) {
    Games games;
    EXPECT_EQ(games.to_string(games.parse(row.front())), row.back());
  }
}

struct Kind {
  const char* game;
  std::string letters;  // by how often they are wanted
  char background;
  unsigned most_squares;
};

class Boards : public ::testing::TestWithParam<Kind> {
 protected:
  // A few squares in play, in a patch that lies at the edges of the board or anywhere in it. The
  // sizes stand at each change in how a board is held.
  plain::Board random_board() {
    constexpr std::array<std::array<std::size_t, 2>, 17> sizes{{{1, 9},
                                                                {2, 5},
                                                                {3, 4},
                                                                {4, 4},
                                                                {8, 8},
                                                                {7, 9},
                                                                {9, 7},
                                                                {1, 64},
                                                                {64, 1},
                                                                {2, 32},
                                                                {5, 13},
                                                                {1, 128},
                                                                {128, 1},
                                                                {16, 8},
                                                                {8, 16},
                                                                {11, 11},
                                                                {2, 64}}};
    const Kind& kind = GetParam();
    const auto [rows, columns] = random.pick(sizes);
    plain::Board board{kind.game, std::vector(rows, std::string(columns, kind.background))};
    const std::size_t height = 1 + random.below(std::min<std::size_t>(rows, columns == 1 ? 9 : 4));
    const std::size_t width = std::min<std::size_t>(columns, kind.most_squares / height);
    const auto place = [&](std::size_t room) {
      return random.pick(std::array<std::size_t, 3>{0, room, random.below(room + 1)});
    };
    for (int patch = random.one_in(4) ? 2 : 1, patches = patch; patch > 0; --patch) {
      const std::size_t part = patches == 1 ? width : (width + 1) / 2;
      const std::size_t top = place(rows - height);
      const std::size_t left = place(columns - part);
      for (std::size_t i = 0; i < height * part; ++i) {
        board.rows[top + (i / part)][left + (i % part)] = random.pick(kind.letters);
      }
    }
    return board;
  }

  Game plain_value(const plain::Board& board) { return plain::value_of(games, board, known); }

  void expect_winning_move(const plain::Board& board, const GameSum& sum, Side side) {
    const std::optional<GameSum> move = sum.winning_move(side);
    std::vector<std::string> options;
    std::vector<std::string> winning;
    for (const plain::Board& option : board.options(side)) {
      options.push_back(option.text());
      const Outcome outcome = games.outcome(plain_value(option));
      if (outcome == Outcome::previous ||
          outcome == (side == Side::left ? Outcome::left : Outcome::right)) {
        winning.push_back(option.text());
      }
    }
    EXPECT_EQ(move.has_value(), !winning.empty());
    if (move) {
      EXPECT_THAT(winning, ::testing::Contains(move->to_string()));
    }
    std::vector<std::string> listed;
    for (const GameSum& option : sum.options(side)) {
      listed.push_back(option.to_string());
    }
    EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(options));
  }

  Random random;
  Games games;
  std::map<std::string, Game> known;
};

TEST_P(Boards, AgreeWithTheRules) {
  int no_integers = 0;
  for (int round = rounds(200); round > 0 && !HasFailure(); --round) {
    const plain::Board board = random_board();
    SCOPED_TRACE(board.text());
    known.clear();
    const GameSum sum(games, board.text());
    EXPECT_EQ(sum.value(), plain_value(board));
    expect_winning_move(board, sum, Side::left);
    expect_winning_move(board, sum, Side::right);
    no_integers += games.temperature(sum.value()) > -1 ? 1 : 0;
  }
  EXPECT_GT(no_integers, 15);
}

INSTANTIATE_TEST_SUITE_P(Random, Boards,
                         ::testing::Values(Kind{"domineering", ".....#", '#', 16},
                                           Kind{"cram", ".....#", '#', 14},
                                           Kind{"clobber", "xxxooo.#", '.', 10},
                                           Kind{"toads", "tttfff...#", '#', 10},
                                           Kind{"amazons", ".....xo#", '#', 6}),
                         [](const auto& each) { return each.param.game; });

TEST(Toads, EveryLaneOfNineSquaresAgreesWithTheRules) {
  Games games;
  std::map<std::string, Game> known;
  for (int number = 0; number < 19683 && !HasFailure(); ++number) {
    std::string lane;
    for (int digits = number; lane.size() < 9; digits /= 3) {
      lane += "tf."[digits % 3];
    }
    const plain::Board board{"toads", {lane}};
    EXPECT_EQ(games.parse(board.text()), plain::value_of(games, board, known)) << lane;
  }
}

TEST(WideBoards, HaveRegionsFromEndToEnd) {
  Games games;
  for (const std::size_t length : {63U, 64U, 65U, 127U, 128U}) {
    const std::string size = std::to_string(length);
    const Game half = games.parse(std::to_string(length / 2));
    EXPECT_EQ(games.parse("domineering(" + size + ",1)"), half);
    EXPECT_EQ(games.parse("-domineering(1," + size + ")"), half);
    for (const plain::Board& board :
         {plain::Board{"toads", {"t" + std::string(length - 2, '.') + "f"}},
          plain::Board{"clobber", {std::string(length - 2, 'x') + "oo"}}}) {
      std::map<std::string, Game> known;
      EXPECT_EQ(games.parse(board.text()), plain::value_of(games, board, known)) << board.text();
    }
  }
  EXPECT_EQ(games.parse("domineering(3,9)"), games.parse("-domineering(9,3)"));
}

TEST(BoardText, IsReadAsPeopleWriteIt) {
  for (const char* text : {"clobber(xo./o#x)", " Clobber ( XO. / o#x ) ", "clobber(xo.|o#x)",
                           "clobber(\r\n  xo.\r\n  o#x\r\n)", "clobber(xo./\n o#x)"}) {
    EXPECT_EQ(Board(text).to_string(), "clobber(xo./o#x)");
  }
  EXPECT_EQ(Board("domineering( 2 , 3 )"), Board("domineering(.../...)"));
  EXPECT_FALSE(Board::in("-toads(t.f)"));
  EXPECT_FALSE(Board::in("hackenbush(BR)"));
  EXPECT_REFUSED(Board("toads(t.f)+1"), InputError, "expected one board");
}

TEST(BoardText, HasItsFaultsNamedWithTheirPlaces) {
  for (const auto& [text, fault] : std::map<std::string, std::string>{
           {"domineering(.../../...)", "column 17: row 2 has 2 squares, but row 1 has 3"},
           {"domineering(../..x)",
            "column 18: expected a square in row 2 (. empty, # filled), found 'x'"},
           {"clobber(xo\nx0)", "line 2, column 2: expected a square in row 2"},
           {"clobber(x. ox)", "column 12: expected '/' before another row"},
           {"amazons(x./)", "column 12: expected a square in row 2"},
           {"toads()", "column 7: expected a square in row 1"},
           {"toads(t…f)", "found '…'"},
           {"toads(t.f", "expected ')', but the text ends"},
           {"clobber(4,5)", "column 9: expected a square"},
           {"domineering(0,5)", "column 13: a board cannot have 0 rows"},
           {"domineering(4x5)", "write domineering(4,5)"},
           {"domineering(4,-5)", "the number of columns cannot be -5"}}) {
    EXPECT_REFUSED(Board(text), InputError, fault);
  }
  for (const std::string& text :
       {std::string("domineering(3,43)"), std::string("domineering(4294967297,1)"),
        "toads(" + std::string(129, '.') + ")"}) {
    EXPECT_REFUSED(Board(text), LimitError, "the limit is 128 squares");
  }
}

}  // namespace
}  // namespace cgtseq::test
