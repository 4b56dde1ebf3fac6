#include "cgtseq/game/codes.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/game/facts.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// *n has n(n+1) options in its distinct subtrees.
constexpr std::uint64_t largest_coded_nimber = 1024;

[[noreturn]] void refuse_code() {
  limits::refuse_as(
      "the code is too large to hold: the limits are *1024, and 2^23 options in all subtrees",
      "2^23");
}

}  // namespace

// The options of a word are the games below 32, which have only nine values between them. So many
// words have the same sets of values on each side, and that pair of sets is simplified only once.
GameId Codes::value_of_word(std::uint64_t n) {
  std::uint32_t sets = 0;
  for_each_bit(n, 0, [&](std::uint64_t position) {
    const std::uint32_t member = member_of_game_[position / 2];
    sets |= (member != 0 ? member : learn_member(position / 2)) << (position % 2);
  });
  if (const auto found = values_of_sets_.find(sets); found != values_of_sets_.end()) {
    return found->second;
  }
  std::array<std::vector<GameId>, 2> lists;
  for_each_bit(sets, 0, [&](std::uint64_t at) { lists[at % 2].push_back(early_values_[at / 2]); });
  const GameId value = engine_.make(lists[0], lists[1]);
  return values_of_sets_[sets] = value;
}

std::uint32_t Codes::learn_member(std::uint64_t game) {
  const GameId value = value_of_word(game);
  const auto place = std::ranges::find(early_values_, value) - early_values_.begin();
  if (place == std::ssize(early_values_)) {
    early_values_.push_back(value);
  }
  return member_of_game_[game] = 1U << (2 * place);
}

GameId Codes::value_of(const Integer& n) {
  if (n.is_word()) {
    return value_of_word(n.low_word());
  }
  engine_.meter().spend(option_count(n));
  descend();
  std::array<std::vector<GameId>, 2> lists;
  std::array<std::vector<bool>, 2> listed;  // a long code has few distinct values among its options
  for_each_option(n, [&](const Option& option) {
    const GameId value = value_of_option(option.game);
    std::vector<bool>& seen = listed[index_of(option.side)];
    seen.resize(std::max<std::size_t>(seen.size(), value + 1));
    if (!seen[value]) {
      seen[value] = true;
      lists[index_of(option.side)].push_back(value);
    }
  });
  return engine_.make(lists[0], lists[1]);
}

GameId Codes::value_of_option(const Integer& n) {
  if (is_small(n)) {
    return value_of(n);
  }
  if (const auto found = large_values_.find(n); found != large_values_.end()) {
    return found->second;
  }
  return large_values_[n] = value_of(n);
}

Integer Codes::code_of(GameId game) {
  if (const auto found = codes_.find(game); found != codes_.end()) {
    return found->second;
  }
  if (birthday(engine_, game) > limits::nesting) {
    limits::refuse_nesting();
  }
  if (engine_.remote_nimber(game) > largest_coded_nimber + 3) {
    refuse_code();
  }
  options_built_ = 0;
  return build_code(game);
}

const Integer& Codes::build_code(GameId game) {
  descend();
  if (const auto found = codes_.find(game); found != codes_.end()) {
    return found->second;
  }
  std::vector<Option> options;
  for (const Side side : both_sides) {
    for (const GameId option : engine_.options(game, side)) {
      options.push_back({build_code(option), side});
    }
  }
  options_built_ += options.size();
  if (options_built_ > limits::options) {
    refuse_code();
  }
  return codes_[game] = from_options(std::move(options));
}

}  // namespace cgtseq
