#include <fmt/format.h>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random_formula.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

std::vector<std::string> starts() {
  return {"0", "2^31-3", "2^32-3", "3037000497", "2^62-3", "2^63-3", "2^64-3"};
}

// A refusal is "none".
template <class Term>
std::string outcome_of(Term&& term) try {
  return term().to_string(Form::decimal);
} catch (const InputError&) {
  return "none";
}

TEST(Formulas, AgreeWithPariGp) {
  const Shell shell;
  if (!shell.has("gp")) {
    GTEST_SKIP() << "needs PARI/GP";
  }
  std::string script = std::string(gp_definitions) + R"(
show(f, s) = for(n = s, s + 5, my(v = iferr(f(n), e, 1/2)); print(if(type(v) == "t_INT", v, "none")));
)";
  Random random;
  std::vector<std::pair<std::string, std::string>> ours;
  for (int round = 0; round < rounds(600); ++round) {
    const std::string formula = "0+" + random_formula(random, 4);
    for (const std::string& start : starts()) {
      script += fmt::format("show(n -> {}, {});\n", formula, start);
      std::optional<Sequence> sequence;
      for (unsigned i = 0; i < 6; ++i) {
        ours.emplace_back(fmt::format("{} at {}+{}", formula, start, i), outcome_of([&] {
                            if (!sequence) {
                              sequence.emplace(formula);
                            }
                            return sequence->signed_term(parse_integer(start) + i);
                          }));
      }
    }
  }
  shell.write("script.gp", script);
  const std::vector<std::string> theirs = split(shell.out("gp -qf < script.gp"), '\n');
  ASSERT_EQ(theirs.size(), ours.size());
  std::size_t answered = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    ASSERT_EQ(ours[i].second, theirs[i]) << ours[i].first;
    answered += theirs[i] != "none" ? 1U : 0U;
  }
  EXPECT_GT(answered, ours.size() * 2 / 3);
}

TEST(Formulas, GiveInBlocksOfWordsWhatExactArithmeticGives) {
  Random random;
  int filled = 0;
  for (int round = 0; round < rounds(500); ++round) {
    const std::string text = "0+" + random_formula(random, 4);
    const Integer middle = parse_integer(random.pick(starts()));
    const Integer first = middle < 200 ? middle : middle - 200;
    std::vector<Signed> expected;
    try {
      const std::shared_ptr<const Formula> formula = compile(text);
      Exact exact(*formula);
      while (expected.size() < 400) {
        expected.push_back(exact.at(first + expected.size()).integer());
      }
    } catch (const InputError&) {
      std::vector<Signed> one_more(expected.size() + 1);
      EXPECT_THROW(Sequence(text).fill(first, std::span(one_more)), InputError) << text;
    }
    if (!expected.empty()) {
      std::vector<Signed> terms(expected.size());
      Sequence(text).fill(first, std::span(terms));
      ASSERT_TRUE(terms == expected) << text << " from " << first;
      ++filled;
    }
  }
  EXPECT_GT(filled, rounds(300));
}

std::string term(const std::string& formula, const std::string& n) {
  return Sequence(formula).signed_term(parse_integer(n)).to_string();
}

TEST(Formulas, WorkOnTowers) {
  EXPECT_EQ(term("edges(n)-2*leaves(n)", "2^2^100+5"), "0");
  EXPECT_EQ(term("n\\4+n%4", "2^2^100+5"), to_string(parse_integer("2^(2^100-2)+2")));
  EXPECT_EQ(term("hammingweight(n)+(n>2^2^99)", "2^2^100+5"), "4");
}

TEST(Formulas, EvaluateOnlyWhatTheyNeed) {
  EXPECT_EQ(term("if(n,6/n,9)", "0"), "9");
  EXPECT_EQ(term("n&&1/0", "0"), "0");
  EXPECT_EQ(term("n||born_by(9)", "5"), "1");
}

TEST(Formulas, GiveTheFactsOfGames) {
  Games games;
  Sequence birthday("birthday");
  Sequence at_most("game_le(game(n),game(9))");
  Sequence sum("game_sum(game(n),*)");
  Sequence options("10*left_options(n)+right_options(n)");
  for (unsigned n = 0; n < 600; ++n) {
    const Game game = games.parse(fmt::format("game({})", n));
    EXPECT_EQ(birthday.signed_term(n), Integer(games.birthday(game)));
    EXPECT_EQ(at_most.signed_term(n) == 1, games.at_most(game, games.parse("1/2")));
    EXPECT_EQ(sum.signed_term(n), games.code(games.parse(fmt::format("game({})+*", n))));
    EXPECT_EQ(options.signed_term(n), (10 * std::popcount(n & 0x555U)) + std::popcount(n & 0xAAAU));
  }
  EXPECT_EQ(term("4*temperature(n)+100*left_stop(n)+10*mean(n)+right_stop(n)", "6"), "107");
}

TEST(Formulas, TakeTheLargestOffsetOfASequenceAtPlainN) {
  EXPECT_EQ(Sequence("edges(n)+value_zero(n)").info().offset, 1);
  EXPECT_EQ(Sequence("value_zero(n+1)").info().offset, 0);
  EXPECT_EQ(Sequence("n", 5).info().offset, 5);
  EXPECT_EQ(Sequence("value-zero").info().id, "A125991");
}

TEST(Formulas, NameTheCauseOfAFault) {
  EXPECT_REFUSED(Sequence("edges(n)+*2"), InputError, "column 10");
  EXPECT_REFUSED(Sequence("1+egdes(n)"), InputError, "did you mean edges?");
  EXPECT_REFUSED(Sequence("value-zero(n)+1"), InputError, "did you mean value_zero?");
  EXPECT_REFUSED(Sequence("min(n)"), InputError, "2 arguments");
  EXPECT_REFUSED(term("1+6/(n-3)", "3"), InputError, "at n = 3, in '6/(n-3)': division by zero");
  EXPECT_REFUSED(term("n/2", "3"), InputError, "is 3/2");
  EXPECT_REFUSED(term("value_zero(n-1)", "1"), InputError, "at n = 1, in 'value_zero(n-1)'");
  EXPECT_REFUSED(term("sum(k=1,n,k%7)", "10^15"), BudgetError, "budget");
  const Shell shell;
  shell.expect_refusal("cgtseq bfile '1\\(n-70000)' 1e5 -o b.txt", "at n = 70000");
  shell.expect_refusal("cgtseq terms '6/(n-3)' 3..6", "at n = 3");
  EXPECT_EQ(shell.out("ls -A; tail -n 1 b.txt.partial"), "b.txt.partial\ndata\n69999 -1\n");
}

}  // namespace
}  // namespace cgtseq::test
