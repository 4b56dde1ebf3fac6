// Seeded formulas whose values cross the sizes at which a machine word overflows.
#pragma once

#include <string>
#include <vector>

#include "support/random.hpp"

namespace cgtseq::test {

/// Brackets are often left out, so that precedence is tested too. PARI/GP reads the same text.
inline std::string random_formula(Random& random, int depth, const std::string& variable = "n") {
  using Words = std::vector<std::string>;
  if (depth == 0) {
    return random.one_in(2)
               ? random.pick(Words{"n", variable})
               : random.pick(Words{"0", "1", "2", "3", "7", "64", "1000", "(-1)", "(-5)", "2^31",
                                   "2^32", "(2^63-1)", "2^63", "(-2^63)", "2^64", "3037000500"});
  }
  const auto part = [&] {
    return random_formula(random, static_cast<int>(random.below(static_cast<unsigned>(depth))),
                          variable);
  };
  const std::string a = part();
  const std::string b = part();
  switch (random.below(12)) {
    case 0:
      return random.pick(Words{"min(", "max(", "gcd(", "bitand(", "bitor(", "bitxor("}) + a + "," +
             b + ")";
    case 1:
      return random.pick(
                 Words{"abs(", "hammingweight(", "numerator(", "denominator(", "(-", "(!"}) +
             a + ")";
    case 2:
      return random.pick(Words{"edges(abs(", "leaves(abs("}) + a + "))";
    case 3:
      return "if(" + a + "," + b + "," + part() + ")";
    case 4:
      return "sum(k=" + random.pick(Words{"0,3", "n,n+2", "-2,n%5", "1,0"}) + "," +
             random_formula(random, depth - 1, "k") + ")";
    case 5:
      return "((" + a + ")^" + random.pick(Words{"0", "2", "3", "-1", "(n%4)"}) + ")";
    case 6:
      return "(" + a + random.pick(Words{"==", "!=", "<", "<=", ">", ">=", "&&", "||"}) + b + ")";
    case 7:
    case 8:
      return "(" + a + random.pick(Words{"+", "-", "*", "\\", "%"}) + b + ")";
    default:
      return a + random.pick(Words{"+", "-", "*", "/", "\\", "%"}) + b;
  }
}

}  // namespace cgtseq::test
