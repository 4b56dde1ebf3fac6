#include <algorithm>
#include <cstdio>
#include <sstream>
#include <tuple>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/draw/svg.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

std::string tree_svg(const TreePicture& picture) {
  TreeSheet sheet;
  sheet.add(picture);
  return sheet.svg();
}

int attribute(const std::string& element, const std::string& name) {
  return std::stoi(element.substr(element.find(' ' + name + "=\"") + name.size() + 3));
}

std::vector<std::string> elements(const std::string& svg, std::string_view start) {
  std::vector<std::string> found = split(svg, '<');
  std::erase_if(found, [&](const std::string& element) { return !element.starts_with(start); });
  return found;
}

bool boxes_overlap(const std::string& a, const std::string& b) {
  return attribute(a, "y") == attribute(b, "y") &&
         attribute(a, "x") <= attribute(b, "x") + attribute(b, "width") &&
         attribute(b, "x") <= attribute(a, "x") + attribute(a, "width");
}

bool lines_cross(const std::string& a, const std::string& b) {
  return attribute(a, "y1") == attribute(b, "y1") && attribute(a, "x1") < attribute(b, "x1") &&
         attribute(a, "x2") >= attribute(b, "x2");
}

int count_pairs(const std::vector<std::string>& all,
                bool (*clash)(const std::string&, const std::string&)) {
  int count = 0;
  for (const std::string& a : all) {
    for (const std::string& b : all) {
      count += &a != &b && clash(a, b) ? 1 : 0;
    }
  }
  return count;
}

TEST(TreeSvg, SlopesEachSideItsWayAndOverlapsNothing) {
  Random random;
  for (int round = rounds(100); round > 0 && !HasFailure(); --round) {
    const Integer code = random.tree(5, 4);
    const std::string svg = tree_svg(TreePicture(code, 10));
    const std::vector<std::string> lines = elements(svg, "line ");
    ASSERT_EQ(edges(code), lines.size());
    for (const std::string& line : lines) {
      EXPECT_LT(attribute(line, "y1"), attribute(line, "y2"));
      EXPECT_THAT(line, HasSubstr(attribute(line, "x2") < attribute(line, "x1") ? left_colour
                                                                                : right_colour));
    }
    EXPECT_EQ(count_pairs(lines, lines_cross), 0);
    EXPECT_EQ(count_pairs(elements(svg, "rect x"), boxes_overlap), 0);
  }
}

TEST(Tree, TextAndBraces) {
  EXPECT_EQ(tree_text(TreePicture(9, {})), "9\n├─L 0\n└─R 1\n    └─L 0\n");
  EXPECT_EQ(braces_within(9, 12), "{{|}|{{|}|}}");
  EXPECT_EQ(braces_within(9, 11), std::nullopt);
}

TEST(Tree, SaysWhereItIsFolded) {
  EXPECT_EQ(TreePicture(195, {}).fold_notice(), "");
  const TreePicture folded(power_of_two(400) - 1, {});
  for (const std::string& picture : {tree_svg(folded), tree_dot(folded)}) {
    EXPECT_THAT(picture, HasSubstr("folded at depth 1"));
  }
  EXPECT_REFUSED(TreePicture(power_of_two(1'000'000) - 1, 2), LimitError, "100000");
}

TEST(Plot, StaysSmallAtAMillionTerms) {
  const std::string svg = plot_svg(Sequence("edges"), {0, 1'000'000});
  EXPECT_LT(svg.size(), 100'000);
  EXPECT_THAT(svg,
              ::testing::AllOf(HasSubstr("A106486"), HasSubstr(">a(n)<"), HasSubstr(">1000000<")));
}

TEST(Plot, NeedsTheLogarithmForVeryLargeTerms) {
  const Sequence canonical("canonical");
  EXPECT_REFUSED(plot_svg(canonical, {0, 4707}, false), LimitError, "10^300");
  EXPECT_THAT(plot_svg(canonical, {0, 4707}, true), HasSubstr("log10"));
}

TEST(Plot, OfAFileHasThePointsOfItsSequence) {
  const auto points = [](const std::string& svg) { return svg.substr(svg.rfind("<path")); };
  const Sequence sequence("edges(n)-2*leaves(n)");
  std::stringstream file;
  sequence.write_bfile(file, 0, 5000);
  const std::string svg = plot_svg(sequence, {0, 5000});
  EXPECT_EQ(points(plot_file_svg(file)), points(svg));
  EXPECT_THAT(svg, HasSubstr(">-2<"));
}

TEST(Pictures, EachNodeOfALayoutIsBelowItsParentAndOnItsSide) {
  for (const std::string code : {"0", "9", "65535", "2^2^100+5", "3^90"}) {
    const TreePicture picture(parse_integer(code));
    const TreeLayout layout = lay_out(picture);
    ASSERT_EQ(layout.nodes.size(), picture.nodes().size());
    for (std::size_t i = 1; i < layout.nodes.size(); ++i) {
      const TreeLayout::Box& box = layout.nodes[i];
      const TreeLayout::Box& parent = layout.nodes.at(box.parent);
      EXPECT_LT(i - picture.nodes()[box.parent].first_child,
                picture.nodes()[box.parent].child_count);
      EXPECT_GT(box.y, parent.y + TreeLayout::node_height);
      EXPECT_EQ(box.x < parent.x, picture.nodes()[i].side == Side::left) << code;
      EXPECT_LE(box.x + (box.width / 2), layout.width);
      EXPECT_LE(box.y + TreeLayout::node_height, layout.height);
    }
  }
}

TEST(Pictures, DrawnEdgesKeepTheirNumbersAndTheirPlaces) {
  const std::vector<DrawnEdge> edges = drawn_edges(Position("0 3,1 B; 0 5,1 G; 5,1 6,2 R").cut(1));
  ASSERT_EQ(edges.size(), 2);
  EXPECT_EQ(edges[0].number, 2);
  EXPECT_EQ(edges[0].curve.front().y, 0);
  EXPECT_EQ(edges[1].colour, Colour::red);
  EXPECT_EQ(edges[1].curve.front().x, 5);
  EXPECT_EQ(edges[1].curve.back().x, 6);
  EXPECT_EQ(edges[1].curve.back().y, 2);
  EXPECT_THROW(std::ignore = drawn_edges(Position(std::string(2001, 'B'))), LimitError);
}

TEST(Pictures, PinningKeepsTheGame) {
  Games games;
  for (const std::string text :
       {"l(l(r;l);rl)+GG", "0 a G; a a B; a b R; b 0 B; 0 0 R", "0 1,1 B; 0 1.0,1 R; 1,1 2,2 R",
        "0 1,0.001 B; 1,0.001 1,1 R; 1,1 1,2 R; 1,2 1,3 R; 1,3 1,4 B", "0 3,0 B; 3,0 3,-1 R"}) {
    const Position position(text);
    const Position renamed = pinned(position);
    EXPECT_EQ(value_of(games, Position(renamed.to_string())), value_of(games, position)) << text;
    EXPECT_EQ(pinned(renamed), renamed) << text;
  }
}

TEST(Pictures, AnEdgeIsAddedWhereItIsDrawn) {
  Position position = with_edge(Position(), {2, 0}, {2, 3}, Colour::blue);
  position = with_edge(position, {2, 3}, {-1, 5}, Colour::red);
  EXPECT_EQ(position.to_string(), "0 2,3 B; 2,3 -1,5 R");
  EXPECT_EQ(drawn_edges(position, Scale::as_given).front().curve.back().y, 3);
  EXPECT_EQ(drawn_edges(position).front().curve.back().y, 1);
  EXPECT_THROW(std::ignore = with_edge(position, {7, 1}, {7, 2}, Colour::red), InputError);
}

TEST(Pictures, AreWellFormedAndKeepNamesAsText) {
  const Shell shell;
  if (!shell.has("dot") || !shell.has("xmllint")) {
    GTEST_SKIP() << "needs Graphviz and xmllint";
  }
  for (
      const std::string command :
      {"plot A126002", "plot edges 7..7", "plot 'n<5&&n>1' 9", "plot A125999 --grid",
       "decode 2^400-1 --format svg", "decode 3 9 2^400-1 195 --format svg",
       R"(hackenbush $'0 a\xEF\xBF\xBF B; 0 \xE9\xEF\xBF\xBE\xED\xA0\x80 R' --format dot | dot -Tsvg)",
       "decode 195 --format dot | dot -Tsvg"}) {
    EXPECT_EQ(shell.out("cgtseq " + command + " | xmllint --noout -"), "");
  }
  shell.write("position", R"(0 "]x B; "]x <b>&lt\N G)");
  const std::string labels = shell.out(
      "cgtseq hackenbush @position --format dot | dot -Tsvg | xmllint --xpath 'string(/)' -");
  EXPECT_THAT(labels,
              ::testing::AllOf(HasSubstr("\"]x"), HasSubstr(R"(<b>&lt\N)"), HasSubstr("dashed")));
}

TEST(Pictures, ANarrowOneKeepsItsLabelsWithinIt) {
  Games games;
  ThermographSheet sheet;
  sheet.add(games.thermograph(games.parse("{3/2|-1/2||-1|-3}")), "G");
  const Sequence products("antidiagonals(nim_product(n,k))");
  for (const std::string& svg : {sheet.svg(320), plot_svg(products, Range(0, 99), false, {}, 320),
                                 grid_svg(products, Range(0, 99), {}, 320)}) {
    EXPECT_EQ(attribute(svg, "width"), 320);
    for (const std::string& text : elements(svg, "text x")) {
      EXPECT_LT(attribute(text, "x"), 320) << text;
    }
  }
  EXPECT_EQ(attribute(sheet.svg(0), "width"), 300);
}

TEST(Pictures, APlotOfADefinitionHasItAsItsTitle) {
  EXPECT_THAT(plot_svg(Sequence("a(n) = n+1"), Range(0, 3)), HasSubstr(">a(n) = n+1<"));
  EXPECT_THAT(plot_svg(Sequence("n+1"), Range(0, 3)), HasSubstr(">a(n) = n+1<"));
}

}  // namespace
}  // namespace cgtseq::test
