#include "cgtseq/sums.hpp"
#include "cgtseq/context.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_play.hpp"

namespace cgtseq::test {
namespace {

TEST(GameSum, ListsTheWinningMovesThatPlainPlayFinds) {
  Random random;
  Games games;
  int moves_seen = 0;
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    plain::Sum sum;
    for (const std::uint64_t count = 1 + random.below(3); sum.size() < count;) {
      const plain::Term term = plain::random_term(random, 10 - (2 * count));
      sum.push_back(random.one_in(4) ? negative(term) : term);
    }
    const GameSum ours(games, text_of(sum));
    plain::Play play;
    EXPECT_EQ(ours.outcome(), outcome_from(play.wins(sum, Side::left), play.wins(sum, Side::right)))
        << text_of(sum);
    for (const Side side : both_sides) {
      // Both lists are read back, so that the same move has the same text.
      std::set<std::string> wanted;
      for (const plain::Sum& option : options_of(sum, side)) {
        if (!play.wins(option, opposite(side))) {
          wanted.insert(games.to_string(games.parse(text_of(option))));
        }
      }
      std::set<std::string> found;
      for (const GameSum& move : ours.winning_moves(side)) {
        found.insert(games.to_string(games.parse(move.to_string())));
        EXPECT_EQ(GameSum(games, move.to_string()).to_string(), move.to_string());
        ++moves_seen;
      }
      EXPECT_EQ(found, wanted) << text_of(sum);
      EXPECT_EQ(ours.winning_move(side).has_value(), !wanted.empty());
    }
  }
  EXPECT_GT(moves_seen, rounds(1500));
}

TEST(GameSum, HasEveryMoveOfABoard) {
  Random random;
  Games games;
  const std::vector<std::string> names{"domineering", "cram", "clobber", "toads", "amazons"};
  for (int round = rounds(300); round > 0; --round) {
    const plain::Sum sum{term_of(plain::random_board(random, random.pick(names), 9))};
    plain::Play play;
    for (const bool only_winning : {false, true}) {
      std::multiset<std::string> wanted;
      for (const plain::Sum& option : options_of(sum, Side::right)) {
        if (!only_winning || !play.wins(option, Side::left)) {
          wanted.insert(text_of(option));
        }
      }
      const GameSum ours(games, sum[0].text);
      std::multiset<std::string> found;
      for (const GameSum& move :
           only_winning ? ours.winning_moves(Side::right) : ours.options(Side::right)) {
        found.insert(move.to_string());
      }
      ASSERT_EQ(found, wanted) << sum[0].text;
    }
  }
}

TEST(GameSum, ComparesAsValuesDo) {
  Random random;
  Games games;
  for (int round = rounds(300); round > 0; --round) {
    const std::string first = plain::random_term(random, 12).text;
    const std::string second = random.one_in(4) ? games.to_string(games.parse(first))
                                                : plain::random_term(random, 12).text;
    ASSERT_EQ(GameSum(games, first).compare(GameSum(games, second)),
              games.compare(games.parse(first), games.parse(second)))
        << first << " and " << second;
  }
  const GameSum large(games, "domineering(11,11)");
  EXPECT_EQ(large.compare(large), std::partial_ordering::equivalent);
  Games other;
  EXPECT_REFUSED(large.compare(GameSum(other, "1")), InputError, "another");
}

TEST(GameSum, PrintsValuesSoThatTheyReadBack) {
  Games games;
  for (const std::string text :
       {"-(1^)", "3 - (1^*) - {1|0} + +-1", "-(-1/2) - *2", "1/2*tiny(2) + -1", "-(1:1) - 2*{1|0}",
        "-(cram(2,3) - (heap([1,3],4) + -heap(squares,9)))", "game(9) - game(18)"}) {
    const GameSum sum(games, text);
    EXPECT_EQ(sum.value(), games.parse(text)) << text;
    EXPECT_EQ(games.parse(sum.to_string()), games.parse(text)) << sum.to_string();
  }
}

TEST(GameSum, HasTheMovesOfEveryKindOfHeap) {
  Random random;
  Games games;
  std::vector<std::string> rules{"grundy", "squares", "primes", "nim", "[2,5,7]"};
  std::generate_n(std::back_inserter(rules), rounds(40), [&] { return random_octal_code(random); });
  for (const std::string& rule : rules) {
    for (int size = 0; size <= 16; ++size) {
      const GameSum heap(games, formatted("heap({},{})", rule, size));
      std::vector<Game> options;
      for (const GameSum& option : heap.options(Side::right)) {
        options.push_back(games.parse(option.to_string()));
      }
      ASSERT_EQ(games.make(options, options), heap.value()) << heap.to_string();
    }
  }
}

TEST(GameSum, LowersALongHeapWithoutGoingThroughIt) {
  Games games;
  const std::vector<GameSum> moves =
      GameSum(games, "heap(nim,10^15) + *99999999999 + cram(3,3)").winning_moves(Side::left);
  ASSERT_EQ(moves.size(), 1);
  EXPECT_EQ(moves[0].to_string(), "heap(nim,99999999999) + *99999999999 + cram(.../.../...)");
  EXPECT_EQ(GameSum(games, "*200 + ^").winning_moves(Side::left).size(), 199);
  EXPECT_EQ(GameSum(games, "heap([1,2],10^30+1)").winning_moves(Side::left).size(), 1);
  EXPECT_REFUSED(GameSum(games, "heap(kayles,10^9)").winning_moves(Side::left), LimitError,
                 "too many moves");
}

TEST(GameSum, RefusesAGamesThatWasCleared) {
  Games games;
  const GameSum sum(games, "cram(2,3)");
  games.clear();
  EXPECT_THROW(static_cast<void>(sum.outcome()), InputError);
}

TEST(GameSum, LeavesAnImpartialGameWithLargeValuesToTheMex) {
  Games games;
  EXPECT_EQ(GameSum(games, "chomp(1,3000) + *2999").outcome(), Outcome::previous);
  EXPECT_EQ(GameSum(games, "chomp(3,22)").nim_value(), 46);  // A069001
  EXPECT_EQ(games.parse("chomp(300,2)"), games.parse("chomp(2,300)"));
}

TEST(Long, TheWinnersThatOtherSolversFound) {
  const std::set<std::string> quick{
      "cram(3,10)", "cram(3,13)",           "cram(4,8)", "cram(4,9)", "cram(6,6)",
      "cram(6,10)", "nodekayles(grid(5,7))"};
  int count = 0;
  for (const std::vector<std::string>& row : table_rows("solvers/winners.tsv")) {
    if (quick.contains(row[0]) || (row.size() > 3 && !row[3].empty() && row[3] != "over 45")) {
      Games games;
      const GameSum sum(games, row[0]);
      EXPECT_EQ(row[1].find_first_of("*0") == 0 ? games.to_string(sum.value())
                                                : std::string(1, static_cast<char>(sum.outcome())),
                row[1])
          << row[0];
      ++count;
    }
  }
  EXPECT_EQ(count, 23);
}

// The search for all the followers of this lane takes 2.3 GB, and also finds -1.
TEST(Long, AValueThatIsANumberIsFoundByComparing) {
  const Request two_threads({.threads = 2});
  Games games;
  EXPECT_EQ(games.to_string(games.parse("toads(t..t........f....t....f...f.......tf.t..)")), "-1");
}

std::string all_moves(const std::string& text, Context context) {
  const Request request(std::move(context));
  Games games;
  const GameSum sum(games, text);
  std::string moves;
  for (const Side side : both_sides) {
    for (const GameSum& move : sum.winning_moves(side)) {
      moves += move.to_string() + '\n';
    }
    moves += '\n';
  }
  return moves;
}

TEST(Threads, NeverChangeTheWinningMoves) {
  for (const std::string text :
       {"domineering(6,6)", "clobber(xoxox/oxoxo/xoxox) + ^", "cram(4,7) + *",
        "snort(grid(3,5)) - domineering(3,5)", "nodekayles(petersen(15,2))",
        "nodekayles(grid(3,22)) + *2", "chomp(7,8)"}) {
    const std::string wanted = all_moves(text, {.threads = 1});
    EXPECT_GT(wanted.size(), 2) << text;
    EXPECT_EQ(all_moves(text, {.threads = 2}), wanted) << text;
    EXPECT_EQ(all_moves(text, {.threads = 5}), wanted) << text;
  }
}

// With 10 MB the table holds 150000 entries, which is far fewer than these searches prove.
TEST(Threads, GoOnWhenTheTableIsFull) {
  for (const unsigned threads : {1U, 3U}) {
    const Request request(
        {.budget = no_step_limit, .memory = threads * 10'000'000, .threads = threads});
    Games games;
    EXPECT_EQ(GameSum(games, "cram(4,9)").nim_value(), 1);
    EXPECT_EQ(GameSum(games, "clobber(xoxoxox/oxoxoxo/xoxoxox)").outcome(), Outcome::next);
    EXPECT_LE(games.memory(), threads * 10'000'000);
  }
}

TEST(Threads, StopAtACancellationAndShowProgress) {
  std::stop_source stop;
  Games games;
  const GameSum sum(games, "domineering(9,9)");
  {
    const Request request(
        {.threads = 3, .stop = stop.get_token(), .on_progress = [&](const Progress& progress) {
           if (progress.done > 3'000'000) {
             stop.request_stop();
           }
         }});
    EXPECT_THROW(static_cast<void>(sum.outcome()), Cancelled);
  }
  EXPECT_EQ(sum.compare(sum), std::partial_ordering::equivalent);
}

}  // namespace
}  // namespace cgtseq::test
