// Each limit of docs/limits.md gives its message under a cap of 2 GiB, and streams need no more
// memory as they grow.
#include <gmock/gmock.h>

#include "support/long_work.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

constexpr std::string_view preamble = R"(ulimit -v 2097152
repeat() { yes "$1" 2>/dev/null | head -n "$2" 2>/dev/null | tr -d '\n' 2>/dev/null; }
)";

class Capped : public ::testing::Test, protected Shell {
 protected:
  void expect_limit(const std::string& script, const std::string& message) {
    expect_refusal(std::string(preamble) + script, message);
  }
};

TEST_F(Capped, Numbers) {
  expect_limit("cgtseq eval edges 3^3^3^3", "2^32 bits");
  expect_limit("cgtseq eval edges 2^2^100-1", "2^32 bits");
  expect_limit("cgtseq eval edges '2^2^100*(2^2^24-1)'", "too large");
  expect_limit("cgtseq eval edges '(2^2^100*(2^600-1))^2'", "2^18 pairs");
  expect_limit("cgtseq eval negation 2^2^30-1", "2^23");
  expect_limit("cgtseq eval negation 2^512 --as dec", "400000000 characters");
  expect_limit("cgtseq encode '*200'", "400000000 characters");
  expect_limit("truncate -s 1G big; cgtseq eval edges @big", "536870912 bytes");
  expect_limit("cgtseq eval negation --raw big", "536870912 bytes");
}

TEST_F(Capped, Nesting) {
  expect_limit("repeat '(' 1000000 | cgtseq eval edges -", "5000 levels");
  expect_limit("repeat '2^' 1000000 | cgtseq eval edges -", "5000 levels");
  expect_limit("repeat '{' 1000000 | cgtseq value -", "5000 levels");
  expect_limit("cgtseq encode 5001", "5000 levels");
  expect_limit("(echo '[{\"a\":'; repeat '[' 1000000) | cgtseq verify -", "not the JSON");
}

TEST_F(Capped, Games) {
  expect_limit("repeat '0+' 3000001 | cgtseq value -", "3000000 distinct terms");
  expect_limit("repeat '0000000000+' 6000000 | cgtseq value -", "60000000 characters");
  expect_limit("repeat 1 10000001 | cgtseq value -", "10000000 digits");
  expect_limit("cgtseq value 1:-4194305", "denominator");
  EXPECT_EQ(out("cgtseq compare 1:-4194304 0"), ">\n");
  expect_limit("cgtseq value '*2000000000000000000'", "2^60");
  expect_limit("cgtseq value '*2000000:1'", "*1048576");
  expect_limit("cgtseq encode '*2000'", "limit");
  expect_limit("cgtseq decode $(cgtseq encode 6)*0+2^2^23-1 --format braces",
               "50000000 characters");
}

TEST_F(Capped, TheBudgetOfASum) {
  expect_limit(
      R"(cgtseq value "$(for i in {1..30}; do printf "{$((3*i*i))|{$i|-$((2**i))*}}+"; done)0")",
      "--budget none");
}

TEST_F(Capped, TheMemoryOfTheBudget) {
  if (!has("/usr/bin/time")) {
    GTEST_SKIP() << "needs GNU time";
  }
  for (const std::string game : {"^[5000]+^<4999>", "*1000000+{1|0}+{2|*1000000}"}) {
    expect_limit("/usr/bin/time -q -f %M -o peak cgtseq value '" + game + "'", "budget");
    EXPECT_LT(std::stol(out("cat peak")) * 1024, 400'000'000) << game;
  }
}

TEST_F(Capped, WorkUsesOnlyTheCpusAllowed) {
  if (run("strace -o /dev/null true && taskset -c 0 true").exit != 0) {
    GTEST_SKIP() << "needs strace and taskset";
  }
  const std::string traced = "taskset -c 0 strace -o calls cgtseq bfile edges 3e7 ";
  const std::string count = " >/dev/null; grep -c ^clone calls || true";
  EXPECT_EQ(out(traced + count), "0\n");
  EXPECT_EQ(out(traced + "--threads 2" + count), "1\n");
}

TEST_F(Capped, Hackenbush) {
  expect_limit("repeat G 4000001 | cgtseq hackenbush -", "4000000");
  expect_limit(
      "(for i in {1..40000}; do echo $((i-1)) $i B; done; echo 0 40000 R) >ring\n"
      "cgtseq hackenbush @ring",
      "32768 vertices");
  write("jungle", hard_jungle(24) + "0 x R");
  expect_limit("cgtseq hackenbush @jungle --format value",
               "the outcome is R, but the value is missing");
}

TEST_F(Capped, SequencesAndPictures) {
  expect_limit("cgtseq eval A125991 1e10001", "10^10000");
  expect_limit("cgtseq eval A125999 2^2^24", "2^2^24");
  expect_limit("cgtseq eval A126000 1e30", "row 4708");
  expect_limit("cgtseq eval A125990 1e19", "beyond reach");
  expect_limit("cgtseq eval A126013 2^2^513", "beyond reach");
  expect_limit("cgtseq terms edges 0..2^64", "2^63");
  expect_limit("cgtseq plot edges 0..1e10", "10^9");
  expect_limit("cgtseq decode 2^2^20-1 --depth 3", "100000");
}

TEST_F(Capped, Files) {
  expect_limit("repeat 1111111111 100000000 | cgtseq verify - --sequence edges",
               "10000000 characters");
  expect_limit("repeat 1111111111 100000000 | cgtseq lint -", "10000000 characters");
  expect_limit("yes '%S 1,2,3' 2>/dev/null | cgtseq verify -", "20000000 bytes");
}

TEST_F(Capped, StreamsFitIn64Megabytes) {
  EXPECT_THAT(out("ulimit -d 65536; cgtseq bfile edges 0..3e7 --threads 2 | "
                  "cgtseq verify - --sequence edges --threads 2"),
              ::testing::HasSubstr("30000001 terms match"));
  EXPECT_EQ(out("ulimit -d 65536; head -c 300M /dev/zero | cgtseq eval leaves --raw - --threads 2"),
            "1\n");
}

}  // namespace
}  // namespace cgtseq::test
