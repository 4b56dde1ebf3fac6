// The family of other impartial games, against the OEIS and against other methods.
#include <fmt/format.h>

#include "cgtseq/bfile.hpp"
#include "cgtseq/ruleset.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/second/second_methods.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using Ends = std::map<std::string, unsigned>;

// The listed terms up to this n are checked in the short tests, and the rest in the long ones.
const Ends slow_entries{{"A225366", 11}, {"A284784", 45}, {"A284965", 45}, {"A285005", 45},
                        {"A029901", 35}, {"A029902", 35}, {"A029900", 40}, {"A112470", 45},
                        {"A284687", 45}, {"A284688", 45}, {"A346197", 12}, {"A389690", 18},
                        {"A344227", 9},  {"A362368", 22}, {"A393927", 5},  {"A212203", 8},
                        {"A283310", 8},  {"A374810", 22}, {"A374910", 22}, {"A374920", 18}};
const Ends out_of_reach_after{{"A344227", 11}, {"A362368", 29}, {"A393927", 8}, {"A283310", 9}};

std::string published(std::string_view id) {
  return read_file(project_path(fmt::format("data/oeis/games/terms/b{}.txt", id.substr(1))));
}

// The sequence starts with this b-file, as far as any last n that is given for it.
void expect_start(const std::string& id, const std::string& bfile, const Ends& ends) {
  const Sequence sequence(id);
  const unsigned first = sequence.info().offset;
  const auto lines = static_cast<unsigned>(std::ranges::count(bfile, '\n'));
  const unsigned last = ends.contains(id) ? ends.at(id) : first + lines - 1;
  std::string text;
  write_bfile(sequence, [&](std::string_view piece) { text += piece; }, {Range(first, last)});
  EXPECT_EQ(text, bfile.substr(0, text.size())) << id;
}

TEST(GameSequences, GiveTheListedTerms) {
  ASSERT_EQ(sequences(Family::games).size(), 88);
  for (const SequenceInfo& info : sequences(Family::games)) {
    expect_start(std::string(info.id), published(info.id), slow_entries);
  }
}

TEST(Long, TheSlowGameSequencesGiveTheListedTerms) {
  for (const auto& [id, last] : slow_entries) {
    expect_start(id, published(id), out_of_reach_after);
  }
}

TEST(GameSequences, ShowFormulasThatCanBeCopied) {
  int with_formula = 0;
  for (const SequenceInfo& info : sequences(Family::games)) {
    if (!info.formula.empty()) {
      ++with_formula;
      std::string text;
      write_bfile(Sequence(info.formula), [&](std::string_view piece) { text += piece; },
                  {Range(info.offset, info.offset + 6)});
      EXPECT_THAT(published(info.id), ::testing::StartsWith(text)) << info.formula;
    }
  }
  EXPECT_EQ(with_formula, 57);
  EXPECT_THAT(Shell().out("cgtseq list A006042 --format json"),
              ::testing::HasSubstr(R"j("formula":"nim_product(n,n)")j"));
}

// The program's own terms, the second method's and the stored ones are all the same.
TEST(GameSequences, AgreeWithTheirSecondMethods) {
  const Ends quick{{"A006016", 80}, {"A046671", 150}, {"A225366", 10}, {"A316533", 27},
                   {"A316632", 20}, {"A346197", 9},   {"A346401", 13}, {"A347637", 25},
                   {"A361315", 14}, {"A362368", 19},  {"A363934", 48}, {"A389618", 51},
                   {"A389689", 18}, {"A389690", 15}};
  for (auto& [id, method] : plain::second_methods()) {
    std::string text;
    for (unsigned n = Sequence(id).info().offset; n <= quick.at(id); ++n) {
      text += fmt::format("{} {}\n", n, method(n));
    }
    expect_start(id, text, {});
    const std::string stored = read_file(project_path("data/generated/b" + id.substr(1) + ".txt"));
    EXPECT_TRUE(stored.starts_with(text)) << id;
    EXPECT_TRUE(id == "A316632" || (stored.starts_with(published(id)) && stored != published(id)))
        << id;
  }
  for (std::vector<std::uint64_t> sym; sym.size() < 40;) {
    sym.push_back(plain::next_sym_by_listing(sym));
    EXPECT_EQ(Sequence("A006016").signed_term(sym.size() - 1), sym.back());
  }
  for (unsigned n = 3; n <= 24; ++n) {
    EXPECT_EQ(Sequence("A340631").signed_term(n), plain::pebbling(n, 1)) << n;
  }
}

void expect_same(const std::string& id, const std::string& plainly, unsigned last) {
  const std::size_t rest = plainly.rfind(';') + 1;
  const Sequence same(
      fmt::format("{} {}(n) == {}", plainly.substr(0, rest), id, plainly.substr(rest)));
  const std::optional<Counterexample> found = check(same, {Sequence(id).info().offset, last});
  EXPECT_FALSE(found) << id << " at " << found->n;
}

// These formulas rest on some reasoning, so each is compared with one that follows the definition.
TEST(GameSequences, ShortCutsAgreeWithTheDefinitions) {
  expect_same("A236305", "sum(i=0,n,sum(j=0,n,bitxor(i,j)<=n))", 200);
  expect_same("A238147", "c(h,x,s) = if(h==1, x<=s, sum(i=0,s,c(h-1,bitxor(x,i),s-i))); c(5,0,2*n)",
              40);
  expect_same("A212200", "first(k=1,nim_power(n,k)==1)", 300);
  expect_same("A069001", "nim_value(chomp(3,n))", 25);
  EXPECT_FALSE(check(Sequence("A006042(A160679(n))==n"), {0, 70'000}));
  EXPECT_FALSE(check(Sequence("nim_power(2^32*n+7,A212200(2^32*n+7))==1"), {0, 100}));
  EXPECT_FALSE(check(Sequence("nim_value(chomp([A029900(n),n,n]))==0"), {0, 18}));
}

TEST(GameSequences, ChainsAgreeWithTheSearchOnGraphs) {
  std::string diamonds;
  std::string squares;
  std::string distances = "1-2,2-3";
  for (unsigned n = 1; n <= 22; ++n) {
    const std::string_view comma = n == 1 ? "" : ",";
    diamonds += fmt::format("{0}{1}-{2}-{3}-{1}-{4}-{2}", comma, n - 1, n, n + 100, n + 200);
    squares += fmt::format("{0}{1}-{2}-{3}-{4}-{1}", comma, n - 1, n, n + 100, n + 200);
    distances += fmt::format(",{}-{}-{}", n, n + 3, n + 2);
    for (const auto& [id, index, edges] :
         {std::tuple("A316781", n, diamonds), std::tuple("A316629", n, squares),
          std::tuple("A317367", n + 3, distances)}) {
      EXPECT_EQ(Sequence(id).signed_term(index),
                parse_integer(fmt::format("nim_value(nodekayles(graph({})))", edges)))
          << id << ' ' << n;
    }
  }
}

TEST(GameSequences, RefuseWhatIsOutOfReachAtOnce) {
  for (const char* const id : {"A225366", "A112470", "A401278", "A069001", "A362368", "A389690",
                               "A363934", "A346401", "A347637"}) {
    EXPECT_THROW(static_cast<void>(Sequence(id).signed_term(1'000'000'000)), LimitError) << id;
    EXPECT_THROW(static_cast<void>(Sequence(id).signed_term(power(2, 64) + 7)), LimitError) << id;
  }
  EXPECT_REFUSED(Sequence("A225366").signed_term(15), BudgetError, "needs at least");
}

}  // namespace
}  // namespace cgtseq::test
