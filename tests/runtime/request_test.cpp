#include <atomic>
#include <sstream>
#include <thread>

#include "cgtseq/bfile.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/long_work.hpp"

namespace cgtseq::test {
namespace {

// Each round costs about a million steps, and no memory.
void spend_steps(Games& games, int rounds) {
  const std::vector<Game> nimbers = games.options(games.parse("*1000"), Side::left);
  while (rounds-- > 0) {
    static_cast<void>(games.make(nimbers, {}));
  }
}

TEST(Budget, IsSharedByALoopOfCallsAndCanBeRaised) {
  Games games;
  {
    const Request request({.budget = 1});
    EXPECT_REFUSED(spend_steps(games, 310), BudgetError, "300 million steps");
    EXPECT_GT(request.steps(), 300'000'000);
    EXPECT_REFUSED(Games().parse("1"), BudgetError, "300 million steps");
  }
  const Request raised({.budget = 2});
  spend_steps(games, 310);
  EXPECT_GT(raised.steps(), 300'000'000);
  EXPECT_REFUSED(Request({.budget = 0}), InputError, "at least 1");
}

TEST(Budget, OfMemoryCanBeRaisedOrCleared) {
  Games games;
  const Game one = games.parse("1");
  Game last = games.parse("1/" + to_string(power_of_two(2'000'000), Form::decimal));
  const auto fill = [&](int values) {
    while (values-- > 0) {
      last = games.sum(last, one);  // 250 KB each
    }
  };
  try {
    fill(2000);
    FAIL() << "the memory should have run out";
  } catch (const BudgetError& error) {
    EXPECT_EQ(error.finding().cause, Cause::out_of_memory);
    EXPECT_EQ(error.finding().values.at("limit"), "400000000");
  }
  EXPECT_TRUE(games.at_most(one, last));
  {
    const Request request({.budget = 2});
    fill(10);
  }
  games.clear();
  EXPECT_LT(games.memory(), 10'000);
  EXPECT_REFUSED(games.outcome(one), InputError, "cleared");
  EXPECT_EQ(games.to_string(games.parse("{0|^}")), "^^*");
}

TEST(CancellationThreads, EndsEachKindOfLongWork) {
  for (const auto& [name, work] : long_work()) {
    std::stop_source source;
    const std::jthread stopper([&source] {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      source.request_stop();
    });
    const Request outer({.stop = source.get_token()});
    const Request inner({.budget = 100, .threads = 2});
    EXPECT_REFUSED(work(), Cancelled, "cancelled") << name;
  }
}

TEST(CancellationThreads, EndsAWaitForTheScanOfAnotherThread) {
  for (const char* const text : {"where(n<0)", "least(-1-n)", "partial_sums(n%3)(2^62+n)"}) {
    const Sequence shared(text);
    std::atomic<bool> is_scanning = false;
    const std::jthread scanner([&](const std::stop_token& stop) {
      const Request request({.budget = 20, .stop = stop, .on_progress = [&](const Progress&) {
                               is_scanning = true;
                               is_scanning.notify_one();
                             }});
      EXPECT_REFUSED(default_range(shared), Cancelled, "cancelled") << text;
    });
    is_scanning.wait(false);
    int questions = 0;
    const Request request({.is_interrupted = [&] { return ++questions > 2; }});
    EXPECT_REFUSED(default_range(shared), Cancelled, "cancelled") << text;
  }
}

// Each try gets further than the last, so the work is cut short at many different places.
template <class Work>
auto after_interruptions(Work&& work) {
  for (int allowed = 0;; ++allowed) {
    std::stop_source source;
    int reports = 0;
    const Request request({.stop = source.get_token(), .on_progress = [&](const Progress&) {
                             if (reports++ == allowed) {
                               source.request_stop();
                             }
                           }});
    try {
      auto result = work();
      EXPECT_GT(allowed, 1);
      return result;
    } catch (const Cancelled&) {
      continue;
    }
  }
}

TEST(Cancellation, LeavesAGamesUsable) {
  const char* const sum =
      "{5|4||3|1,*}+{7,{9|2}|0}+Tiny(1)+^<3>+{2||1|-3}+{3|*2||-1}+{0|^,*3}+{6|{2|-4},v}+{9|{5|-8}}+"
      "v<4>";
  Games games;
  const Game game = after_interruptions([&] { return games.parse(sum); });
  Games fresh;
  EXPECT_EQ(games.code(game), fresh.code(fresh.parse(sum)));
}

TEST(Cancellation, LeavesASequenceUsable) {
  for (const char* name : {"canonical", "value-star"}) {
    Sequence sequence(name);
    const Integer n = name[0] == 'c' ? Integer(50'000) : power(10, 100);
    {
      const Request request({.is_interrupted = [] { return true; }});
      EXPECT_REFUSED(sequence.signed_term(n), Cancelled, "cancelled");
    }
    EXPECT_EQ(sequence.signed_term(n), Sequence(name).signed_term(n));
  }
}

TEST(Reports, AreDataAndComeFromStreams) {
  std::istringstream wrong("# A106486\n0 0\n1  7\n2 1\n");
  const Report report = verify(wrong).at(0);
  EXPECT_EQ(report.status, Status::differs);
  const Finding& first = report.findings.at(0);
  EXPECT_EQ(std::tuple(first.cause, first.line, first.column), std::tuple(Cause::wrong_term, 3, 4));
  EXPECT_EQ(first.values,
            (std::map<std::string, std::string>{{"expected", "1"}, {"found", "7"}, {"n", "1"}}));

  std::istringstream loose("0,5\r\n");
  loose.exceptions(std::ios::failbit);
  std::string strict;
  EXPECT_TRUE(fix(loose, [&](std::string_view text) { strict += text; }).fixable);
  EXPECT_EQ(strict, "0 5\n");
  EXPECT_THAT(verify("/no/such/file").at(0).findings.back().text,
              ::testing::HasSubstr("cannot open"));
  EXPECT_THAT(verify("/dev/null").at(0).findings.back().text, ::testing::HasSubstr("empty"));
}

TEST(Reports, OfSyntaxAndOfTwoMeaningsHaveTheirCauses) {
  const auto place_of_fault = [](const char* text) {
    try {
      static_cast<void>(Games().parse(text));
    } catch (const InputError& error) {
      return std::tuple(error.finding().cause, error.finding().line, error.finding().column);
    }
    return std::tuple(Cause::other, std::uint64_t{0}, std::uint64_t{0});
  };
  EXPECT_EQ(place_of_fault("2\n+ {1|?}"), std::tuple(Cause::syntax, 2, 6));
  EXPECT_EQ(place_of_fault("1 + 2^10"), std::tuple(Cause::two_meanings, 1, 5));
  EXPECT_EQ(place_of_fault("1\n-1"), std::tuple(Cause::may_be_list, 2, 1));
}

}  // namespace
}  // namespace cgtseq::test
