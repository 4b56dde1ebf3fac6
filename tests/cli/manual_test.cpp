// The docs, the help, the man page and the completion say what the program does.
#include <gmock/gmock.h>

#include "cgtseq/cgtseq.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

struct Example {
  std::string command;
  std::string output;
};

// In a console block, "$ " begins a command, and the lines up to the next are its output.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : split(page, '\n')) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_block) {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

// The time that --time reports differs from run to run.
std::string without_time(const std::string& output) {
  const std::size_t took = output.find(" took ");
  return took == std::string::npos
             ? output
             : output.substr(0, took) + output.substr(output.find(" s\n", took));
}

class Pages : public ::testing::TestWithParam<const char*> {};

TEST_P(Pages, ShowWhatTheirExamplesPrint) {
  const Shell shell;
  const std::vector<Example> examples = examples_in(read_file(project_path(GetParam())));
  ASSERT_FALSE(examples.empty());
  for (const auto& [command, output] : examples) {
    if (const std::string program = command.substr(0, command.find(' '));
        (program == "parallel" || program == "nauty-geng") && !shell.has(program)) {
      GTEST_SKIP() << "the rest needs " << program;
    }
    EXPECT_EQ(without_time(shell.run("exec 2>&1; " + command).out), without_time(output))
        << command;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Pages,
                         ::testing::Values("README.md", "docs/commands.md", "docs/bfiles.md",
                                           "docs/sequences.md", "docs/formulas.md", "docs/games.md",
                                           "docs/hackenbush.md", "docs/heaps.md",
                                           "docs/rulesets.md", "docs/winners.md", "docs/limits.md",
                                           "docs/submitting.md", "docs/new-games.md",
                                           "docs/tables.md", "docs/graphs.md"));

TEST(Docs, ShowTheRealExampleAndPicture) {
  const std::string source = read_file(project_path("docs/example/example.cpp"));
  std::string printed;
  std::string fence;
  std::string block;
  const std::string pages =
      read_file(project_path("docs/library.md")) + read_file(project_path("docs/new-games.md"));
  for (const std::string& line : split(pages, '\n')) {
    if (!line.starts_with("```")) {
      block += line + '\n';
      continue;
    }
    EXPECT_THAT(source, HasSubstr(fence == "```cpp" ? block : ""));
    printed += fence == "```text" ? block : "";
    fence = line;
    block.clear();
  }
  EXPECT_EQ(Shell().out("cgtseq_example"), printed);
  EXPECT_EQ(read_file(project_path("docs/example/output.txt")), printed);
  EXPECT_EQ(Shell().out("cgtseq decode 524353 --format svg"),
            read_file(project_path("docs/tree.svg")));
  EXPECT_EQ(Shell().out("cgtseq thermograph '{4||2|0}' 'domineering(2,2)'"),
            read_file(project_path("docs/thermograph.svg")));
  EXPECT_EQ(Shell().out("cgtseq hackenbush - --format svg <'" +
                        std::string(project_path("docs/hackenbush.txt")) + "'"),
            read_file(project_path("docs/hackenbush.svg")));
  EXPECT_EQ(
      Shell().out(
          "cgtseq value 'domineering(..#/.../#..)' 'clobber(xo./oxo) + *' 'snort(cycle(5),x....)' "
          "'chomp([4,2,1])' --format svg"),
      read_file(project_path("docs/boards.svg")));
}

TEST(Docs, ListEverySequenceAndOption) {
  const std::string table = read_file(project_path("docs/sequences.md"));
  for (const SequenceInfo& info : sequences(Family::trees)) {
    EXPECT_THAT(table, HasSubstr("| " + std::string(info.id) + " | `" + std::string(info.name)));
  }
  const std::string heaps = read_file(project_path("docs/heaps.md"));
  for (const SequenceInfo& info : sequences(Family::heaps)) {
    EXPECT_THAT(heaps, HasSubstr(std::string(info.id)));
  }
  for (const SequenceInfo& info : sequences(Family::games)) {
    EXPECT_THAT(table, HasSubstr(std::string(info.id)));
  }
  const std::string page = read_file(project_path("docs/commands.md"));
  for (const std::string& flag :
       split(Shell().out("cgtseq completion | grep -o -- '--[a-z][a-z-]*' | sort -u"), '\n')) {
    EXPECT_THAT(page, ::testing::ContainsRegex(flag + "[^a-z-]"));
  }
}

TEST(Help, EveryExampleRuns) {
  const Shell shell;
  const std::vector<std::string> examples = split(shell.out(R"(
    for command in $(cgtseq --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p'); do
      cgtseq "$command" --help | grep '^  cgtseq ' || exit
    done)"),
                                                  '\n');
  ASSERT_GT(examples.size(), 20);
  for (const std::string& example : examples) {
    // What follows a pipe or redirection is for the user's own terminal or home.
    const std::string command =
        example.substr(0, std::min(example.find(" | "), example.find(" > ")));
    EXPECT_EQ(shell.run(command).exit, 0) << command;
  }
  EXPECT_THAT(shell.out("cgtseq --version"),
              ::testing::ContainsRegex("kernel: (AVX|NEON|portable)"));
}

TEST(Help, ListsTheCallsOfEachLanguage) {
  const Shell shell;
  EXPECT_THAT(shell.out("cgtseq help formulas"), HasSubstr("Example: where(negation(n)==n)"));
  EXPECT_THAT(shell.out("cgtseq help games"), HasSubstr("Example: cool({4|0},1)"));
  EXPECT_EQ(shell.out("{ cgtseq help formulas; cgtseq help games; } | awk 'length > 100'"), "");
}

TEST(Help, NamesTheFactsOfAValue) {
  for (const char* command : {"cgtseq value -h", "cgtseq manual"}) {
    EXPECT_THAT(Shell().out(command), HasSubstr("temperature and atomic weight"));
  }
}

TEST(Help, TheManPageFormatsWithoutWarnings) {
  const Shell shell;
  if (!shell.has("groff")) {
    GTEST_SKIP() << "needs groff";
  }
  const Result result = shell.run("cgtseq manual | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, HasSubstr("--budget K"));
}

TEST(Help, CompletesCommandsOptionsAndSequences) {
  const auto completed = [](const std::string& words) {
    return Shell().out("source <(cgtseq completion); COMP_WORDS=(cgtseq " + words +
                       "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cgtseq; echo ${COMPREPLY[*]}");
  };
  EXPECT_EQ(completed("ha"), "hackenbush\n");
  EXPECT_EQ(completed("help ga"), "games\n");
  EXPECT_EQ(completed("value dom"), "domineering\n");
  EXPECT_EQ(completed("terms temp"), "temperature\n");
  EXPECT_EQ(completed("bfile ed"), "edges\n");
  EXPECT_EQ(completed("lint --fi"), "--fix\n");
  EXPECT_EQ(completed("decode --format s"), "svg\n");
}

}  // namespace
}  // namespace cgtseq::test
