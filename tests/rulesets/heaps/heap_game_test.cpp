#include <fmt/ranges.h>

#include <numeric>
#include <thread>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/heaps.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/plain_heaps.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

// The least period that Guy and Smith's theorem proves from these values, and its preperiod.
std::optional<std::pair<std::size_t, std::size_t>> plain_period(const plain::NimValues& values,
                                                                std::size_t most_taken) {
  for (std::size_t period = 1; period < values.size(); ++period) {
    std::size_t start = values.size() - period;
    while (start != 0 && values[start - 1] == values[start - 1 + period]) {
      --start;
    }
    if ((2 * std::max<std::size_t>(start, 1)) + (2 * period) + most_taken <= values.size()) {
      return std::pair(period, start);
    }
  }
  return std::nullopt;
}

void expect_published_periods(std::uint64_t least_heaps, std::uint64_t most_heaps, int rows) {
  for (const auto& row : table_rows("oeis/heaps/periods.tsv")) {
    const std::uint64_t heaps = 2 * (std::stoull(row[1]) + std::stoull(row[2]));
    if (heaps >= least_heaps && heaps < most_heaps) {
      const HeapPeriod found = HeapGame(row[0]).survey(most_heaps).period.value_or(HeapPeriod());
      EXPECT_EQ(found.preperiod, std::stoull(row[1])) << row[0];
      EXPECT_EQ(found.period, std::stoull(row[2])) << row[0];
      --rows;
    }
  }
  EXPECT_EQ(rows, 0);
}

TEST(HeapGame, ProvesThePublishedPeriods) { expect_published_periods(0, 1'000'000, 110); }

TEST(Long, HeapGameProvesTheLatePeriods) { expect_published_periods(1'000'000, 30'000'000, 2); }

TEST(Long, HeapGameHasThePublishedRecords) {
  const HeapSurvey officers = HeapGame("0.6").survey(1 << 21);
  EXPECT_EQ(officers.largest_value, 319);
  EXPECT_EQ(officers.largest_at, 1274955);
  const HeapSurvey grundy = HeapGame("grundy").survey(1 << 21);
  EXPECT_EQ(grundy.largest_value, 231);
  EXPECT_EQ(grundy.largest_at, 763622);
  // With the masks 0x1ee and 0xfe; heap 0 is among the rare.
  EXPECT_EQ(parse_integer("sum(k=0,2^21,1-hammingweight(bitand(octal(0.6,k),0x1ee))%2)"), 1584);
  EXPECT_EQ(parse_integer("sum(k=0,2^21,1-hammingweight(bitand(A002188(k),0xfe))%2)"), 1274);
}

TEST(HeapGame, APeriodIsProvedJustWhenTheTheoremApplies) {
  Random random;
  int proved = 0;
  for (int round = rounds(400); round > 0 && !HasFailure(); --round) {
    const std::string code = random_octal_code(random) + random.pick(std::string("4567"));
    const std::size_t last = random.below(round % 2 == 0 ? 40 : 700);
    const plain::NimValues values = plain::nim_values(plain::HeapGame(code), last + 1);
    const auto wanted = plain_period(values, code.size() - 2);
    const HeapGame game(code);
    const HeapSurvey survey = game.survey(last);
    ASSERT_EQ(survey.period.has_value(), wanted.has_value()) << code << " to " << last;
    const auto largest = std::ranges::max_element(values);
    EXPECT_EQ(survey.largest_value, *largest);
    EXPECT_EQ(survey.largest_at, largest - values.begin());
    if (wanted && survey.period) {
      ++proved;
      EXPECT_EQ(std::pair(survey.period->period, survey.period->preperiod), *wanted) << code;
      EXPECT_TRUE(game.survey(survey.computed_to).period);
      EXPECT_FALSE(game.survey(survey.computed_to - 1).period);
    }
  }
  EXPECT_GT(proved, 20);
}

TEST(HeapGame, ValuesByThePeriodAreThoseOfThePlainMex) {
  Random random;
  for (int round = rounds(150); round > 0 && !HasFailure(); --round) {
    const std::string code = random_octal_code(random);
    plain::NimValues values(1500);
    HeapGame(code).fill(0, values);
    EXPECT_EQ(values, plain::nim_values(plain::HeapGame(code), values.size())) << code;

    const std::vector<std::size_t> takes{1 + random.below(9), 1 + random.below(40),
                                         1 + random.below(300)};
    values.resize(20'000);
    HeapGame(fmt::format("{}", takes)).fill(0, values);
    EXPECT_EQ(values, plain::nim_values(plain::SubtractionGame{takes}, values.size()));
  }
}

TEST(HeapGame, AnswersAnyHeapOnceAPeriodIsProved) {
  const HeapGame kayles("0.77");
  const plain::NimValues values = plain::nim_values(plain::HeapGame("0.77"), 140);
  for (unsigned more = 0; more < 12; ++more) {
    // Each of these is 4 more than a multiple of 12.
    EXPECT_EQ(kayles.nim_value(power(10, 100) + more), values[124 + more]);
    EXPECT_EQ(kayles.nim_value(parse_integer("2^2^2^100") + more), values[124 + more]);
  }
}

TEST(HeapGame, AWinningMoveIsLegalAndLeavesZero) {
  Random random;
  for (int round = rounds(400); round > 0 && !HasFailure(); --round) {
    const std::string rule = round % 10 == 0 ? "grundy" : random_octal_code(random);
    const plain::HeapGame reference(rule);
    const plain::NimValues values = plain::nim_values(reference, 300);
    std::vector<Integer> heaps(random.below(4));
    unsigned total = 0;
    for (Integer& heap : heaps) {
      heap = random.below(random.one_in(2) ? 6 : values.size());
      total ^= values[heap.low_word()];
    }
    const auto [nim_value, move] = HeapGame(rule).solve(heaps);
    ASSERT_EQ(nim_value, total);
    ASSERT_EQ(move.has_value(), total != 0);
    if (move) {
      const std::size_t heap = heaps[move->heap].low_word();
      bool is_winning = false;
      reference.for_each_move(heap, [&](std::size_t a, std::size_t b) {
        std::vector<Integer> left{a, b};
        std::erase(left, 0);
        is_winning |= left == move->left && heap - a - b == move->taken &&
                      (values[a] ^ values[b] ^ values[heap]) == total;
      });
      EXPECT_TRUE(is_winning) << rule << " at " << heap;
    }
  }
}

TEST(HeapGame, ThreadsShareOneGame) {
  const HeapGame game("grundy");
  std::array<plain::NimValues, 3> found;
  {
    std::vector<std::jthread> threads;
    threads.reserve(found.size());
    for (plain::NimValues& values : found) {
      threads.emplace_back([&] {
        for (unsigned heap = 0; heap < 6000; ++heap) {
          values.push_back(static_cast<std::uint16_t>(game.nim_value(heap)));
        }
      });
    }
  }
  EXPECT_THAT(found, ::testing::Each(plain::nim_values(plain::HeapGame("grundy"), 6000)));
}

TEST(HeapGame, GoesOnAfterItIsCancelled) {
  const HeapGame game("0.007");
  {
    int questions = 0;
    const Request request({.is_interrupted = [&] { return ++questions == 3; }});
    EXPECT_THROW(static_cast<void>(game.nim_value(500'000)), Cancelled);
  }
  plain::NimValues values(30'000);
  game.fill(0, values);
  EXPECT_EQ(values, plain::nim_values(plain::HeapGame("0.007"), values.size()));
}

TEST(HeapGame, ReadsARuleOrNamesItsFault) {
  for (const auto& [typed, usual] : {std::pair{".77", "0.77"},
                                     {" 0.600 ", "0.6"},
                                     {"4.0", "4.0"},
                                     {"Grundy", "grundy"},
                                     {"[7, 2,5,2]", "[2,5,7]"}}) {
    EXPECT_EQ(HeapGame(typed).rule(), usual);
  }
  EXPECT_REFUSED(HeapGame("0.78"), InputError, "the digit 8");
  EXPECT_REFUSED(HeapGame("2.7"), InputError, "only 0 or 4");
  EXPECT_REFUSED(HeapGame("77"), InputError, "a point");
  EXPECT_REFUSED(HeapGame("grundi"), InputError, "did you mean grundy?");
  EXPECT_REFUSED(HeapGame("[0]"), InputError, "at least 1");
  EXPECT_REFUSED(HeapGame("[1e10]"), LimitError, "1000000000 counters");
  EXPECT_REFUSED(HeapGame("0." + std::string(1001, '7')), LimitError, "1000 digits");
}

TEST(HeapGame, RefusesAHeapBeyondReach) {
  EXPECT_REFUSED(HeapGame("grundy").nim_value(power(10, 30)), LimitError,
                 "no period can be proved");
  EXPECT_REFUSED(HeapGame("squares").nim_value(power(10, 9)), BudgetError, "400 MB");
  EXPECT_REFUSED(wythoff(20'000, 20'000), LimitError, "below 20000");
  EXPECT_REFUSED(wythoff(10, power(10, 9)), BudgetError, "budget");
}

TEST(Long, HeapGameRefusesAValuePastItsLimit) {
  std::vector<unsigned> takes(33'000);
  std::iota(takes.begin(), takes.end(), 1);
  const HeapGame nim(fmt::format("{}", takes));
  EXPECT_EQ(nim.nim_value(32'700), 32'700);
  EXPECT_EQ(nim.nim_value(32'767), 32'767);
  EXPECT_REFUSED(nim.nim_value(32'768), LimitError, "the limit is 32767");
}

TEST(Long, TheBudgetEndsAtOneHeapOnAnyNumberOfCores) {
  const std::string code = "0." + std::string(150, '0') + std::string(200, '4');
  const auto reach = [&](unsigned threads, unsigned budget) {
    const Request request({.budget = budget, .threads = threads});
    return HeapGame(code).survey().computed_to;
  };
  const std::uint64_t usual = reach(1, 1);
  EXPECT_EQ(reach(3, 1), usual);
  EXPECT_GT(reach(2, 2), usual);
}

TEST(HeapFormulas, KeepEachRuleApart) {
  const plain::NimValues grundy = plain::nim_values(plain::HeapGame("grundy"), 200);
  const plain::NimValues kayles = plain::nim_values(plain::HeapGame("0.77"), 400);
  Sequence all("0*differences(grundy_value) + heap(grundy,n) + 100*octal(.77,n) - heap(0.770,2*n)");
  for (std::size_t n = 0; n < grundy.size(); ++n) {
    ASSERT_EQ(all.signed_term(n), Signed(grundy[n] + (100 * kayles[n]) - kayles[2 * n]));
  }
}

// Each move must be legal, and leave the value 0.
TEST(Wythoff, HasAWinningMoveFromEachValueButZero) {
  const HeapGame game("wythoff");
  for (std::uint64_t cell = 0; cell < 900; ++cell) {
    const std::array<Integer, 2> heaps{cell / 30, cell % 30};
    const auto [value, move] = game.solve(heaps);
    ASSERT_EQ(value, wythoff(heaps[0], heaps[1]));
    ASSERT_EQ(move.has_value(), value != 0);
    if (move) {
      const auto after = [&](std::size_t i) {
        return heaps.at(i) - (move->from_both || move->heap == i ? move->taken : 0);
      };
      ASSERT_TRUE(move->taken != 0 && wythoff(after(0), after(1)) == 0) << cell;
    }
  }
}

TEST(Nim, IsSolvedForHeapsOfAnySize) {
  Random random;
  for (int round = 0; round < 200; ++round) {
    const Integer large = power(3, random.below(300));
    std::array<Integer, 4> heaps{random.below(9), large + random.below(9), random.below(9),
                                 random.one_in(2) ? large : 0};
    const auto nim_sum = [&] {
      return mpz_class(heaps[0].to_mpz() ^ heaps[1].to_mpz() ^ heaps[2].to_mpz() ^
                       heaps[3].to_mpz());
    };
    const auto [value, move] = HeapGame("nim").solve(heaps);
    ASSERT_EQ(value.to_mpz(), nim_sum());
    ASSERT_EQ(move.has_value(), value != 0);
    if (move) {
      heaps.at(move->heap) = heaps.at(move->heap) - move->taken;
      ASSERT_EQ(nim_sum(), 0);
    }
  }
}

TEST(Wythoff, AgreesWithThePlainMexInAnyOrder) {
  Random random;
  for (const auto& [rows, columns] : {std::pair{330U, 330U}, {9U, 4000U}, {70U, 1200U}}) {
    const std::vector<plain::NimValues> table = plain::wythoff_table(rows, columns);
    const std::string width = std::to_string(columns);
    Sequence cells("wythoff(n\\" + width + ",n%" + width + ")");
    for (int round = 0; round < 200; ++round) {
      const std::uint64_t n = random.below(std::uint64_t{rows} * columns);
      ASSERT_EQ(cells.signed_term(n), table[n / columns][n % columns]) << n;
    }
    std::vector<std::uint64_t> terms(std::size_t{rows} * columns);
    Sequence(cells.info().definition).fill(0, terms);
    for (std::size_t n = 0; n < terms.size(); ++n) {
      ASSERT_EQ(terms[n], table[n / columns][n % columns]) << n;
    }
    EXPECT_EQ(wythoff(columns - 1, rows - 1), table.back().back());
  }
}

}  // namespace
}  // namespace cgtseq::test
