#include "fuzz.hpp"

#include <gtest/gtest.h>

#include "cgtseq/integer.hpp"

namespace cgtseq::fuzz {
namespace {

TEST(FuzzHarness, LetsOnlyTheNamedStepRefuse) {
  const auto unreadable = [] { return parse_integer("2^"); };
  EXPECT_NO_THROW(run([&] { may_throw<Error>(unreadable); }));
  EXPECT_THROW(run([&] { may_throw<LimitError>(unreadable); }), InputError);
  EXPECT_THROW(run([&] { require(unreadable() == 2, "a number reads back"); }), InputError);
  EXPECT_THROW(run([] { require(parse_integer("3^3^3^3") != 0, "a number reads back"); }),
               LimitError);
}

}  // namespace
}  // namespace cgtseq::fuzz
