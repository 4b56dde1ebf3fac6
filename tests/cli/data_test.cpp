#include <gmock/gmock.h>

#include "cgtseq/bfile.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

TEST(Data, EveryPublishedTermMatches) {
  EXPECT_EQ(Shell().out("cgtseq verify data/oeis | grep -c 'terms match$'"), "48\n");
}

TEST(Data, ThePublishedBfilesAreRegeneratedByteForByte) {
  // One of them ends in blank lines, which cgtseq never writes.
  const std::string script = R"sh(
    for file in data/oeis/bfiles/b*; do
      name=${file##*/}
      (cgtseq bfile "${name:1:6}" "$(grep -c . "$file")"; grep '^$' "$file") >"$name"
    done
    sha256sum --check data/oeis/bfiles/SHA256SUMS | grep -c OK)sh";
  EXPECT_EQ(Shell().out(script), "8\n");
}

TEST(Data, TheGeneratedBfilesAreFresh) {
  for (const SequenceInfo& info : sequences()) {
    std::string text;
    write_bfile(Sequence(info.id), [&](std::string_view lines) { text += lines; });
    const std::string name = "data/generated/b" + std::string(info.id.substr(1)) + ".txt";
    EXPECT_TRUE(read_file(project_path(name)) == text)
        << name << " is stale: run scripts/regenerate";
  }
  EXPECT_EQ(Shell().out("cgtseq verify data/generated | wc -l"), "40\n");
}

}  // namespace
}  // namespace cgtseq::test
