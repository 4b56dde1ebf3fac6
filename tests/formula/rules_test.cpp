// Definitions in braces, against their trees written out and against the built-in rulesets.
#include <fmt/ranges.h>

#include <set>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/sums.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

const std::string kayles_rules = "K(n) = {[K(a) + K(n-k-a) | k <- [1,2]; a <- [0..n-k]]};";

std::string rules_in(const std::string& name) {
  return read_file(project_path("docs/example/" + name + ".txt"));
}

/// Rules for the positions 0, 1, 2 and so on, each of which has random options among those below
/// it. The tree of each is written out beside them.
class RandomRules {
 public:
  RandomRules(Random& random, std::size_t count)
      : random_(random), is_impartial_(random.one_in(3)), form_(random.below(forms.size())) {
    std::string body;
    while (trees.size() < count) {
      const Spelt left = options();
      const bool is_shared = is_impartial_ || random.one_in(6);
      const Spelt right = is_shared ? left : options();
      body += fmt::format("if({}=={}, {{{}{}}}, ", forms.at(form_).second, trees.size(),
                          left.called, is_shared ? "" : "|" + right.called);
      trees.push_back(fmt::format("{{{}|{}}}", left.tree, right.tree));
    }
    text = fmt::format("id(x) = x; G(p) = {}0{}; ", body, std::string(count, ')'));
  }

  [[nodiscard]] std::string call(std::size_t position) const {
    return fmt::format(fmt::runtime(forms.at(form_).first), position, std::string(position, 'x'));
  }

  std::string text;
  std::vector<std::string> trees;

 private:
  struct Spelt {
    std::string called;
    std::string tree;
  };

  // Each form of argument is packed in its own way. The second text gets the number back.
  static constexpr std::array<std::pair<const char*, const char*>, 7> forms{
      {{"G({0})", "p"},
       {"G(-{0})", "-p"},
       {"G(2^70+{0})", "p-2^70"},
       {"G(\"{1}\")", "#p"},
       {"G(\"{1}.....................\")", "#p-21"},
       {"G([[{0},1/3],\"ab/cd\"])", "p[1][1]"},
       {"G({0}/7)", "7*p"}}};

  Spelt part() {
    if (trees.empty() || random_.one_in(5)) {
      const std::vector<std::string> nimbers{"0", "*", "*2", "*3"};
      const std::vector<std::string> others{"1", "-2", "1/2", "-3/4", "^", "{1|-1}", "cram(1,4)"};
      const std::string value = random_.pick(is_impartial_ || random_.one_in(3) ? nimbers : others);
      return {"(" + value + ")", "(" + value + ")"};
    }
    const std::size_t position = random_.below(trees.size());
    const std::string sign = random_.one_in(4) ? "-" : "";
    return {fmt::format("({}{})", sign, call(position)),
            fmt::format("({}{})", sign, trees[position])};
  }

  Spelt options() {
    std::vector<std::string> called;
    std::vector<std::string> written;
    for (std::uint64_t count = random_.below(4); count > 0; --count) {
      Spelt option = part();
      if (random_.one_in(4)) {
        const Spelt other = part();
        option = {option.called + " + " + other.called, option.tree + " + " + other.tree};
      }
      const std::vector<std::string> ways{"{}", "[{}]", "[{} | j <- [1..3], j == 2]", "if(1,{},*9)",
                                          "[[{}],[]]"};
      called.push_back(fmt::format(fmt::runtime(random_.pick(ways)), option.called));
      written.push_back(option.tree);
    }
    return {fmt::format("{}", fmt::join(called, ",")), fmt::format("{}", fmt::join(written, ","))};
  }

  Random& random_;
  bool is_impartial_;
  std::size_t form_;
};

std::set<std::string> values_of(Games& games, const std::vector<GameSum>& moves) {
  std::set<std::string> values;
  for (const GameSum& move : moves) {
    values.insert(games.to_string(games.parse(std::string(move.definitions()) + move.to_string())));
  }
  return values;
}

TEST(Rules, AgreeWithTheirTreesWrittenOut) {
  Random random;
  std::set<Outcome> outcomes;
  for (int round = rounds(250); round > 0 && !HasFailure(); --round) {
    const RandomRules rules(random, 2 + random.below(5));
    const std::size_t other = random.below(rules.trees.size());
    const std::string beside = random.pick(std::vector{"0", "*2", "1/2", "domineering(2,2)"});
    const std::string called =
        fmt::format("{}{} - {} + {}", rules.text, rules.call(rules.trees.size() - 1),
                    rules.call(other), beside);
    SCOPED_TRACE(called);
    Games games;
    const GameSum tree(games,
                       fmt::format("{} - {} + {}", rules.trees.back(), rules.trees[other], beside));
    const GameSum sum(games, called);
    EXPECT_EQ(*outcomes.insert(sum.outcome()).first, games.outcome(tree.value()));
    EXPECT_EQ(sum.nim_value(), games.nim_value(tree.value()));
    EXPECT_EQ(sum.value(), tree.value());
    for (const Side side : both_sides) {
      EXPECT_EQ(values_of(games, sum.options(side)), values_of(games, tree.options(side)));
      EXPECT_EQ(values_of(games, sum.winning_moves(side)),
                values_of(games, tree.winning_moves(side)));
    }
    EXPECT_EQ(Sequence(fmt::format("{}{} <= id({})", rules.text, rules.call(0), rules.call(other)))
                      .signed_term(0) == 1,
              games.at_most(games.parse(rules.trees[0]), games.parse(rules.trees[other])));
  }
  EXPECT_EQ(outcomes.size(), 4);
}

TEST(Rules, AgreeWithTheBuiltInGames) {
  Random random;
  Games games;
  for (int round = rounds(40); round > 0; --round) {
    std::string board;
    const std::size_t columns = 2 + random.below(3);
    for (std::size_t i = 0; i < 2 * columns; ++i) {
      board += random.pick(std::string("xxxooo.")) + std::string(i + 1 == columns ? "/" : "");
    }
    EXPECT_EQ(games.parse(fmt::format("{} C(\"{}\")", rules_in("clobber"), board)),
              games.parse(fmt::format("clobber({})", board)))
        << board;
  }
  EXPECT_EQ(check(Sequence(kayles_rules + "K(n) == kayles(n)"), {0, 300}), std::nullopt);
}

// These values are too long to find in the time for which a value is first tried.
TEST(Threads, SearchADefinitionTogether) {
  for (const std::string board : {"xoxo/oxox/xoxo/oxox", "xxoxo/oxoox/xoxxo"}) {
    Games games;
    const bool wins = GameSum(games, "clobber(" + board + ")").wins(Side::left);
    const Request request({.budget = no_step_limit, .threads = 4});
    EXPECT_EQ(GameSum(games, rules_in("clobber") + "C(\"" + board + "\")").wins(Side::left), wins);
  }
}

TEST(Rules, AreExpandedOnlyWhereTheyAreNeeded) {
  Games games;
  const GameSum sum(games, "G(n) = {0, G(n+1) | 6/(n-n)}; G(0)");
  EXPECT_EQ(sum.options(Side::left).at(1).to_string(), "G(1)");
  EXPECT_REFUSED(sum.options(Side::right), InputError, "division by zero");
  EXPECT_TRUE(GameSum(games, "G(n) = {0, G(n+1) | G(n+1)}; G(0)").wins(Side::left));
}

TEST(Rules, ThatNeverEndAreRefused) {
  const Request request({.memory = 20'000'000});
  Games games;
  EXPECT_REFUSED(games.parse("G(n) = {G(n-1)|G(n-2)}; G(5)"), InputError, "seem to lack an end");
  for (const char* const draw : {"G(n) = {G(n+1)}; G(1) + G(1)", "G(n) = {G(n+1)|}; G(1) - G(1)"}) {
    EXPECT_REFUSED(GameSum(games, draw).outcome(), BudgetError, "20 MB") << draw;
  }
}

TEST(Rules, MayAskAboutTheirOwnPositions) {
  Games games;
  EXPECT_EQ(games.parse("G(n) = {[G(k) | k <- [0..n-1], G(k) != *2]}; G(9)"), games.parse("*2"));
  EXPECT_EQ(games.parse("G(g,n) = if(n, {G(g+*,n-1) | G(-g,n-1)}, g); G(^,2)"),
            games.parse("{{^|v*} | {v*|^}}"));
}

TEST(TheProgramsMove, WinsIfItCanAndOtherwiseResists) {
  Games games;
  const auto move = [&](const std::string& text, bool wins) {
    const GameSum sum(games, text);
    const Advice advice = sum.advise(Side::left).value();
    EXPECT_EQ(advice.wins, wins) << text;
    return sum.options(Side::left).at(advice.move).to_string();
  };
  EXPECT_EQ(move("*2 + heap(nim,5)", true), "*2 + heap(nim,2)");
  EXPECT_EQ(move("heap(nim,5) + heap(nim,5)", false), "heap(nim,4) + heap(nim,5)");
  EXPECT_EQ(move("{-9,-1|-20}", false), "-1");
  EXPECT_FALSE(GameSum(games, "-1").advise(Side::left));
}

TEST(RulesFiles, ServeEveryCommand) {
  const Shell shell;
  shell.write("k",
              "\\\\ Kayles\r\nK(n) =\r\n  {[K(a) + K(n-k-a) | k <- [1,2]; a <- [0..n-k]]};\r\n"
              "g(n) = nim_value(K(n)) \\\\ with no semicolon");
  shell.write("seq", kayles_rules + "\n# the values\nnim_value(K(n))\n");
  shell.write("game", kayles_rules + "\nK(5)\n");
  for (const auto& [command, answer] : std::vector<std::pair<std::string, std::string>>{
           {"terms --rules k g 6", "0, 1, 2, 3, 1, 4\n"},
           {"terms @seq 6", "0, 1, 2, 3, 1, 4\n"},
           {"terms --rules k A106486 3 --format oeis | head -1", "%S A106486 0,1,1\n"},
           {"eval --rules k 'h(n) = 2*g(n)' 5", "8\n"},
           {"check --rules k 'K(n)+K(k) == *(g(n)⊕g(k))' 9 9",
            "true for all n in 0..8 and k in 0..8\n"},
           {"bfile --rules k g 5 -o b && cgtseq bfile --rules k g 6 -o b --extend && "
            "cgtseq verify --sequence @seq b >&2 && grep -v '^#' b | tail -2",
            "4 1\n5 4\n"},
           {"value @game", "*4\n"},
           {"value --rules k - <<< 'K(5)'", "*4\n"},
           {"value --rules k 'K(3)' --moves | head -2",
            "outcome: N\nThe first player wins by moving to K(1) + K(1)\n"},
           {"compare --rules k 'K(4)' '*'", "=\n"},
           {"compare - <<< '" + kayles_rules + " K(4); K(1)'", "=\n"},
           {"encode --rules k 'K(1)'", "3\n"},
           {"thermograph --rules k 'K(2)+1' --format json | cut -c1-11", "{\"mean\":\"1\"\n"},
           {"value --rules k 'K(2)' --format svg | xmllint --noout - && echo sound", "sound\n"},
           {"play --rules k 'K(2)' <<< 3 | tail -1", "Left wins\n"}}) {
    EXPECT_EQ(shell.out("cgtseq " + command), answer) << command;
  }
}

TEST(RulesFiles, HaveTheirFaultsPlaced) {
  const Shell shell;
  shell.write("r", "f(n) = n;\nG(n) = {[G(k) | k <- [0..n-1]] |\n  6/(n-3)};\n");
  shell.write("bad", "f(n) = n;\nG(n) = {H(n)|};\n");
  shell.write("seq", "f(n) = n;\nG(n) = {H(n)|};\nnim_value(G(n))\n");
  shell.expect_refusal("cgtseq value --rules bad 0", "bad: line 2, column 9: unknown name 'H'");
  shell.expect_refusal("cgtseq terms @seq", "line 2, column 9: unknown name 'H'");
  shell.expect_refusal("cgtseq value --rules r 'G(3)'", "line 3, column 3: in G(3), in '6/(n-3)'");
  shell.expect_refusal("cgtseq value --rules r 'G(3) +'", "'G(3) +': column 7: expected a game");
  shell.expect_refusal("cgtseq terms --rules r 'f(x)'", "'f(x)': column 3: unknown name 'x'");
  shell.expect_refusal("cgtseq value --rules missing 0", "missing: ");
}

}  // namespace
}  // namespace cgtseq::test
