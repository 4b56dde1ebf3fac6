#include "cgtseq/search/winners/statements.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t largest_in_form = 1 << 30;

// Takes the prefix and a count, if the prefix is there. A bad count spoils the rest of the text.
std::uint64_t take_count_after(std::string_view prefix, std::string_view& text, bool& is_sound) {
  if (!consume(text, prefix)) {
    return 0;
  }
  const std::optional<std::uint64_t> count = take_count(text);
  is_sound = is_sound && count && *count <= largest_in_form;
  return count.value_or(0);
}

GameId take_simple_form(Engine& engine, std::string_view& text) {
  bool is_sound = true;
  const long sign = consume(text, "-") ? -1 : 1;
  const auto numerator = static_cast<long>(take_count_after("", text, is_sound));
  const std::uint64_t denominator =
      std::max<std::uint64_t>(take_count_after("/", text, is_sound), 1);
  const auto ups = static_cast<std::int64_t>(take_count_after("+^", text, is_sound));
  const auto downs = static_cast<std::int64_t>(take_count_after("+v", text, is_sound));
  const std::uint64_t nimber = take_count_after("+*", text, is_sound);
  if (!is_sound || !std::has_single_bit(denominator)) {
    return no_game;
  }
  return engine.simple(
      {engine.number(Dyadic(sign * numerator, lowest_bit(denominator))), ups - downs, nimber});
}

bool append_simple_form(Engine& engine, GameId game, std::string& text) {
  const auto [number, ups, nimber] = engine.parts(game);
  const Dyadic& value = engine.value(number);
  if (mpz_sizeinbase(value.numerator().get_mpz_t(), 2) > 30 || value.exponent() > 30 ||
      std::max(static_cast<std::uint64_t>(std::abs(ups)), nimber) > largest_in_form) {
    return false;
  }
  const auto append = [&text](std::string_view prefix, std::uint64_t count) {
    if (count != 0) {
      text.append(prefix).append(std::to_string(count));
    }
  };
  text += std::to_string(value.numerator().get_si());
  append("/", value.is_integer() ? 0 : bit(value.exponent()));
  append(ups > 0 ? "+^" : "+v", static_cast<std::uint64_t>(std::abs(ups)));
  append("+*", nimber);
  return true;
}

}  // namespace

std::string_view take_word(std::string_view& text) {
  std::size_t end = 0;
  for (bool is_quoted = false; end < text.size() && (is_quoted || text[end] != ' '); ++end) {
    is_quoted = is_quoted != (text[end] == '"');
  }
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return word;
}

bool append_form(Engine& engine, GameId game, std::string& text, std::size_t most) {
  if (engine.is_simple(game)) {
    return append_simple_form(engine, game, text) && text.size() <= most;
  }
  descend();
  for (const Side side : both_sides) {
    text += side == Side::left ? '{' : '|';
    std::string_view comma;
    for (const GameId option : engine.options(game, side)) {
      text += std::exchange(comma, ",");
      if (!append_form(engine, option, text, most)) {
        return false;
      }
    }
  }
  text += '}';
  return true;
}

// A game that is not a number has options on both sides.
GameId take_form(Engine& engine, std::string_view& text) {
  if (!consume(text, "{")) {
    return take_simple_form(engine, text);
  }
  descend();
  std::array<std::vector<GameId>, 2> sides;
  for (const Side side : both_sides) {
    std::vector<GameId>& options = sides[index_of(side)];
    do {
      options.push_back(take_form(engine, text));
    } while (options.back() != no_game && consume(text, ","));
    if (options.back() == no_game || !consume(text, side == Side::left ? "|" : "}")) {
      return no_game;
    }
  }
  return engine.make(sides[0], sides[1]);
}

}  // namespace cgtseq
