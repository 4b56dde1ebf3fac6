#include <pthread.h>

#include <functional>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/games.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

void run_on_stack(std::size_t bytes, std::function<void()> work) {
  pthread_attr_t attributes;
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, bytes);
  pthread_t thread{};
  const auto start = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  ASSERT_EQ(::pthread_create(&thread, &attributes, start, &work), 0);
  ::pthread_join(thread, nullptr);
  ::pthread_attr_destroy(&attributes);
}

std::string repeated(std::string_view piece, int times) {
  std::string text;
  while (times-- > 0) {
    text += piece;
  }
  return text;
}

Integer tower(int height, std::uint64_t foot) {
  Integer code = foot;
  while (height-- > 0) {
    code = from_options({{code, Side::left}, {0, Side::right}});
  }
  return code;
}

std::string facts_of(const std::string& text) {
  Games games;
  const Game game = games.parse(text);
  return games.to_string(game) + games.temperature(game).get_str() +
         games.birthday(game).get_str() + games.to_string(games.negative(game));
}

// Each goes down nearly as far as the limit of nesting allows.
std::vector<std::function<std::string()>> deep_requests() {
  std::vector<std::function<std::string()>> requests{
      [] { return to_string(parse_integer(repeated("(", 5000) + "7" + repeated(")", 5000))); },
      [] { return to_string(parse_integer(to_string(tower(4990, 0))), Form::powers); },
      [] { return to_string(edges(negation(tower(4990, 1)))); },
      [] { return std::to_string(tower(4990, 1) < tower(4990, 2) ? 1 : 0); },
      [] { return to_string(leaves(tower(4990, 0) + tower(4990, 0))); },
      [] { return to_string(Sequence("grundy-value").signed_term(tower(300, 0)).magnitude()); },
      [] { return to_string(Sequence("left-wins-first").signed_term(tower(4990, 0)).magnitude()); },
      [] { return to_string(Sequence("least-code").signed_term(tower(4990, 0)).magnitude()); }};
  for (const std::string& game : {std::string("^<4000>"), "v<4990>+^" + std::string(),
                                  repeated("(", 5000) + "1" + repeated(")", 5000),
                                  repeated("{1|", 4990) + "-1" + repeated("}", 4990)}) {
    requests.emplace_back([game] { return facts_of(game); });
  }
  return requests;
}

TEST(Stack, ASmallOneGivesTheAnswerOrARefusal) {
  int refusals = 0;
  for (const auto& request : deep_requests()) {
    const std::string answer = request();
    run_on_stack(std::size_t{512} << 10, [&] {
      try {
        EXPECT_TRUE(request() == answer);
      } catch (const LimitError& error) {
        EXPECT_EQ(error.finding().cause, Cause::too_deep);
        EXPECT_THAT(error.what(), ::testing::HasSubstr("this thread's stack"));
        ++refusals;
      }
    });
  }
  EXPECT_GT(refusals, 3);
}

TEST(Stack, AnObjectThatRanOutOfItServesOnALargerOne) {
  Games games;
  const Game deep = games.parse("^<4000>");
  run_on_stack(std::size_t{256} << 10, [&] {
    EXPECT_REFUSED(games.negative(deep), LimitError, "nested too deeply");
    EXPECT_EQ(games.to_string(games.parse("{0|^}")), "^^*");
  });
  EXPECT_EQ(games.to_string(games.negative(deep)), "v<4000>");
}

}  // namespace
}  // namespace cgtseq::test
