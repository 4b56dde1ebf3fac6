// The rules of docs/architecture.md, and what the shared library shows of itself.
#include <gmock/gmock.h>

#include <map>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The layers, innermost first. Each lists its folders, and the headers at the top that it declares.
const std::vector<std::string> layers{
    " text runtime files error context journal output ",
    " integer ",
    " tree ",
    " game ",
    " notation ",
    " search ",
    " rulesets ",
    " sums ",
    " sequence ",
    " lines ",
    " formula ",
    (" api cgtseq games hackenbush heaps input integer.hpp reports ruleset starters stored "
     "sums.hpp tables "),
    " bfile ",
    " draw tabletop "};

// Takes a path within src/cgtseq, or the name of a unit such as tree_kernel.
std::ptrdiff_t layer_of(const std::string& path) {
  const bool has_twin = path.starts_with("integer.hpp") || path.starts_with("sums.hpp");
  const std::string name = path.substr(0, path.find_first_of(has_twin ? ":\"" : "/._"));
  const auto found = std::ranges::find_if(layers, [&](const std::string& layer) {
    return layer.find(' ' + name + ' ') != std::string::npos;
  });
  EXPECT_NE(found, layers.end()) << path;
  return found - layers.begin();
}

// The text of each layer's headers, without the comments.
std::vector<std::string> declarations_by_layer() {
  const std::filesystem::path root = project_path("src/cgtseq");
  std::vector<std::string> text(layers.size());
  for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
    if (file.path().extension() == ".hpp") {
      std::string& own =
          text.at(static_cast<std::size_t>(layer_of(file.path().lexically_relative(root))));
      for (const std::string& line : split(read_file(file), '\n')) {
        own += ' ' + line.substr(0, line.find("//"));
      }
    }
  }
  return text;
}

struct Symbol {
  std::ptrdiff_t layer;
  char kind;  // T for a function that the object defines, and U for a symbol that it needs.
  std::string name;
};

std::vector<Symbol> symbols_of_library() {
  std::vector<Symbol> symbols;
  for (const std::string& object : split(CGTSEQ_OBJECTS, '|')) {
    std::string path = object.substr(object.find(".dir/") + 5);
    if (path.find("formatted") != std::string::npos || path.find("pch") != std::string::npos) {
      continue;
    }
    for (const std::string prefix : {"./", "units/"}) {
      path.erase(0, path.starts_with(prefix) ? prefix.size() : 0);
    }
    for (const std::string& line : split(Shell().out("nm -gC '" + object + "'"), '\n')) {
      if (line.compare(19, 8, "cgtseq::") == 0) {
        symbols.push_back({layer_of(path), line[17], line.substr(19)});
      }
    }
  }
  return symbols;
}

// Whether the headers declare a function, or the class of which it is a member.
bool declares(const std::string& headers, const std::string& symbol) {
  std::string name = symbol.substr(0, symbol.find_first_of("([<"));
  for (const std::string prefix : {"cgtseq::", "detail::", "limits::"}) {
    name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
  }
  const std::size_t colons = name.find("::");
  if (colons == std::string::npos) {
    return headers.find(' ' + name + (name.starts_with("operator") ? "" : "(")) !=
           std::string::npos;
  }
  name.resize(colons);
  return headers.find(name + " {") != std::string::npos ||
         headers.find(name + " : ") != std::string::npos ||
         headers.find(name + " final") != std::string::npos;
}

TEST(Layers, DefineTheFunctionsThatTheyDeclareAndCallNoOuterOne) {
  const std::vector<Symbol> symbols = symbols_of_library();
  const std::vector<std::string> headers = declarations_by_layer();
  std::map<std::string, std::ptrdiff_t> defined_in;
  for (const auto& [layer, kind, name] : symbols) {
    if (kind == 'T' || kind == 'D' || kind == 'R' || kind == 'B') {
      defined_in[name] = layer;
    }
    // Only the search itself knows its table, and Highway names each kernel after its target.
    if (kind == 'T' && !name.starts_with("cgtseq::SearchTable::") &&
        !name.starts_with("cgtseq::N_")) {
      EXPECT_TRUE(declares(headers.at(static_cast<std::size_t>(layer)), name)) << name;
    }
  }
  ASSERT_GT(defined_in.size(), 500);
  for (const auto& [layer, kind, name] : symbols) {
    if (kind == 'U' && defined_in.contains(name)) {
      EXPECT_GE(layer, defined_in[name]) << name;
    }
  }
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
  EXPECT_THAT(shell.out("readelf -d '" CGTSEQ_SHARED_LIBRARY "'"), HasSubstr("[libcgtseq.so.3]"));
  // The bindings have the same objects, and musl cannot load a module that needs static TLS.
  EXPECT_THAT(shell.out("readelf -d '" CGTSEQ_SHARED_LIBRARY "'"), Not(HasSubstr("STATIC_TLS")));
  std::string headers;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(CGTSEQ_PROGRAM_DIR "/include")) {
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
