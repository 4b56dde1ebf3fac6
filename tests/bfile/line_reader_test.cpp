#include "cgtseq/bfile/read/line_reader.hpp"

#include <gmock/gmock.h>

#include "support/bfiles.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

// Reads the text twice, once parsing every line. Returns how many lines were taken as like another.
std::uint64_t expect_like_lines_parse_alike(std::string_view text) {
  LineReader fast(text);
  LineReader plain(text);
  std::uint64_t taken = 0;
  while (const Line* const model = fast.next()) {
    EXPECT_EQ(plain.next()->text, model->text);
    mpz_class wanted_index(model->kind == Line::Kind::data ? model->index.text() : "0", 10);
    taken += fast.take_like_lines([&](std::string_view index, std::string_view value) {
      const Line& line = *plain.next();
      ++wanted_index;
      EXPECT_EQ(
          std::tuple(line.kind, line.looseness, line.index.text(), line.value.text(), index),
          std::tuple(Line::Kind::data, model->looseness, index, value, wanted_index.get_str()));
      EXPECT_LE(line.text.size(), LineReader::longest_like_line);
    });
  }
  EXPECT_EQ(plain.next(), nullptr);
  return taken;
}

TEST(LikeLines, AreWhatTheParserReads) {
  Random random;
  const std::vector<std::string> shapes{
      "{0} {1}\n", "{0}\t{1}\r\n", "\"{0}\";\"{1}\"\n",        " {0}  {1} \n",
      "{0} {1}\r", "{0}: -{1}\n",  "{0}                {1}\n", "{0} {1:1>995}\n"};
  std::uint64_t taken = 0;
  for (int round = rounds(1500); round > 0 && !HasFailure(); --round) {
    const Integer first = (power(10, 2 + random.below(25)) * (1 + random.below(2))) - 20;
    std::string text =
        plain_bfile(random.one_in(2) ? "edges" : "swap-sides", first, 40, random.pick(shapes));
    for (std::uint64_t slips = random.below(4); slips > 0; --slips) {
      text[random.below(text.size())] = random.pick(std::string_view("019:-+ \t\r\n#\\"));
    }
    taken += expect_like_lines_parse_alike(text);
  }
  EXPECT_GT(taken, 20'000);
}

}  // namespace
}  // namespace cgtseq::test
