// Misere play, against plain play and against CGSuite.
#include <bit>
#include <unordered_map>

#include "cgtseq/sums.hpp"
#include "cgtseq/tables.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_books.hpp"
#include "support/plain_graphs.hpp"

namespace cgtseq::test {
namespace {

GameSum misere(Games& games, const std::string& text) { return {games, text, Convention::misere}; }

void expect_plain_misere_play(Games& games, const plain::Sum& sum) {
  const GameSum ours = misere(games, text_of(sum));
  plain::Play play(true);
  EXPECT_EQ(ours.outcome(), outcome_from(play.wins(sum, Side::left), play.wins(sum, Side::right)))
      << text_of(sum);
  // A move is known by who wins it beside a few games, since the two lists spell it differently.
  const auto mark_of = [&](const std::string& text) {
    std::string mark = games.to_string(games.parse(text));
    for (const std::string beside : {"", " + *", " + 1"}) {
      mark += misere(games, text + beside).prospects().name();
    }
    return mark;
  };
  for (const Side side : both_sides) {
    std::set<std::string> wanted;
    for (const plain::Sum& option : options_of(sum, side)) {
      if (!play.wins(option, opposite(side))) {
        wanted.insert(mark_of(text_of(option)));
      }
    }
    std::set<std::string> found;
    for (const GameSum& move : ours.winning_moves(side)) {
      found.insert(mark_of(move.to_string()));
    }
    EXPECT_EQ(found, wanted) << text_of(sum);
  }
}

TEST(Misere, AgreesWithPlainPlayOnSumsOfEveryRuleset) {
  Random random;
  Games games;
  for (int round = rounds(700); round > 0 && !HasFailure(); --round) {
    plain::Sum sum;
    for (const std::uint64_t count = 1 + random.below(3); sum.size() < count;) {
      const plain::Term term = plain::random_term(random, 10 - (2 * count));
      sum.insert(sum.end(), count == 2 && sum.empty() && random.one_in(4) ? 2 : 1,
                 random.one_in(4) ? negative(term) : term);
    }
    expect_plain_misere_play(games, sum);
  }
}

// The words of a part of Amazons can be those of a part of Clobber and its sign.
TEST(Misere, TellsThePartsOfDifferentRulesetsApart) {
  Games games;
  expect_plain_misere_play(games, {term_of(plain::Board{"clobber", {".x", "xo"}}),
                                   term_of(plain::Board{"amazons", {".", "o", ".", "x"}}),
                                   term_of(plain::Board{"clobber", {"xxxo"}})});
}

TEST(Misere, AgreesWithPlainPlayOnTheGamesOfTheBooks) {
  Random random;
  Games games;
  for (int round = rounds(3); round > 0 && !HasFailure(); --round) {
    // The first two are cakes, whose many pieces are too much for plain play.
    const plain::Sum terms = plain::position_of_each_book_game(random);
    for (const plain::Term& term : std::span(terms).subspan(2)) {
      EXPECT_EQ(misere(games, term.text).wins(Side::right),
                plain::Play(true).wins({term}, Side::right))
          << term.text;
    }
  }
}

/// A board is the bits of its empty squares, with a gap after each row. A Nim heap lies beside it.
struct PlainMisereCram {
  unsigned columns = 0;
  std::unordered_map<std::uint64_t, bool> known = {};

  bool wins(std::uint64_t board, std::uint64_t heap) {
    const auto [entry, is_new] = known.emplace((4 * board) + heap, false);
    bool& is_won = entry->second;
    bool has_move = heap != 0;
    for (std::uint64_t lower = 0; is_new && lower < heap && !is_won; ++lower) {
      is_won = !wins(board, lower);
    }
    for (unsigned move = 0; is_new && move < 64 && !is_won; ++move) {
      const std::uint64_t domino = (move % 2 == 0 ? 3 : 1 + (std::uint64_t{2} << columns))
                                   << (move / 2);
      has_move = has_move || (board & domino) == domino;
      is_won = (board & domino) == domino && !wins(board ^ domino, heap);
    }
    return is_won = is_won || (is_new && !has_move);
  }
};

// These boards have regions that are too large to be replaced by their forms.
TEST(Misere, AgreesWithPlainPlayOnLargerBoardsOfCram) {
  Random random;
  for (int round = rounds(12); round > 0 && !HasFailure(); --round) {
    const unsigned rows = 2 + static_cast<unsigned>(random.below(4));
    const unsigned columns = 22 / rows;
    std::uint64_t empty = 0;
    std::string text;
    for (unsigned square = 0; square < rows * columns; ++square) {
      const bool is_empty = round % 4 == 0 || !random.one_in(10);
      empty |= std::uint64_t{is_empty} << (square + (square / columns));
      text +=
          formatted("{}{}", square != 0 && square % columns == 0 ? "/" : "", is_empty ? '.' : '#');
    }
    Games games;
    const std::uint64_t heap = random.below(3);
    EXPECT_EQ(misere(games, formatted("cram({}) + *{}", text, heap)).wins(Side::left),
              PlainMisereCram{columns}.wins(empty, heap))
        << text << " + *" << heap;
  }
}

// Sums of these are mostly answered from their forms, and many by the rule for tame games.
TEST(Misere, CanonicalFormsPlayAsTheirGames) {
  Random random;
  Games games;
  for (int round = rounds(600); round > 0 && !HasFailure(); --round) {
    const plain::GameGraph graph = plain::random_game_graph(random, 9, true, false);
    const plain::Endings endings(graph.plus(graph).plus(graph), Convention::misere);
    std::vector<std::string> forms;
    for (std::size_t n = 0; n < 9; ++n) {
      forms.push_back(misere(games, formatted("{}G({})", graph.rules("G"), n)).canonical_form());
      EXPECT_EQ(misere(games, forms[n]).canonical_form(), forms[n]);
    }
    for (int trial = 0; trial < 8; ++trial) {
      const std::size_t all = random.below(729);
      const std::string sum =
          formatted("{} + {} + {}", forms[all / 81], forms[all / 9 % 9], forms[all % 9]);
      const GameSum ours = misere(games, sum);
      EXPECT_EQ(ours.prospects().name(), endings.outcome(all)) << sum;
      // The form of the whole is found, and the same tables are asked again.
      static_cast<void>(ours.genus());
      EXPECT_EQ(ours.prospects().name(), endings.outcome(all)) << sum;
      EXPECT_EQ(ours.nim_value() == 0U, endings.outcome(all) == "P") << sum;
    }
  }
}

TEST(Misere, DifferentFormsAreToldApart) {
  Random random;
  Games games;
  int differences = 0;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const std::string rules = plain::random_game_graph(random, 9, true, false).rules("G");
    const std::string a = formatted("{}G({})", rules, 4 + random.below(5));
    const std::string b = formatted("{}G({})", rules, 4 + random.below(5));
    const std::optional<std::string> beside = misere(games, a).distinguisher(misere(games, b));
    EXPECT_EQ(beside.has_value(), misere(games, a).compare(misere(games, b)) != 0);
    if (beside) {
      ++differences;
      EXPECT_NE(misere(games, a + " + " + *beside).outcome(),
                misere(games, b + " + " + *beside).outcome())
          << a << b;
    }
  }
  EXPECT_GT(differences, rounds(200));
  // No small game tells these apart, so they need Conway's construction.
  for (const auto& [a, b] :
       {std::pair("*4 + *4", "*4 + *4 + *4 + *4"), std::pair("*2+*2+*2", "*2+*2+*2+*2+*2"),
        std::pair("*6 + *6", "*4 + *4")}) {
    const std::string beside = " + " + misere(games, a).distinguisher(misere(games, b)).value();
    EXPECT_NE(misere(games, a + beside).outcome(), misere(games, b + beside).outcome()) << a;
  }
}

TEST(Misere, TheGenusListsTheNimValuesBesideHeapsOfTwo) {
  Random random;
  Games games;
  int wild = 0;
  for (int round = rounds(150); round > 0 && !HasFailure(); --round) {
    plain::GameGraph graph = plain::random_game_graph(random, 9, true, false);
    const std::string genus = misere(games, graph.rules("G") + "G(8)").genus();
    std::string digits = genus.substr(genus.size() - std::max<std::size_t>(genus.size(), 3) + 2);
    wild += digits.size() > 1 ? 1 : 0;
    digits += digits.size() > 1 ? "" : formatted("{}{}", (genus[0] - '0') ^ 2, genus[0]);
    digits[0] = genus == "0" || genus == "1" ? static_cast<char>(genus[0] ^ 1) : digits[0];
    for (std::size_t heaps = 0; heaps < 4; ++heaps, graph = graph.plus(plain::nim_graph(2))) {
      digits += digits[digits.size() - 2];
      const plain::GameGraph beside =
          graph.plus(plain::nim_graph(static_cast<std::size_t>(digits[heaps] - '0')));
      EXPECT_EQ(plain::Endings(beside, Convention::misere).outcome(beside.options.size() - 1), "P")
          << genus;
    }
  }
  EXPECT_GT(wild, rounds(10));
}

TEST(Misere, AgreesWithCGSuite) {
  Games games;
  for (const std::vector<std::string>& row : cgsuite_rows("misere.tsv")) {
    std::string answer;
    if (row[1] == "genus") {
      answer = misere(games, row[0]).genus();
    } else if (row[1] == "misere nim-value") {
      answer = std::to_string(*misere(games, row[0]).nim_value());
    } else if (row[1].ends_with("canonical form")) {
      answer = misere(games, games.to_string(games.parse(row[0]))).prospects().name();
    } else {
      Table(formatted("heap({},n)", row[0]), {false, true, Convention::misere})
          .for_each_cell(parse_range("0..60", 0), {},
                         [&](const Cell& cell) { answer += cell.text; });
    }
    EXPECT_EQ(answer, row[2]) << row[0] << ' ' << row[1];
  }
}

// Each text is a sum of numbers beside a game, or Left's only move to that sum.
TEST(Misere, WrittenNumbersStaySeparateGames) {
  Games games;
  const auto wins = [&](const std::string& text, Side side) {
    return misere(games, text).wins(side);
  };
  int differences = 0;
  for (const std::string sum : {"1 - 1", "1/2 + 1/2", "-1 + 1/2", "1/4 - 1/2 + 2", "-(1/2 - 1)"}) {
    for (const std::string beside : {"0", "*", "*2", "1", "(-1)", "^", "{*|0}"}) {
      const bool is_won = !wins(formatted("{} + {}", sum, beside), Side::right);
      const std::string value = games.to_string(games.parse(sum));
      differences += is_won == wins(formatted("{} + {}", value, beside), Side::right) ? 1 : 0;
      for (const std::string& text :
           {formatted("{{{} + {}|}}", sum, beside), formatted("{{{} + {}|pass}}", sum, beside),
            formatted("G(n) = {{{} + H(n)|}}; H(n) = {}; G(0)", sum,
                      beside == "0" ? "{|}" : beside + " + {|}")}) {
        EXPECT_EQ(wins(text, Side::left), is_won) << text;
      }
    }
  }
  EXPECT_GT(differences, 3);
  EXPECT_REFUSED(wins("H(n) = 1 - 1 + *n; H(1)", Side::left), InputError, "adding up numbers");
  std::string reason;
  Table("-1 + 1/2 + *n", {false, true, Convention::misere})
      .for_each_cell(parse_range("1..1", 0), {}, [&](const Cell& cell) { reason = cell.text; });
  EXPECT_NE(reason.find("adding up numbers"), std::string::npos) << reason;
  EXPECT_EQ(misere(games, "G(n) = {1/2 + 1/2|}; G(0)").options(Side::left).at(0).to_string(),
            "1/2 + 1/2");
  EXPECT_EQ(misere(games, "G(n) = {1 + 1 - n|}; G(3)").options(Side::left).at(0).to_string(), "-1");
}

TEST(Misere, TakesNoShortcutOfNormalPlay) {
  Games games;
  const auto outcome = [&](const std::string& text) {
    return misere(games, text).prospects().name();
  };
  EXPECT_EQ(outcome("{*2,*3|*2,*3}"), "P");
  EXPECT_EQ(outcome("{0|0} + *"), "N");
  EXPECT_EQ(outcome("cram(2,2)"), "N");
  EXPECT_EQ(outcome("times(2,*2)"), "P");
  EXPECT_EQ(outcome("G(n) = {2*(*n)}; G(2)"), "N");
  EXPECT_EQ(outcome("heap(nim,10^30) + heap(nim,10^30)"), "P");
  EXPECT_EQ(outcome("heap(nim,10^30) + cram(2,3)"), "N");
  EXPECT_EQ(misere(games, "*1000 + heap(kayles,5)").winning_move(Side::left)->to_string(),
            "* + heap(0.77,5)");
  EXPECT_EQ(misere(games, "{{*2},0}").canonical_form(), "{{*2},0}");
  EXPECT_EQ(misere(games, "{{*2},0}").to_string(), "{{*2},0}");
  EXPECT_EQ(misere(games, "{*2,*3}").canonical_form(), "{*3,*2}");
  for (const std::string text :
       {"cool({4|0},1)", "*:1", "{reduced(^)|}", "G(n) = {heat(*,n)|}; G(1)", "1 & 0",
        "tiny(cram(2,2))", "times(1000,*2)", "{|}+mean({1|0})"}) {
    EXPECT_REFUSED(outcome(text), InputError, "normal play") << text;
  }
  EXPECT_REFUSED(misere(games, "^").canonical_form(), InputError, "only an impartial game");
  EXPECT_REFUSED(misere(games, "*").value(), InputError, "normal play");
  EXPECT_REFUSED(misere(games, "*").compare(GameSum(games, "*")), InputError, "cannot be compared");
  EXPECT_REFUSED(Sequence("misere_left_wins(freeze({n|0}))").signed_term(1), InputError,
                 "normal play");
}

}  // namespace
}  // namespace cgtseq::test
