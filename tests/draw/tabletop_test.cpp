#include "cgtseq/tabletop.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "cgtseq/starters.hpp"
#include "cgtseq/tables.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;
using Clicks = std::vector<std::size_t>;

/// What Left's moves with exactly these clicks leave.
std::vector<std::string> left_by(std::string_view text, const Clicks& clicks,
                                 std::size_t part = 0) {
  Games games;
  const GameSum sum(games, text);
  const auto [options, gestures] = Tabletop(sum).moves(Side::left);
  std::vector<std::string> texts;
  for (const Gesture& gesture : gestures) {
    if (gesture.part == part &&
        (gesture.is_ordered ? gesture.clicks == clicks
                            : std::ranges::is_permutation(gesture.clicks, clicks))) {
      texts.push_back(options.at(gesture.option).to_string());
    }
  }
  return texts;
}

std::string with_rules(const Starter& starter, std::string_view text) {
  std::istringstream stream(starter.rules);
  return Rules(Input(stream, "rules")).before(text);
}

TEST(Tabletop, SquaresAreClickedAsAPlayerWould) {
  EXPECT_THAT(left_by("domineering(2,2)", {2, 0}), ElementsAre("domineering(#./#.)"));
  EXPECT_THAT(left_by("clobber(oxo)", {1, 2}), ElementsAre("clobber(o.x)"));
  EXPECT_THAT(left_by("clobber(oxo)", {2, 1}), IsEmpty());
  EXPECT_THAT(left_by("amazons(x..)", {0, 1, 0}), ElementsAre("amazons(#x.)"));
  EXPECT_THAT(left_by("amazons(x..)", {0, 1, 2}), ElementsAre("amazons(.x#)"));
  EXPECT_THAT(left_by("amazons(x..)", {0, 2, 1}), ElementsAre("amazons(.#x)"));
  EXPECT_THAT(left_by("chomp(3,3)", {4}), ElementsAre("chomp([3,1,1])"));
  EXPECT_THAT(left_by("chomp(1,3)", {1}), ElementsAre("chomp(1,1)"));
  EXPECT_THAT(left_by("chomp(3,3)", {0}), IsEmpty());
  EXPECT_THAT(left_by("cutcake(2,5)", {9}), ElementsAre("cutcake(2,1) + cutcake(2,4)"));
  EXPECT_THAT(left_by("welter([1,4])", {4, 0}), ElementsAre("welter([0,1])"));
  EXPECT_THAT(left_by("toppling_dominoes(oxoo)", {1}),
              UnorderedElementsAre(R"(toppling_dominoes("o"))", R"(toppling_dominoes("oo"))"));
}

TEST(Tabletop, VerticesAndEdgesAreClicked) {
  EXPECT_THAT(left_by("snort(path(3))", {2}), ElementsAre("snort(path(3),..x)"));
  EXPECT_THAT(left_by("nodekayles(path(2))", {1}), ElementsAre("nodekayles(path(2),.x)"));
  EXPECT_THAT(left_by("arc_kayles(path(5))", {1, 2}), ElementsAre("arc_kayles([[4,5]])"));
  EXPECT_THAT(left_by("hackenbush(BRB)", {2}), ElementsAre("hackenbush(0 _1 B; _1 _2 R)"));
  EXPECT_THAT(left_by("-hackenbush(BRB)", {1}), ElementsAre("-hackenbush(0 _1 B)"));
}

TEST(Tabletop, CountersAreClickedInEitherOfTwoEqualHeapsAndAtEitherEnd) {
  EXPECT_THAT(left_by("*3 + *3", {0}, 0), ElementsAre("*3"));
  EXPECT_THAT(left_by("*3 + *3", {0}, 1), ElementsAre("*3"));
  EXPECT_THAT(left_by("*3 + *3", {2}, 1), ElementsAre("*3 + *2"));
  for (const Clicks& clicks : {Clicks{1, 2}, Clicks{3, 4}}) {
    EXPECT_THAT(left_by("octal(0.77,6)", clicks), ElementsAre("heap(0.77,1) + heap(0.77,3)"));
  }
  EXPECT_THAT(left_by("octal(0.77,6)", {0}), ElementsAre("heap(0.77,5)"));
  EXPECT_THAT(left_by("heap(grundy,5)", {3}), ElementsAre("heap(grundy,2) + heap(grundy,3)"));
  EXPECT_THAT(left_by("wythoff(3,5)", {1, 6}), ElementsAre("wythoff(1,3)"));
  EXPECT_THAT(left_by("partizan_endnim([2,2])", {0}), ElementsAre("partizan_endnim([2])"));
}

TEST(Tabletop, EveryMoveOfEveryRulesetCanBeClickedThroughoutAGame) {
  for (const Starter& starter : starters()) {
    Games games;
    GameSum sum(games, with_rules(starter, starter.position));
    Side side = Side::left;
    for (std::size_t turn = 0; turn < 8; ++turn, side = opposite(side)) {
      const std::vector<GameSum> options = sum.options(side);
      const Tabletop table(sum);
      std::set<std::size_t> clickable;
      const std::vector<Gesture> gestures = table.moves(side).gestures;
      for (const Gesture& gesture : gestures) {
        clickable.insert(gesture.option);
        EXPECT_LT(std::ranges::max(gesture.clicks),
                  table.parts()[gesture.part].sketch->spots.size());
      }
      EXPECT_EQ(clickable.size(), options.size()) << sum.to_string();
      sum = options.empty() ? sum : options[((7 * turn) + 3) % options.size()];
    }
  }
}

TEST(Tabletop, APartKnowsWhereItIsWrittenAndWhichLettersItMayHave) {
  Games games;
  const std::string text = R"(T(p) = {[T(replace(p,1,"y")) | i <- [1], p[1] == "x"]}; \\ é
                              *2 - Clobber("xo") + T("x.") + if(1, cram(2,2), 0))";
  const Tabletop table(GameSum(games, text));
  std::vector<std::string> written;
  for (const Tabletop::Part& part : table.parts()) {
    written.push_back(text.substr(part.begin, part.end - part.begin));
  }
  EXPECT_THAT(written, ElementsAre("", R"(Clobber("xo"))", R"(T("x."))", ""));
  EXPECT_TRUE(table.parts()[1].is_negated);
  EXPECT_EQ(table.parts()[2].sketch->letters, ".xy");
  EXPECT_EQ(table.parts()[2].rules, "");
  EXPECT_THROW(static_cast<void>(table.gesture_to(GameSum(games, "*"))), InputError);
}

TEST(Tabletop, NumbersAreHeapsOnlyIfTheyAreTheWholePosition) {
  Games games;
  const Tabletop table(GameSum(games, R"(G(a,b) = {0}; G(2,3) + G("xo",3) + G(2,-1) + *201)"));
  EXPECT_THAT(table.parts()[0].sketch->heaps, ElementsAre(2, 3));
  for (const Tabletop::Part& part : std::span(table.parts()).subspan(1)) {
    EXPECT_FALSE(part.sketch) << part.text;
  }
}

TEST(Tabletop, APartSaysItsRules) {
  const auto rules = [](std::string_view text) {
    Games games;
    return Tabletop(GameSum(games, text)).parts()[0].rules;
  };
  EXPECT_EQ(rules("cram(2,2)"), "Either player places a domino either way.");
  EXPECT_EQ(rules("subtract([2,5,7],9)"), "A move takes 2, 5 or 7 from a heap.");
  EXPECT_EQ(rules("octal(0.137,9)"),
            "A move takes 2 or 3 from a larger heap; or it takes a whole heap of 1, 2 or 3; or it "
            "takes 3 and splits the rest in two.");
}

TEST(Starters, HaveTheValuesOfTheRulesetsInCpp) {
  const std::map<std::string_view, std::string_view> built_in{
      {"Amazons", "amazons(x..#/...o)"},
      {"Chomp", "chomp(3,4)"},
      {"Clobber", "clobber(xoxo/oxox)"},
      {"Col on a board", "col(grid(2,3),x../...)"},
      {"Cram", "cram(3,4)"},
      {"Domineering", "domineering(..#./..../....)"},
      {"Grundy's game", "heap(grundy,11)"},
      {"Hackenbush stalks", "hackenbush(BRRG)"},
      {"Kayles", "octal(0.77,9)"},
      {"Nim", "*2"},
      {"Node-Kayles on a board", "nodekayles(grid(3,4))"},
      {"Snort on a board", "snort(grid(2,3))"},
      {"Subtraction games", "subtract([1,3,4],12)"},
      {"Toads and Frogs", "toads(tt..ff)"}};
  std::set<std::string> shipped;
  for (const Starter& starter : starters()) {
    Games games;
    const GameSum own(games, with_rules(starter, starter.position));
    const bool is_copy = !built_in.contains(starter.title);
    const GameSum other(games, is_copy ? starter.position : built_in.at(starter.title));
    EXPECT_EQ(own.canonical_form(), other.canonical_form()) << starter.title;
    shipped.emplace(starter.position.substr(0, starter.position.find('(')));
  }
  for (const CallInfo& call : calls(Language::games)) {
    EXPECT_TRUE(call.definition.empty() || shipped.contains(std::string(call.name))) << call.name;
  }
}

TEST(Starters, HaveWholeTables) {
  for (const Starter& starter : starters()) {
    const Table table(with_rules(starter, starter.table), {.has_k = !starter.ks.empty()});
    table.for_each_cell(
        parse_range(starter.ns, 0),
        starter.ks.empty() ? std::nullopt : std::optional(parse_range(starter.ks, 0)),
        [&](const Cell& cell) { EXPECT_NE(cell.kind, Cell::Kind::missing) << cell.text; });
  }
}

}  // namespace
}  // namespace cgtseq::test
