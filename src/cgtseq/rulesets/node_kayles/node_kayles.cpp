// Finds the nim-values of Node-Kayles on three rows. A strip is a connected piece of the grid.
//
// A strip has the nim-value v if and only if every smaller value is that of an option, and v is
// not. So one option of value v proves that the strip has another value, and nothing more need be
// known about it.
//
// The search therefore asks "is the value v?", and it stores the answer "no" as well as each value
// that it finds. An option of several parts has the value v if and only if its longest part has v
// XOR the values of the rest. Those are short, and are valued in full.
//
// Options are tried from the cheapest. A move near the centre halves the strip, so most questions
// are answered without looking at a long one. A full mex would value every follower, and their
// number grows 1.84 times with each column.
//
// This is quick while the values are below 8, because short parts have those values. Each further
// column then takes only about a quarter more work. Only long parts can prove a larger value. That
// is why the grid of 43 columns, whose value is at least 10, is far harder than that of 42.
#include "cgtseq/rulesets/node_kayles/node_kayles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

// A guess at the work on a strip, 2^length. Trials chose it, and the factor below.
float cost_of(unsigned length) { return std::bit_cast<float>((127 + length) << 23); }

// An option that is this many times cheaper than its strip is asked for the wanted value at once.
constexpr float cheap = 10;

}  // namespace

unsigned NodeKayles::nim_value(std::uint64_t length) {
  if (length > Strip::longest) {
    limits::refuse("the grid is too long", Strip::longest, "columns");
  }
  while (length >= values_.size()) {
    moves_.clear();
    const auto grid = Strip::whole(static_cast<unsigned>(values_.size()));
    values_.push_back(settle(grid, any_value).value());
  }
  return values_[length];
}

// Searches until the strip's facts tell whether its value is the one asked.
NimFacts NodeKayles::settle(const Strip& strip, unsigned asked) {
  const std::uint64_t key = strip.key();
  NimFacts facts = table_.find(key);
  if (!facts.settle(asked)) {
    facts = search(strip, asked, facts.excluded());
    table_.set(key, facts);
  }
  return facts;
}

// `excluded` has a bit for each value that some option is known to have.
NimFacts NodeKayles::search(const Strip& strip, unsigned asked, std::uint64_t excluded) {
  descend();
  const std::size_t first = moves_.size();
  excluded |= survey(strip);
  const std::size_t count = moves_.size() - first;
  const auto is_answered = [&] { return (excluded & bit(asked)) != 0; };
  if (!is_answered()) {
    std::ranges::sort(std::span(moves_).subspan(first), {}, &Move::cost);
  }
  std::array<std::uint16_t, 64> tried{};  // how many options are known not to have each value
  NimFacts facts = NimFacts::none_of(excluded);
  while (!is_answered()) {
    const unsigned least = lowest_bit(~excluded);
    if (least >= 32) {
      limits::refuse_as("a nim-value is too large: the limit is 31", "31");
    }
    if (tried[least] == count) {
      facts = NimFacts::exactly(least);
      break;
    }
    const bool is_worth_a_try = asked != any_value && tried[asked] < count &&
                                moves_[first + tried[asked]].cost * cheap < cost_of(strip.length);
    const unsigned value = is_worth_a_try ? asked : least;
    excluded |= try_move(strip, moves_[first + tried[value]++], value);
    facts = NimFacts::none_of(excluded);
  }
  moves_.resize(first);
  return facts;
}

// Gives the values of the options that are known, as bits, and lists the other moves.
std::uint64_t NodeKayles::survey(const Strip& strip) {
  struct StripOption {
    std::array<std::uint64_t, 4> keys;
    std::uint8_t count;
    std::uint8_t value;
    std::uint8_t row;
    std::uint8_t column;
  };
  // All the keys are found first, so that their slots come from memory together.
  std::array<StripOption, std::size_t{3} * Strip::longest> options;
  std::size_t count = 0;
  for (std::uint8_t row = 0; row < 3; ++row) {
    for (std::uint64_t vertices = strip.rows()[row]; vertices != 0; vertices &= vertices - 1) {
      const unsigned column = lowest_bit(vertices);
      const Remains remains(strip, row, column);
      StripOption& option = options[count++];
      option.count = static_cast<std::uint8_t>(remains.count);
      option.value = static_cast<std::uint8_t>(remains.lone_vertices_parity);
      option.row = row;
      option.column = static_cast<std::uint8_t>(column);
      for (unsigned i = 0; i < remains.count; ++i) {
        option.keys[i] = remains.strips[i].key();
        table_.prefetch(option.keys[i]);
      }
    }
  }
  meter_.spend(4 * count);
  std::uint64_t values = 0;
  for (const StripOption& option : std::span(options).first(count)) {
    unsigned value = option.value;
    float cost = 0;
    for (const std::uint64_t key : std::span(option.keys).first(option.count)) {
      if (const NimFacts facts = table_.find(key); facts.is_known()) {
        value ^= facts.value();
      } else {
        cost += cost_of(width_in_bits(key) - 6);
      }
    }
    if (cost == 0) {
      values |= bit(value);
    } else {
      moves_.push_back({cost, option.row, option.column});
    }
  }
  return values;
}

// Finds whether the move leaves the value asked. Gives the bit of its value, if that becomes known.
std::uint64_t NodeKayles::try_move(const Strip& strip, Move move, unsigned asked) {
  const Remains remains(strip, move.row, move.column);
  unsigned value = remains.lone_vertices_parity;
  const Strip* longest = nullptr;  // of those whose values are not known
  for (const Strip& part : std::span(remains.strips).first(remains.count)) {
    const Strip* valued = &part;
    if (!table_.find(part.key()).is_known() &&
        (longest == nullptr || longest->length < part.length)) {
      std::swap(valued, longest);
    }
    value ^= valued != nullptr ? settle(*valued, any_value).value() : 0;
  }
  if (longest == nullptr) {
    return bit(value);
  }
  const NimFacts facts = settle(*longest, asked ^ value);
  return facts.is_known() ? bit(value ^ facts.value()) : 0;
}

}  // namespace cgtseq
