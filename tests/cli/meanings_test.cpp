// Text with one likely meaning gets it in silence, and text with two is refused. tests/meanings.tsv
// has the cases, and the tests of both bindings read it too.
#include <gmock/gmock.h>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/games.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

struct Case {
  std::string kind;
  std::string text;
  std::string answer;
  std::vector<std::string> parts_of_refusal;

  [[nodiscard]] std::size_t terms() const { return split(answer + ",", ',').size(); }
};

std::vector<Case> cases() {
  std::vector<Case> all;
  for (const std::string& line : split(read_file(project_path("tests/meanings.tsv")), '\n')) {
    std::vector<std::string> cells = split(line, '\t');
    for (std::size_t at = 0; (at = cells.at(1).find("\\n", at)) != std::string::npos;) {
      cells[1].replace(at, 2, "\n");
    }
    all.push_back({cells.at(0), cells.at(1), cells.at(2), {cells.begin() + 3, cells.end()}});
  }
  all.erase(all.begin());
  EXPECT_GT(all.size(), 90);
  return all;
}

std::string answer_of_library(const Case& given) {
  if (given.kind == "number") {
    return to_string(parse_integer(given.text));
  }
  if (given.kind == "formula") {
    Sequence sequence(given.text);
    std::vector<Signed> terms(given.terms());
    sequence.fill(sequence.info().offset, terms);
    std::string text;
    for (const Signed& term : terms) {
      text += (text.empty() ? "" : ",") + term.to_string();
    }
    return text;
  }
  Games games;
  return games.to_string(
      games.parse(given.text, given.kind == "cgsuite" ? Notation::cgsuite : Notation::cgtseq));
}

TEST(Meanings, InTheLibrary) {
  for (const Case& given : cases()) {
    SCOPED_TRACE(given.text);
    try {
      EXPECT_EQ(answer_of_library(given), given.answer);
    } catch (const Error& error) {
      EXPECT_EQ(given.answer, "") << error.what();
      for (const std::string& part : given.parts_of_refusal) {
        EXPECT_THAT(error.what(), HasSubstr(part));
      }
    }
  }
}

TEST(Meanings, OnTheCommandLine) {
  const Shell shell;
  for (const Case& given : cases()) {
    SCOPED_TRACE(given.text);
    shell.write("text", given.text);
    const std::map<std::string, std::string> commands{
        {"formula", "terms \"$(<text)\" " + std::to_string(given.terms())},
        {"number", "eval n @text"},
        {"game", "value @text"},
        {"cgsuite", "value --cgsuite @text"}};
    const std::string command = "cgtseq " + commands.at(given.kind);
    for (const std::string& part : given.parts_of_refusal) {
      shell.expect_refusal(command, part);
    }
    if (given.parts_of_refusal.empty()) {
      EXPECT_EQ(shell.out(command + " 2>&1 | tr -d ' '"), given.answer + '\n');
    }
  }
}

TEST(Meanings, AChainIsCheckedAsMathematicsMeansIt) {
  const Shell shell;
  EXPECT_EQ(shell.run("cgtseq check 'leaves(n)<=edges(n)<=2*leaves(n)+1' 1..1e6").out,
            "false at n = 768: edges(n) is 6, and 2*leaves(n)+1 is 5\n");
  EXPECT_EQ(shell.run("cgtseq check '0<edges(n)<5' 1..100").out,
            "false at n = 13: edges(n) is 5, and the constant is 5\n");
  EXPECT_EQ(shell.run("cgtseq check '0<edges(n)<5' 0..100").out,
            "false at n = 0: the constant is 0, and edges(n) is 0\n");
}

TEST(Meanings, ARefusalNamesTheOptionThatHelps) {
  const Shell shell;
  shell.expect_refusal("seq 3 >l; cgtseq eval edges @l", "write - < l");
  shell.expect_refusal("printf '1\\n-1\\n' >l; cgtseq value @l", "write - < l");
  shell.expect_refusal("printf 'BR\\nGG\\n' >l; cgtseq hackenbush @l", "write - < l");
  shell.expect_refusal("cgtseq compare 3+-1 0", "--cgsuite");
  EXPECT_EQ(shell.out("cgtseq compare 3+-1 1^3 --cgsuite; cgtseq encode 0+-1 --cgsuite"),
            ">\n36\n");
  shell.expect_refusal("cgtseq hackenbush '0 a B; x y R'", "--let-fall");
  shell.expect_refusal("cgtseq play 'lr;r'", "--let-fall");
  EXPECT_EQ(shell.out("cgtseq hackenbush '0 a B; x y R' 'lrlr;lr' --let-fall --format value 2>&1"),
            "1\n5/8\n");
}

TEST(Meanings, AGameIsNeverTakenForAnOption) {
  const Shell shell;
  EXPECT_EQ(shell.out("cgtseq thermograph '-overheat ({2|0},1,1)' '{1|0}' --format json | wc -l"),
            "2\n");
  shell.expect_refusal("cgtseq thermograph -over", "under is loopy");
  EXPECT_EQ(shell.out("cgtseq bfile -officers 2..2 --comment -odd; cgtseq bfile n 1 -of.txt; ls"),
            "# -odd\n2 -1\ndata\nf.txt\n");
}

TEST(Meanings, ABoardMayBeInAFile) {
  const Shell shell;
  EXPECT_EQ(shell.out("printf '#..\\r\\n#..\\r\\n' >b; iconv -t UTF-16 b >'u (2)'; "
                      "cgtseq value 'domineering(@b)' '1 + domineering( @u (2) )'"),
            "+-1\n{2|0}\n");
  shell.expect_refusal("printf 'ftt \\n' >t; cgtseq value 'toads(@t)'", "toads(ftt.)");
  shell.expect_refusal("cgtseq value 'toads(@absent)'", "absent: cannot open");
  const Result other = shell.run("echo 'ft secret' >s; cgtseq value 'toads(@s)'");
  EXPECT_THAT(other.err, ::testing::AllOf(HasSubstr("s: line 1, column 4: this is not a square"),
                                          ::testing::Not(HasSubstr("ecret"))));
}

TEST(Meanings, NoSequenceIsGuessed) {
  const Result result = Shell().run("cgtseq list nosuch; echo $?; cgtseq terms A003987");
  EXPECT_EQ(result.out, "1\n");
  EXPECT_THAT(result.err, ::testing::AllOf(HasSubstr("nothing matches"),
                                           ::testing::Not(HasSubstr("did you mean"))));
}

}  // namespace
}  // namespace cgtseq::test
