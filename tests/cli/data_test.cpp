#include <gmock/gmock.h>

#include "cgtseq/bfile.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

TEST(Data, EveryPublishedTermMatches) {
  EXPECT_EQ(Shell().out("cgtseq verify data/oeis/{bfiles,terms} | grep -c 'terms match$'"), "48\n");
  EXPECT_EQ(
      Shell().out("cgtseq verify $(ls data/oeis/heaps/terms/* | grep -v -e 019307 -e 355556) | "
                  "grep -c 'terms match$'"),
      "155\n");
}

TEST(Long, ThePublishedLeastHeapsMatch) {
  EXPECT_EQ(Shell().out("cgtseq verify data/oeis/heaps/terms/b{019307,355556}.txt | "
                        "grep -c 'terms match$'"),
            "2\n");
}

TEST(Data, ThePublishedBfilesOfHeapGamesHaveTheirHashes) {
  const std::string script = R"sh(
    tail -n +2 data/oeis/heaps/bfiles.tsv | while read -r entry last hash; do
      cgtseq bfile "$entry" "..$last" >"$entry"
      echo "$hash  $entry"
    done | sha256sum --check | grep -c OK)sh";
  EXPECT_EQ(Shell().out(script), "97\n");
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
  for (const SequenceInfo& info : sequences(Family::trees)) {
    std::string text;
    write_bfile(Sequence(info.id), [&](std::string_view lines) { text += lines; });
    const std::string name = "data/generated/b" + std::string(info.id.substr(1)) + ".txt";
    EXPECT_TRUE(read_file(project_path(name)) == text)
        << name << " is stale: run scripts/regenerate";
  }
  EXPECT_EQ(
      Shell().out("cgtseq list --family trees | sed 's,^A\\([0-9]*\\).*,data/generated/b\\1.txt,' "
                  "| xargs cgtseq verify | wc -l"),
      "40\n");
}

TEST(Long, TheNewTermsOfNodeKaylesAreFresh) {
  EXPECT_EQ(Shell().out("cgtseq bfile A316632 1..42"),
            read_file(project_path("data/generated/b316632.txt")));
}

}  // namespace
}  // namespace cgtseq::test
