// Seeded formulas whose values cross the sizes at which a machine word overflows.
#pragma once

#include <string>
#include <vector>

#include "support/random.hpp"

namespace cgtseq::test {

/// What PARI/GP needs to read those formulas.
inline constexpr std::string_view gp_definitions = R"(
bits(n) = if(type(n) != "t_INT", error(), select(x -> x, Vecrev(binary(n)), 1));
edges(n) = my(b = bits(n)); sum(i = 1, #b, 1 + edges((b[i] - 1) \ 2));
leaves(n) = my(b = bits(n)); if(#b, sum(i = 1, #b, leaves((b[i] - 1) \ 2)), 1);
mex(v) = my(s = Set(v), m = 0); while(setsearch(s, m), m++); m;
)";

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
  const std::string small = random.pick(Words{"0", "1", "2", "5", "(-1)", "(n%7-3)", "63"});
  switch (random.below(17)) {
    case 12:
      return random.pick(Words{"floor(", "ceil(", "round(", "sign(", "sqrtint("}) + a + ")";
    case 13:
      return random.pick(Words{"logint(" + a + ",3)", "valuation(1+abs(" + a + "),6)",
                               "isprime((" + a + ")%2^70)", "fibonacci((" + a + ")%200-50)",
                               "((" + a + ")%25)!", "binomial(" + a + "," + small + ")"});
    case 14:
      return "(" + a + random.pick(Words{"<<", ">>"}) + small + "+" + b + ")";
    case 15:
      return random.pick(Words{"vecsum(", "vecmin(", "vecmax(", "mex(", "(#"}) + "[" +
             random_formula(random, depth - 1, "k") + " | k <- " +
             random.pick(Words{"[0..11]", "[n..n+9]", "[n,3,-2]"}) +
             random.pick(Words{"", ", k%3"}) + "])";
    case 16:
      return random.one_in(2) ? "([" + a + "," + b + "][1+n%2])"
                              : "prod(k=n,n+" + random.pick(Words{"2", "9"}) + "," +
                                    random_formula(random, 1, "k") + ")";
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
