#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "support/expect.hpp"
#include "support/plain_codes.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

std::string plain_powers(const mpz_class& n) {
  std::string text = n.get_ui() != 0 || n == 0 ? "+" + std::to_string(n.get_ui()) : "";
  for (const std::uint64_t i : plain::set_bits(n)) {
    text.insert(0, i < 64 ? "" : "+2^" + std::to_string(i));
  }
  return text.substr(1);
}

TEST(ReadNumber, TakesEverySpelling) {
  for (const char* text :
       {"512", "0512", "0x200", "0b1000000000", "2^3^2", "2**9", " 2 * (250 + 6) ", "5.12e2",
        "12-100+6e2", "(-2)^2*128", "-2^2+516", "51\\\n2"}) {
    EXPECT_EQ(parse_integer(text), 512) << text;
  }
  EXPECT_EQ(parse_integer("18446744073709551616"), power_of_two(64));
  EXPECT_EQ(parse_integer("5\\\r\n 1\\\r\n2\n"), 512);
}

TEST(ReadNumber, PointsAtTheFault) {
  EXPECT_REFUSED(parse_integer(""), InputError, "column 1");
  EXPECT_REFUSED(parse_integer("12x"), InputError, "column 3");
  EXPECT_REFUSED(parse_integer("1 2"), InputError, "column 3");
  EXPECT_REFUSED(parse_integer("(1+2"), InputError, "column 5");
  EXPECT_REFUSED(parse_integer("1+\n*"), InputError, "line 2, column 1");
  EXPECT_REFUSED(parse_integer("1.5"), InputError, "not an integer");
  EXPECT_REFUSED(parse_integer("2^-1"), InputError, "negative exponent");
  EXPECT_REFUSED(parse_integer("1-2"), InputError, "negative");
}

TEST(ReadNumber, BoundsTheNesting) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + '7' + std::string(depth, ')');
  };
  EXPECT_EQ(parse_integer(nested(5000)), 7);
  EXPECT_REFUSED(parse_integer(nested(1'000'000)), LimitError, "5000 levels");
}

TEST(PrintNumber, AgreesWithGmpAndThePlainPowersForm) {
  Random random;
  for (int round = rounds(1000); round > 0 && !HasFailure(); --round) {
    const mpz_class n = random.number(5000);
    EXPECT_EQ(to_string(n), n.get_str());
    EXPECT_EQ(to_string(n, Form::hex), "0x" + n.get_str(16));
    EXPECT_EQ(to_string(n, Form::powers), plain_powers(n));
    for (const Form form : {Form::decimal, Form::hex, Form::powers}) {
      const std::string text = to_string(n, form);
      EXPECT_EQ(parse_integer(text), Integer(n));
      EXPECT_EQ(to_string_within(n, form, text.size()), text);
      EXPECT_EQ(to_string_within(n, form, text.size() - 1), std::nullopt);
    }
  }
}

TEST(PrintNumber, TowersReadBack) {
  Random random;
  for (int round = rounds(500); round > 0 && !HasFailure(); --round) {
    const Integer n = random.tree(8);
    EXPECT_EQ(parse_integer(to_string(n, Form::powers)), n);
  }
  for (const char* text : {"2^8259+2^516+5", "2^(2^(2^66+1))"}) {
    EXPECT_EQ(to_string(parse_integer(text), Form::powers), text);
  }
}

TEST(PrintNumber, LeavesDecimalOnlyPastAMillionBitsAndWhenShorter) {
  EXPECT_EQ(to_string(power_of_two(999'999)).size(), 301'030);
  EXPECT_EQ(to_string(power_of_two(1'000'000)), "2^1000000");
  EXPECT_EQ(to_string(power_of_two(1'000'010) - 1).size(), 301'034);
  EXPECT_REFUSED(to_string(parse_integer("2^2^100"), Form::decimal), LimitError, "too long");
}

}  // namespace
}  // namespace cgtseq::test
