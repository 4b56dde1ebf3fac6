#include "cgtseq/integer/radix.hpp"

#include <gtest/gtest.h>

#include "cgtseq/context.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

TEST(LongDecimals, AgreeWithGmpOnTwoThreads) {
  const Request request({.threads = 2});
  Random random;
  for (const std::size_t length : {99'999U, 300'000U, 700'001U}) {
    std::string mixed = mpz_class(random.dense(length * 4) | 1).get_str().substr(0, length);
    mixed.replace(length * 2 / 5, length / 5, length / 5, '0');
    for (const std::string& digits :
         {mixed, std::string(length, '9'), "1" + std::string(length, '0')}) {
      const Integer n{mpz_class(digits)};
      EXPECT_TRUE(from_digits(digits) == n) << length;
      EXPECT_TRUE(digits_of(n, 10) == digits) << length;
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
