// Tables against their cells one by one, and periods against a plain search.
#include "cgtseq/tables.hpp"

#include <set>

#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

std::string summary_of(const PeriodSurvey& survey) {
  const std::optional<Period>& found = survey.period;
  return found ? formatted("{} from {} by {}{}", found->period, to_string(found->preperiod),
                           found->saltus, found->is_proved ? ", proved" : "")
               : "none";
}

std::string period_in(const std::string& text, std::uint64_t first, std::uint64_t last) {
  return summary_of(Table(text, {}).period(Range(first, last)));
}

// The rule of docs/tables.md, tried on every period and every start.
std::string plain_period(const std::vector<mpz_class>& terms, std::size_t offset) {
  const std::size_t count = terms.size();
  for (std::size_t period = 1; period < count; ++period) {
    const mpz_class saltus = terms[count - 1] - terms[count - 1 - period];
    std::size_t start = count - 1 - period;
    while (start > 0 && terms[start - 1 + period] - terms[start - 1] == saltus) {
      --start;
    }
    if (count - start > start && count - start >= (start == 0 ? 3 : 4) * period) {
      return formatted("{} from {} by {}", period, start + offset, saltus.get_str());
    }
  }
  return "none";
}

TEST(Tables, HaveTheValuesAndOutcomesOfTheirCells) {
  for (const std::string pattern :
       {"domineering(N,K) + *K", "snort(complete(N,K))", "{N|-K} + cutcake(N,K)",
        "G(a,b) = {[G(a-i,b) | i <- [1..a]] | [G(a,b-i) + * | i <- [1..b]]}; G(N,K)"}) {
    const auto with = [&](const std::string& n, const std::string& k) {
      std::string text;
      for (const char c : pattern) {
        const std::string plain = c == 'K' ? k : std::string(1, c);
        text += c == 'N' ? n : plain;
      }
      return text;
    };
    for (const bool has_outcomes : {false, true}) {
      std::vector<std::string> places;
      Table(with("n", "k"), {true, has_outcomes})
          .for_each_cell({1, 3}, Range(2, 4), [&](const Cell& cell) {
            Games games;
            const Game value = games.parse(with(to_string(cell.n), to_string(cell.k.value())));
            EXPECT_EQ(cell.text,
                      has_outcomes ? letter_of(games.outcome(value)) : games.to_string(value))
                << pattern;
            places.push_back(to_string(cell.n) + to_string(cell.k.value()));
          });
      EXPECT_EQ(joined(places, " "), "12 13 14 22 23 24 32 33 34");
    }
  }
}

TEST(Tables, ComeInFourForms) {
  const Shell shell;
  const std::string command = "cgtseq table 'if(k==2, {n,^|*2}, -n/2)' 1..2 1..2 ";
  EXPECT_EQ(shell.out(command), "n\\k     1       2\n  1  -1/2  {1|*2}\n  2    -1  {2|*2}\n");
  EXPECT_EQ(shell.out("cgtseq table 'snort(complete(2,n))' 2..3 -o t.csv; cat t.csv"),
            "n,value\n2,0\n3,\"+-{{3|0},{3|*}}\"\n");
  EXPECT_EQ(shell.out(command + "-o t.tex; cat t.tex"), R"(\begin{tabular}{r|*{2}{c}}
$n \backslash k$ & $1$ & $2$ \\ \hline
$1$ & ${-}\frac{1}{2}$ & $\{1\mid {*}2\}$ \\
$2$ & ${-}1$ & $\{2\mid {*}2\}$ \\
\end{tabular}
)");
  EXPECT_EQ(shell.out(command + "--format json | sed -n 1p"), R"({"n":1,"k":1,"value":"-1/2"})"
                                                              "\n");
  EXPECT_THAT(shell.out("cgtseq table '[^<2>, v[3]*, 1/2+^3, tiny(2)][n]' 1..4 --format latex"),
              ::testing::AllOf(
                  HasSubstr(R"(${\uparrow}^{2}$)"), HasSubstr(R"(${\downarrow}^{[3]}{*}$)"),
                  HasSubstr(R"($\frac{1}{2}+{\uparrow}3$)"), HasSubstr(R"($\mathrm{Tiny}(2)$)")));
  EXPECT_EQ(shell.out("cgtseq table kayles 3..4 --format csv; cgtseq table 'M(a,b) = a*b' 2..2 "
                      "3..3 --format csv"),
            "n,value\n3,3\n4,1\nn\\k,3\n2,6\n");
  shell.expect_refusal("cgtseq table n+k 1e5 1e5", "the table is too large");
  shell.expect_refusal("cgtseq table n+k 3", "a second range");
}

TEST(Tables, PutTheSumsInAHugeFractionInBrackets) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq table '[(2^10^6+1)/3, 3/(2^10^6+1)][n]' 1..2 --format csv"),
            "n,value\n1,(2^1000000+1)/3\n2,3/(2^1000000+1)\n");
  EXPECT_THAT(shell.out("cgtseq value 'G(x) = if(x>1, {G(1/x)|}, {|}); G(2^10^6+1)' --moves"),
              HasSubstr("G(1/(2^1000000+1))"));
}

TEST(Tables, MarkACellThatFailsAndGoOn) {
  const Result result = Shell().run(
      "cgtseq table 'if(n==2, cutcake(10^9,10^9), 6/(n-3))' 1..4 --memory 20M --format csv");
  EXPECT_EQ(result.out, "n,value\n1,-3\n2,?\n3,?\n4,6\n");
  EXPECT_EQ(result.exit, 2);
  EXPECT_THAT(result.err, ::testing::AllOf(HasSubstr("at n = 2"), HasSubstr("division by zero"),
                                           HasSubstr("lacks 2 cells")));
}

TEST(Tables, KeepTheirFinishedCellsWhenTheyAreStopped) {
  const Result result = Shell().run(
      "timeout --preserve-status -s TERM 1 cgtseq table 'domineering(k,k)' 1..1 1..9 --budget none "
      "--format latex");
  EXPECT_THAT(result.out, ::testing::AllOf(HasSubstr(R"($1$ & $0$ & $\pm 1$)"),
                                           ::testing::EndsWith("\n\\end{tabular}\n")));
  EXPECT_THAT(result.err, HasSubstr("cells finished"));
}

TEST(Periods, AreThoseOfAPlainSearch) {
  Random random;
  std::set<bool> verdicts;
  for (int round = rounds(1500); round > 0 && !HasFailure(); --round) {
    const std::size_t period = 1 + random.below(9);
    const std::size_t start = random.one_in(3) ? 0 : random.below(20);
    // The steps lie on both sides of each size at which the terms are held in another way.
    const mpz_class step = mpz_class(1)
                           << random.pick(std::array{0U, 0U, 57U, 60U, 61U, 62U, 63U, 200U});
    const mpz_class saltus = step * (static_cast<int>(random.below(3)) - 1);
    std::vector<mpz_class> terms(1 + random.below(60));
    for (std::size_t i = 0; i < terms.size(); ++i) {
      terms[i] = i < start + period ? mpz_class(step * (static_cast<int>(random.below(3)) - 1))
                                    : terms[i - period] + saltus;
    }
    const auto offset = static_cast<unsigned>(random.below(3));
    const Sequence sequence({terms.begin(), terms.end()}, offset);
    const PeriodSurvey survey = Table(sequence).period();
    EXPECT_EQ(summary_of(survey), plain_period(terms, offset));
    EXPECT_EQ(survey.computed_to, offset + terms.size() - 1);
    verdicts.insert(survey.period.has_value());
  }
  EXPECT_EQ(verdicts.size(), 2);
}

TEST(Periods, AreFoundInFractionsAndGames) {
  EXPECT_EQ(period_in("n%3 + n/7", 5, 40), "3 from 5 by 3/7");
  EXPECT_EQ(period_in("n%300000", 0, 999'999), "300000 from 0 by 0");
  EXPECT_EQ(period_in("laskers_nim(n)", 0, 40), "4 from 1 by 4");
  EXPECT_EQ(period_in("cutcake(4,n)", 1, 60), "4 from 2 by 1");
  EXPECT_EQ(period_in("n/4 + times(n%3-n,^) + *(n%2)", 0, 80), "3 from 0 by 3/4v3*");
  EXPECT_EQ(period_in("1 + n·*", 0, 20), "2 from 0 by 0");
  EXPECT_EQ(period_in("times(n\\2,^*) + if(n%2,{1|0},0)", 0, 40), "2 from 0 by ^*");
  EXPECT_EQ(
      summary_of(Table("partizan_subtraction([2],[5],n)", {false, true}).period(Range(0, 40))),
      "7 from 0 by 0");
  for (std::uint64_t last = 20; last < 400; ++last) {
    EXPECT_EQ(period_in("(n + sqrtint(5*n^2))\\2", 1, last), "none") << last;
  }
}

TEST(Periods, AreProvedOnlyByTheTheoremOnHeaps) {
  for (const std::string text : {"kayles", "A002186(n)", "octal(0.77,n)",
                                 "nim_value(heap(kayles,n))", "f(x) = 1; heap(0.77,n)"}) {
    EXPECT_EQ(period_in(text, 0, 400), "12 from 71 by 0, proved") << text;
  }
  EXPECT_EQ(period_in("subtract([2,5,7],n)", 10, 100), "22 from 10 by 0, proved");
  EXPECT_EQ(period_in("kayles", 0, 166), "12 from 71 by 0");
  for (const std::string text :
       {"kayles(2*n)", "kayles(n) + (n==500)", "kayles(x) = 0; kayles(n)",
        "nim_value(x) = 0; nim_value(kayles(n))", "subtract([1,n+1],n)",
        "abs(x) = 3; subtract([abs(1)],n)", "nim_value(heap(nim,n))", "n"}) {
    EXPECT_THAT(period_in(text, 0, 400),
                ::testing::AllOf(HasSubstr(" from "), ::testing::Not(HasSubstr("proved"))))
        << text;
  }
}

TEST(Periods, SayHowFarTheyLooked) {
  const Shell shell;
  EXPECT_EQ(
      shell.out("cgtseq period 'n%5' --format json"),
      R"({"period":5,"preperiod":0,"saltus":0,"computed_to":999999,"proved":false,"of_nim_values":false})"
      "\n");
  const Result none = shell.run("cgtseq period 'isprime(n)' 1000");
  EXPECT_EQ(none.out, "period:      none seen\ncomputed to: n = 999\n");
  EXPECT_EQ(none.exit, 1);
  shell.expect_refusal("cgtseq period 'partizan_subtraction([1,3],[2,3],n)' 600 --memory 20M",
                       "a period with a saltus was not ruled out");
  const Result stopped = shell.run("cgtseq period 'n%2 + 0/(n-30)' 100");
  EXPECT_EQ(stopped.out,
            "period:      2, conjectured\npreperiod:   0\nsaltus:      0\ncomputed to: n = 29\n");
  EXPECT_EQ(stopped.exit, 2);
}

}  // namespace
}  // namespace cgtseq::test
