// The rules of docs/architecture.md, and what the shared library shows of itself.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// Innermost first, each with its public headers.
std::ptrdiff_t layer_of(const std::string& path) {
  const std::vector<std::string> layers{" base error context input output ",
                                        " code integer ",
                                        " count ",
                                        " heap heaps ",
                                        " game games ",
                                        " hackenbush ",
                                        " ruleset ",
                                        " sequence formula cgtseq ",
                                        " expression ",
                                        " bfile ",
                                        " draw "};
  const std::string word = ' ' + path.substr(0, path.find_first_of("/.")) + ' ';
  const auto found = std::ranges::find_if(
      layers, [&](const std::string& layer) { return layer.find(word) != std::string::npos; });
  EXPECT_NE(found, layers.end()) << path;
  return found - layers.begin();
}

TEST(Layers, IncludeNoOuterOneAndNameNoFlag) {
  const Shell shell;
  const std::string there = "cd '" + project_path("src/cgtseq").string() + "' && ";
  const std::vector<std::string> includes = split(
      shell.out(there + R"(grep -r '^#include "cgtseq/' * | sed 's/#include "cgtseq.//')"), '\n');
  ASSERT_GT(includes.size(), 200);
  for (const std::string& line : includes) {
    EXPECT_GE(layer_of(line), layer_of(line.substr(line.find(':') + 1))) << line;
  }
  // grep exits 1 if nothing matches, and 2 if it fails.
  const Result flags = shell.run(
      there + "grep -rE --include='*pp' '(\"|// )(.* )?--[a-z]{2}|`cgtseq [a-z]+ .*\"' .");
  EXPECT_EQ(flags.exit, 1) << flags.out << flags.err;
}

TEST(SharedLibrary, HasASonameAndOnlyPublicSymbols) {
  const Shell shell;
  EXPECT_THAT(shell.out("readelf -d '" CGTSEQ_SHARED_LIBRARY "'"), HasSubstr("[libcgtseq.so.2]"));
  // The bindings have the same objects, and musl cannot load a module that needs static TLS.
  EXPECT_THAT(shell.out("readelf -d '" CGTSEQ_SHARED_LIBRARY "'"), Not(HasSubstr("STATIC_TLS")));
  std::string headers;
  for (const auto& file : std::filesystem::directory_iterator(project_path("src/cgtseq"))) {
    headers += file.path().extension() == ".hpp" ? read_file(file) : "";
  }
  const std::string symbols = shell.out("nm -DC --defined-only '" CGTSEQ_SHARED_LIBRARY "'");
  EXPECT_THAT(symbols, HasSubstr("typeinfo for cgtseq::BudgetError"));
  for (const char* internal : {"State::", "cgtseq::Engine", "GamesCall", "Graph::", "Cursor::"}) {
    EXPECT_THAT(symbols, Not(HasSubstr(internal)));
  }
  for (const std::string& line : split(symbols, '\n')) {
    const std::string name = line.substr(0, line.find_first_of("(["));
    ASSERT_THAT(name, HasSubstr("cgtseq::"));
    EXPECT_NE(headers.find(name.substr(name.rfind(':') + 1)), std::string::npos) << line;
  }
}

}  // namespace
}  // namespace cgtseq::test
