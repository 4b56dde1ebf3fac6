// Definitions, lists, tables and games in formulas.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <thread>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random_formula.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

std::vector<std::int64_t> first_terms(const std::string& formula, std::size_t count) {
  Sequence sequence(formula);
  std::vector<std::int64_t> terms(count);
  sequence.fill(sequence.info().offset, std::span(terms));
  return terms;
}
std::string listed(const std::string& formula, std::size_t count = 1) {
  return fmt::format("{}", fmt::join(first_terms(formula, count), ","));
}

// A variable that is no machine word keeps every loop inside it to one round at a time.
TEST(Comprehensions, NestedGeneratorsGiveWhatSingleRoundsGive) {
  using Texts = std::vector<std::string>;
  const Texts sources{"[-1,0,1]", "[i,n-i]",  "[0..2]",     "[i%3..i%5]",
                      "[0..i]",   "steps(0)", "steps(i%2)", "[j^2 | j <- [1..i%4], j!=2]",
                      "[]",       "[1,2^70]", "[3..1]",     "[2^63-3..2^63-1]"};
  const Texts tests{"", "", ", (i+s)%3", ", s>0", ", 0"};
  Random random;
  for (int round = rounds(200); round > 0 && !HasFailure(); --round) {
    const std::string inner =
        random.one_in(3) ? "; t <- " + random.pick(sources) + random.pick(tests) : "";
    const std::string list = fmt::format("[{}{} | i <- [0..n]{}; s <- {}{}{}]",
                                         random.pick(Texts{"i+s", "s*(n-i)", "if(i%2,s,i)"}),
                                         inner.empty() ? "" : "+t", random.pick(Texts{"", ", i%4"}),
                                         random.pick(sources), random.pick(tests), inner);
    const std::string formula = fmt::format(
        "steps(x) = [x,2,5]; {0}==[{0} | slow <- [1/2]][1] && mex({0})==[mex({0}) | slow <- "
        "[1/2]][1]",
        list);
    for (const unsigned n : {7U, 8U, 40U, inner.empty() && round % 10 == 0 ? 1030U : 70U}) {
      EXPECT_EQ(Sequence(formula).signed_term(n), 1) << list << " at " << n;
    }
  }
}

// GP has no memory of its own, so it fills a vector in order. Ours goes down from the last term.
TEST(Recurrences, AgreeWithPariGp) {
  const Shell shell;
  if (!shell.has("gp")) {
    GTEST_SKIP() << "needs PARI/GP";
  }
  using Texts = std::vector<std::string>;
  constexpr unsigned last = 40;
  std::string script = std::string(gp_definitions) + "a(n) = V[n+1];\n";
  Random random;
  Texts ours;
  for (int round = 0; round < rounds(300); ++round) {
    const std::string earlier =
        random.pick(Texts{"a(n-k)", "a(n\\(k+1))", "a((n*k+3)%n)", "bitxor(a(k-1),a(n-k))"});
    const std::string list = fmt::format(
        "[{}+{} | k <- [1..n]{}]", earlier, random.one_in(2) ? "0" : random_formula(random, 1, "k"),
        random.pick(Texts{"", ", k%3", ", a(k-1)<k", ", isprime(k)"}));
    const std::string body = fmt::format(
        fmt::runtime(random.pick(Texts{"mex({})", "vecsum({})%1009", "vecsum({})", "#{}+a(n-1)"})),
        list);
    script += fmt::format(
        "V = vector({0}+1); iferr(V[1] = 1; for(n = 1, {0}, V[n+1] = {1}); print(V[{0}+1]), e, "
        "print(\"none\"));\n",
        last, body);
    try {
      Sequence sequence(
          fmt::format("a(n) = if(n, {}, 1); sum(j=0,n,0*a(n-j)) + numerator(a(n))", body));
      ours.push_back(sequence.signed_term(last).to_string(Form::decimal));
    } catch (const InputError&) {
      ours.emplace_back("none");
    }
  }
  shell.write("script.gp", script);
  Texts theirs = split(shell.out("gp -qf < script.gp"), '\n');
  for (std::string& value : theirs) {
    value = value.substr(0, value.find('/'));
  }
  EXPECT_EQ(ours, theirs);
  EXPECT_LT(std::ranges::count(ours, "none"), std::ssize(ours) / 3);
}

TEST(Recurrences, GiveWhatTheHeapSolversGive) {
  EXPECT_EQ(first_terms("a(n) = mex([a(n-k^2) | k <- [1..sqrtint(n)]])", 20'000),
            first_terms("A014586", 20'000));
  EXPECT_EQ(first_terms("a(n) = mex([a(n-k^3) | k <- [1..n], k^3 <= n])", 1500),
            first_terms("subtract([k^3 | k <- [1..50]], n)", 1500));
  EXPECT_EQ(first_terms("T(x,y) = mex([T(i,y) | i <- [0..x-1]], [T(x,j) | j <- [0..y-1]],"
                        " [T(x-i,y-i) | i <- [1..min(x,y)]]); antidiagonals(T(n,k))",
                        5000),
            first_terms("A004481", 5000));
  EXPECT_EQ(
      first_terms("moves(m) = [m-s | s <- [2,5,7], s <= m]; a(n) = mex([a(x) | x <- moves(n)])",
                  3000),
      first_terms("A266756", 3000));
  EXPECT_FALSE(check("subtract([1..k], n) == n % (k+1)", {0, 60}, {0, 30}));
}

TEST(Recurrences, AreLimitedOnlyByTheBudget) {
  EXPECT_EQ(Sequence("a(n) = if(n, 1 + a(n-1), 0)").signed_term(1'000'000), 1'000'000);
  EXPECT_EQ(Sequence("even(m) = m==0 || odd(m-1); odd(m) = m>0 && even(m-1); even(n)")
                .signed_term(300'001),
            0);
  EXPECT_EQ(Sequence("a(n) = if(n<2, n, a(n-1) + a(n-2))").signed_term(5000),
            Sequence("fibonacci(n)").signed_term(5000));
  EXPECT_EQ(Sequence("a(n) = if(n, a(n\\2) + n%2, 0)").signed_term(power(2, 300) - 1), 300);

  const Request request({.memory = 20'000'000});
  for (const char* const greedy :
       {"a(n) = if(n, a(n-1), 1)", "a(n) = if(n, 3^9999 * n + a(n-1) % 7, 1)", "#[0..n]"}) {
    Sequence sequence(greedy);
    EXPECT_REFUSED(sequence.signed_term(10'000'000), BudgetError, "20 MB");
    EXPECT_EQ(sequence.signed_term(0), 1);
  }
  EXPECT_REFUSED(first_terms("a(n) = if(n, a(n-1) + 1, 0)", 5'000'000), BudgetError, "20 MB");
  for (const char* const helper :
       {"f(x) = x+1; sum(k=1,n,f(k))", "f(x) = [x,1]; sum(k=1,n,f(k)[1]+1)"}) {
    EXPECT_EQ(Sequence(helper).signed_term(3'000'000), 4'500'004'500'000) << helper;
  }
}

TEST(Recurrences, NameAValueThatNeedsItself) {
  EXPECT_REFUSED(listed("a(n) = a(n)"), InputError, "a(0) needs its own value");
  Sequence sequence("f(x,y) = if(x>6, f(x-1,y), if(y, f((x+1)%7,y), 5)); f(n,n>3)");
  EXPECT_REFUSED(sequence.signed_term(1000), InputError,
                 "f(6,1) needs its own value, by way of f(0,1)");
  EXPECT_EQ(sequence.signed_term(2), 5);
}

TEST(Recurrences, RefuseWhatIsUnclear) {
  EXPECT_REFUSED(Sequence("edges(n) = 3"), InputError, "to compare, write ==");
  EXPECT_EQ(listed("min(x,y) = x; cram(x) = 2*x; min(cram(n),0)", 3), "0,2,4");
  EXPECT_REFUSED(Sequence("f(x) = 1; f(x) = 2; n"), InputError, "defined twice");
  EXPECT_REFUSED(Sequence("f(x,x) = 1; n"), InputError, "two parameters");
  EXPECT_REFUSED(Sequence("T(x,y) = x"), InputError, "antidiagonals(T(n,k))");
  EXPECT_REFUSED(Sequence("f(x) = y; n"), InputError, "the variable is x");
  EXPECT_REFUSED(Sequence("f(x) = x; f(n,1)"), InputError, "f takes 1 argument");
  EXPECT_REFUSED(Sequence("a(0) = 1; a(n) = 2*a(n-1)"), InputError, "use if");
  EXPECT_REFUSED(Sequence("a(m) = where(a(n))(m)"), InputError, "cannot call itself");
  EXPECT_REFUSED(Sequence("n!!"), InputError, "double factorial");
  EXPECT_REFUSED(Sequence("#[i | i <- [1..n], j <- [1..n]]"), InputError, "write ';'");
  EXPECT_EQ(listed("kayles(m) = m^2; kayles(n)", 3), "0,1,4");
  EXPECT_EQ(Sequence("a(m) = value_zero(m) + 1;").info().offset, 1);
}

TEST(Lists, WorkAsInGp) {
  EXPECT_EQ(listed("n<-1", 2), "0,0");
  EXPECT_EQ(listed("[3,8,9][n+1] + #[]", 3), "3,8,9");
  EXPECT_EQ(listed("vecsum([i*j | i <- [1..n]; j <- [1..i], j%2])", 5), "0,1,3,15,31");
  EXPECT_EQ(listed("mex([0,1,3], n, [], -1, 2^70, 1/2)", 4), "2,2,4,2");
  EXPECT_EQ(listed("g(v) = mex([g([i,v[2]]) | i <- [0..v[1]-1]], [g([v[1],i]) | i <- "
                   "[0..v[2]-1]]); g([n,5])",
                   4),
            "5,4,7,6");
  EXPECT_EQ(listed("[n,[1]] == [1,[n]]", 3), "0,1,0");
  EXPECT_EQ(listed("#[2^63-20..2^63+20] + #[-2^63-20..-2^63+20] + n"), "82");
  EXPECT_REFUSED(listed("[1,2][n]"), InputError, "no element 0");
  EXPECT_REFUSED(listed("vecmax([1..n])"), InputError, "empty");
  EXPECT_REFUSED(listed("[n]"), InputError, "[0] is a list");
  EXPECT_REFUSED(listed("#n"), InputError, "expected a list");
  EXPECT_REFUSED(listed("f(m) = if(m, [f(m-1)], 0); #f(n+500)"), LimitError, "nested too deeply");
}

TEST(Lists, FirstStopsAtTheFirstHit) {
  EXPECT_FALSE(check(Sequence("first(k=-3, k>=0 && k^2>n) == sqrtint(n)+1"), {0, 20'000}));
  EXPECT_FALSE(check(Sequence("first(k=0, 1\\(n+1-k)) == n"), {0, 3000}));
  EXPECT_EQ(listed("first(k=2^63-50, k>2^63+n) - 2^63", 2), "1,2");
}

TEST(Tables, AreReadInTheStatedOrder) {
  std::vector<std::int64_t> by_antidiagonals;
  std::vector<std::int64_t> by_rows;
  for (std::int64_t d = 0; d < 100; ++d) {
    for (std::int64_t i = 0; i <= d; ++i) {
      by_antidiagonals.push_back((1000 * i) + d - i);
      by_rows.push_back((1000 * d) + i);
    }
  }
  EXPECT_EQ(first_terms("antidiagonals(1000*n+k)", 5050), by_antidiagonals);
  EXPECT_EQ(first_terms("rows(1000*n+k)", 5050), by_rows);
  EXPECT_EQ(listed("rows(n-k)(binomial(2^80+1,2) + n) - 2^80", 2), "0,-1");
  EXPECT_REFUSED(listed("rows(6/(k-2))", 6), InputError, "at n = 2, k = 2");
  EXPECT_THAT(Shell().out("cgtseq terms 'rows(binomial(n,k))' --format oeis"),
              ::testing::HasSubstr("%K nonn,tabl"));
}

TEST(Tables, AreCheckedInTwoVariables) {
  const std::optional<Counterexample> found = check("n*k != 977*1009", {3, 2000}, {500, 3000});
  ASSERT_TRUE(found);
  EXPECT_EQ(found->n, 977);
  EXPECT_EQ(found->k, 1009);
  const Integer far = power(2, 63);
  EXPECT_EQ(check("n-k < 5", {far - 3, far + 9}, {far - 3, far + 9}).value().n, far + 2);
  const Shell shell;
  const Result result = shell.run("cgtseq check 'n*k<15' 0..3 0..9");
  EXPECT_EQ(result.exit, 1);
  EXPECT_EQ(result.out, "false at n = 2, k = 8: n*k is 16, and the constant is 15\n");
  EXPECT_EQ(shell.out("cgtseq check 'n+k>=0' 4 0..9"), "true for all n in 0..3 and k in 0..9\n");
  EXPECT_EQ(shell.out("cgtseq bfile A051775 0..840 -o t.txt 2>/dev/null; cgtseq plot --file t.txt "
                      "--grid | grep '<path'"),
            shell.out("cgtseq plot A051775 0..840 --grid | grep '<path'"));
}

TEST(GamesInFormulas, AreTheGamesThatValueReads) {
  Games games;
  for (const std::string shape :
       {"domineering(2,{0})", "cram({0},3)", "chomp([{0}+1,2,1])", "nodekayles(grid(2,{0}))",
        "col(path({0}))", "octal(0.77,{0}) + *{0}", "toads(tt.f.f) - {0}/4",
        "{{{0}|-{0}}} + clobber(xo/ox)", "times({0},^) + hackenbush(GB)",
        "subtract([j^2 | j <- [1..3]], {0}) + game({0})"}) {
    const std::string game = fmt::format(fmt::runtime(shape), "n");
    Sequence facts(fmt::format(
        "left_wins({0}) + 2*right_wins({0}) + 4*birthday({0}) + 400*game_le({0},game(3))", game));
    for (unsigned n = 1; n <= 5; ++n) {
      const Game value = games.parse(fmt::format(fmt::runtime(shape), n));
      const Game zero = games.parse("0");
      EXPECT_EQ(facts.signed_term(n), (games.at_most(value, zero) ? 0U : 1U) +
                                          (games.at_most(zero, value) ? 0U : 2U) +
                                          (4 * Signed(games.birthday(value))) +
                                          (games.at_most(value, games.parse("*")) ? 400U : 0U))
          << game << " at " << n;
    }
  }
  EXPECT_EQ(first_terms("nim_value(cram(1,n))", 40), first_terms("octal(0.07,n)", 40));
  EXPECT_EQ(listed("4*temperature(domineering(2,n))", 4), "-4,-4,4,5");
  EXPECT_EQ(listed("left_wins(n) + 2*right_wins(n)", 4), "0,1,2,3");
  EXPECT_EQ(listed("f(m) = -m/2; 4*mean({1|0} + f(n))", 3), "2,0,-2");
}

TEST(GamesInFormulas, RefuseWhatIsUnclear) {
  EXPECT_REFUSED(Sequence("mean({2*n|0})"), InputError, "times(n,G)");
  EXPECT_REFUSED(Sequence("sum(v=1,n,mean({v|0}))"), InputError, "v is down");
  EXPECT_REFUSED(Sequence("cram(2,n)"), InputError, "nim_value(cram(2,n))");
  EXPECT_REFUSED(listed("nim_value(domineering(2,n))", 2), InputError, "at n = 1");
  EXPECT_REFUSED(listed("nim_value(cram(2,n-1))"), InputError, "number of columns");
}

TEST(Threads, ShareTheDefinitionsOfAFormula) {
  const auto run = [](unsigned threads) {
    const Request request({.threads = threads});
    return first_terms("w(m) = m > 0 && (!w(m-1) || !w(m\\2)); where(!w(n)) + partial_sums(w(n))",
                       20'000);
  };
  EXPECT_EQ(run(1), run(3));
  const Sequence shared("a(n) = if(n, a(n-1) + 2, 0); a(n) == 2*n");
  const std::jthread other([&] { EXPECT_FALSE(check(shared, {0, 50'000})); });
  EXPECT_FALSE(check(shared, {20'000, 70'000}));
}

}  // namespace
}  // namespace cgtseq::test
