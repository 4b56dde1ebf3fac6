// The rulesets that ship as definitions, against plain play and against what is published of them.
// The theorems are stated from memory, and their wording was not checked against the sources.
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/stored.hpp"
#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/plain_books.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

class Books : public ::testing::Test {
 protected:
  // Each move is compared too, since a value hides the dominated ones.
  Game plain_value(const plain::Term& term) {
    if (const auto found = known_.find(term.text); found != known_.end()) {
      return found->second;
    }
    std::array<std::vector<Game>, 2> values;
    for (const Side side : both_sides) {
      for (const plain::Sum& option : term.options(side)) {
        Game sum = games.number(0);
        for (const plain::Term& part : option) {
          sum = games.sum(sum, plain_value(part));
        }
        values[side == Side::left ? 0 : 1].push_back(sum);
      }
    }
    return known_.emplace(term.text, games.make(values[0], values[1])).first->second;
  }

  void expect_plain_play(const plain::Term& term) {
    SCOPED_TRACE(term.text);
    const GameSum sum(games, term.text);
    EXPECT_EQ(sum.outcome(), games.outcome(plain_value(term)));
    EXPECT_EQ(sum.value(), plain_value(term));
    for (const Side side : both_sides) {
      std::set<std::string> wanted;
      std::set<std::string> found;
      for (const plain::Sum& option : term.options(side)) {
        wanted.insert(plain::text_of(option));
      }
      for (const GameSum& option : sum.options(side)) {
        found.insert(option.to_string());
        EXPECT_EQ(games.parse(option.to_string()), option.value());
        EXPECT_NE(option.move_name(), "");
      }
      EXPECT_EQ(found, wanted);
    }
  }

  void expect_value(const std::string& game, const std::string& value) {
    EXPECT_EQ(games.to_string(games.parse(game)), games.to_string(games.parse(value))) << game;
  }
  void expect_nimber(const std::string& game, auto size) {
    expect_value(game, formatted("*{}", size));
  }
  std::string outcome(const std::string& game) { return letter_of(GameSum(games, game).outcome()); }

  Games games;
  Random random;

 private:
  std::map<std::string, Game> known_;
};

std::string repeated(const std::string& text, int count) {
  return count == 0 ? "" : text + repeated(text, count - 1);
}

TEST_F(Books, EachRulesetHasTheMovesAndValuesOfPlainPlay) {
  // The loopy one is tested in loopy_test.cpp.
  std::set<std::string> names{"backsliding_toads"};
  for (int round = rounds(25); round > 0 && !HasFailure(); --round) {
    for (const plain::Term& term : plain::position_of_each_book_game(random)) {
      names.insert(term.text.substr(0, term.text.find('(')));
      expect_plain_play(term);
    }
  }
  std::set<std::string> shipped;
  for (const CallInfo& call : calls(Language::games)) {
    if (!call.definition.empty()) {
      shipped.emplace(call.name);
    }
  }
  EXPECT_EQ(names, shipped);
  EXPECT_GE(shipped.size(), 20);
}

// The theorems of this test are in Winning Ways, chapters 1 and 2.
TEST_F(Books, CakesAndSkiersAreAsInWinningWays) {
  for (unsigned rows = 1; rows <= 20; ++rows) {
    for (unsigned columns = rows; columns <= 40; ++columns) {
      const unsigned value = (columns / std::bit_floor(rows)) - 1;
      expect_value(formatted("cutcake({},{})", rows, columns), std::to_string(value));
      expect_value(formatted("cutcake({},{})", columns, rows), formatted("-{}", value));
    }
  }
  // Each side is divided by its least prime again and again. The quotients of one side that have no
  // partner on the other add up to the value.
  const auto chain = [](int n) {
    std::vector<int> quotients;
    for (int prime = 2; n > 1; ++prime) {
      while (n % prime == 0) {
        quotients.push_back(n /= prime);
      }
    }
    return quotients;
  };
  for (int rows = 1; rows <= 24; ++rows) {
    for (int columns = 1; columns <= 24; ++columns) {
      const std::vector<int> left = chain(columns);
      const std::vector<int> right = chain(rows);
      const auto shared = static_cast<long>(std::min(left.size(), right.size()));
      const auto rest_of = [shared](const std::vector<int>& all) {
        return std::accumulate(all.begin() + shared, all.end(), 0);
      };
      expect_value(formatted("maundy_cake({},{})", rows, columns),
                   std::to_string(rest_of(left) - rest_of(right)));
    }
  }
  expect_value("maundy_cake(999,1000)", "6");
  expect_value("ski_jumps(...L..../..R...../........)", "2");
  expect_value("ski_jumps(......../...l..../.......R/......../......L.)", "-1");
  expect_value("ski_jumps(.L.../.R.../.....)", "5/2");
  expect_value("ski_jumps(...R./...L./.....)", "-5/2");
  expect_value("ski_jumps(L..../....R/.....)", "1/2");
}

// These are in Lessons in Play, by Albert, Nowakowski and Wolfe, but for Ernst's theorem on Konane.
TEST_F(Books, StripsAreAsInLessonsInPlay) {
  for (int n = 0; n < 8; ++n) {
    const std::string gap = repeated(".", n);
    expect_value(formatted("push({}x)", gap), std::to_string(n + 1));
    expect_value(formatted("push({}ox)", gap), formatted("2 - 1/{}", 2 << n));
    expect_value(formatted("toppling_dominoes(\"{}\")", repeated("xo", n)), formatted("*{}", n));
    expect_value(formatted("toppling_dominoes(x{})", repeated("ox", n)), formatted("1/{}", 1 << n));
    expect_value(formatted("toppling_dominoes({}ooo)", repeated("x", n + 1)),
                 formatted("{{{}|-2}}", n));
    expect_value(formatted("konane(.{}x.)", repeated("xo", n)), std::to_string(-n));
    expect_value(formatted("konane(.{}.)", repeated("xo", n)), n % 2 == 0 ? "0" : "*");
  }
  // In Shove, a stone counts for its square, halved for each later stone up to the last change of
  // colour.
  for (int round = rounds(100); round > 0; --round) {
    const std::string strip = plain::random_letters(random, ".xo", 1 + random.below(9));
    mpq_class total = 0;
    mpq_class weight = 1;
    char last = '.';
    bool has_changed = false;
    for (std::size_t i = strip.size(); i-- > 0;) {
      if (strip[i] != '.') {
        has_changed = has_changed || (last != '.' && strip[i] != last);
        weight /= has_changed ? 2 : 1;
        last = strip[i];
        total += weight * static_cast<int>(i + 1) * (last == 'x' ? 1 : -1);
      }
    }
    expect_value("shove(" + strip + ")", total.get_str());
  }
}

TEST_F(Books, PartizanGamesHaveTheirPublishedWinners) {
  // Du and Müller, "Solving Linear NoGo with Combinatorial Game Theory".
  for (int n = 1; n <= 11; ++n) {
    EXPECT_EQ(outcome(formatted("nogo(1,{})", n)), n == 1 || n == 4 ? "P" : "N") << n;
  }
  // Duchêne, Heinrich, Nowakowski and Parreau, "Partizan subtraction games".
  for (int n = 0; n < 40; ++n) {
    EXPECT_EQ(outcome(formatted("partizan_subtraction([2],[5],{})", n)),
              std::string(1, std::string_view("PPLLLNN")[static_cast<std::size_t>(n % 7)]));
  }
  // Albert and Nowakowski, "The game of End-Nim".
  for (int a = 1; a < 7; ++a) {
    for (int b = 1; b < 7; ++b) {
      EXPECT_EQ(outcome(formatted("partizan_endnim([{},{}])", a, b)),
                std::string(1, "RPL"[1 + static_cast<int>(a > b) - static_cast<int>(a < b)]));
    }
  }
}

TEST_F(Books, ImpartialGamesHaveTheirPublishedValues) {
  for (int n = 1; n <= 40; ++n) {
    // Whinihan: the first player must be able to take the least term of Zeckendorf's sum.
    int least = n;
    for (const int fibonacci : {34, 21, 13, 8, 5, 3, 2, 1}) {
      least -= fibonacci < least ? fibonacci : 0;
      if (least == fibonacci) {
        break;
      }
    }
    EXPECT_EQ(outcome(formatted("fibonacci_nim({},{})", n, least)), "N") << n;
    EXPECT_EQ(outcome(formatted("fibonacci_nim({},{})", n, least - 1)), "P") << n;
    // Sprague on Lasker's Nim, Wythoff's pairs, and Nivasch on Euclid.
    expect_nimber(formatted("laskers_nim({})", n),
                  n + static_cast<int>(n % 4 == 3) - static_cast<int>(n % 4 == 0));
    const auto lower = static_cast<int>(n * (1 + std::sqrt(5.0)) / 2);
    expect_nimber(formatted("wythoff({},{})", lower, lower + n), 0);
    for (int m = 1; m <= 12; ++m) {
      expect_nimber(formatted("euclid({},{})", n, m), std::abs((n * n) - (m * m)) / (n * m));
    }
    // Kenyon's game, and Triplicate Nim, in Winning Ways, chapter 4.
    expect_nimber(formatted("hexadecimal(0.3F,{})", n), (n % 3) + (3 * (n / 6)));
    expect_nimber(formatted("hexadecimal(.8,{})", n), (n - 1) / 3);
  }
}

// The turning games and Welter's function are in Winning Ways, chapters 14 and 15.
TEST_F(Books, CoinsAndEdgesHaveTheirPublishedValues) {
  for (unsigned coins = 1; coins < 256; coins += 3) {
    std::string row;
    std::array<unsigned, 3> values{};
    std::vector<unsigned> squares;
    unsigned welter = 0;
    for (unsigned i = 0; i < 8; ++i) {
      row += (coins >> i) % 2 != 0 ? 'H' : 'T';
      if (row.back() == 'H') {
        values[0] ^= i + 1;
        values[1] ^= (2 * i) + (std::popcount(i) % 2 == 0 ? 1 : 0);
        values[2] ^= 1U << std::countr_zero(i + 1);
        welter ^= i;
        for (const unsigned other : squares) {
          welter ^= (i - other) ^ (i - other - 1);
        }
        squares.push_back(i);
      }
    }
    expect_nimber("turning_turtles(" + row + ")", values[0]);
    expect_nimber("mock_turtles(" + row + ")", values[1]);
    expect_nimber("ruler_game(" + row + ")", values[2]);
    expect_nimber("welter([" + joined(squares, ",") + "])", welter);
  }
  // On a path, Arc-Kayles is Dawson's Kayles.
  for (int n = 0; n < 16; ++n) {
    expect_value(formatted("arc_kayles(path({}))", n), formatted("octal(0.07,{})", n));
  }
}

TEST_F(Books, RefuseWhatIsNoPosition) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"cutcake(0,3)", "a whole number from 1"},
           {"laskers_nim(1/2)", "a whole number from 0"},
           {"cutcake(3)", "takes 2 arguments"},
           {"toppling_dominoes(LRL)", "x Left, o Right"},
           {R"(toppling_dominoes(concat("L","R")))", "x Left, o Right"},
           {"toppling(xo)", "did you mean toppling_dominoes?"},
           {"konane(xo./xo)", "row 2 has 2 squares"},
           {"push(xo/ox)", "one row"},
           {"ski_jumps(x./.o)", "L and R skiers"},
           {"welter([1,1])", "different squares"},
           {"partizan_subtraction([0,1],[2],5)", "a whole number from 1"},
           {"partizan_subtraction(1,[2],5)", "a list"},
           {"hexadecimal(2.1,5)", "0, 4, 8 or C"},
           {"arc_kayles([1,2])", "an edge such as [1,2]"}}) {
    EXPECT_REFUSED(games.parse(text), InputError, cause) << text;
  }
}

TEST_F(Books, AreKeptApartFromTheNamesOfAText) {
  expect_value(R"(replace(x) = 5; turn(x) = 7; mock_turtles("TTHH") + turn(0))", "7 + *3");
  expect_value("cutcake(n) = {n|}; cutcake(4)", "5");
  expect_value("grid(n) = n; grid(2*3)", "6");
  EXPECT_EQ(
      Sequence(from_release_2("euclid(n) = n; mean(euclid(n))", Language::formulas)).signed_term(2),
      -1);
  EXPECT_REFUSED(games.parse(R"(mock_turtles("H") + turn("H",1))"), InputError,
                 "unknown name 'turn'");
  expect_value("G(n) = if(n == 0, 0, {G(n-1) + cutcake(1,n) | laskers_nim(n)}); G(2)",
               "{{0|*}+1|*2}");
  expect_value("wythoff(1001,1620) + wythoff(0,5000)", "*5000");
  for (const CallInfo& call : calls(Language::games)) {
    for (const SequenceInfo& info : sequences()) {
      std::string name(info.name);
      std::ranges::replace(name, '-', '_');
      EXPECT_NE(name, call.name);
    }
  }
}

TEST_F(Books, HaveHelpThatIsAFileOfRules) {
  const Shell shell;
  for (const CallInfo& call : calls(Language::games)) {
    if (!call.definition.empty()) {
      EXPECT_EQ(
          shell.out(formatted(
              "cgtseq help {0} | sed 's/{0}/own/g' >own.txt; cgtseq value --rules own.txt 'own{1}'",
              call.name, call.example.substr(call.name.size()))),
          games.to_string(games.parse(call.example)) + '\n');
    }
  }
  EXPECT_THAT(shell.out("cgtseq help cool"), ::testing::HasSubstr("cool(G,t)"));
  const auto squares_in = [&](const std::string& game) {
    return shell.out("cgtseq value '" + game + "' --format svg --blank | grep -c 'width=\"30\"'");
  };
  EXPECT_EQ(squares_in("konane(xo./.xo) + mock_turtles(HTH)"), "9\n");
  EXPECT_EQ(squares_in(R"(B(p) = {|}; B("ab/<&"))"), "4\n");
}

}  // namespace
}  // namespace cgtseq::test
