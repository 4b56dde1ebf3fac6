// Finds nim-values by asking "is it v?", as Lemoine and Viennot do.
//
// A part has the nim-value v if and only if every smaller value is that of an option, and v is not.
// So one option of value v proves that the part has another value, and nothing more need be known
// about it. The search stores each such "no", as well as each value that it finds.
//
// An option of several parts has the value v if and only if its largest part has v XOR the values
// of the rest. Those are smaller, and are valued in full.
//
// Options are tried from the cheapest. A move that halves a part is cheap, so most questions are
// answered without looking at a large part. A full mex would value every follower.
#include "cgtseq/search/winners/nim_walker.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "cgtseq/search/winners/statements.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

// Fact v says that the nim-value is not v. The last says that it is below `past_values`, and is set
// only together with all the facts but one.
constexpr unsigned past_values = fact_bits - 1;
constexpr Facts is_exact = Facts{1} << past_values;

constexpr Facts is_not(std::uint64_t value) { return value < past_values ? Facts{1} << value : 0; }
constexpr Facts exactly(unsigned value) { return ((2 * is_exact) - 1) ^ is_not(value); }
constexpr unsigned least_possible(Facts facts) { return lowest_bit(std::uint64_t{~facts}); }

bool is_open(const Part& part) { return part.kind != Part::Kind::value; }
void fix_value(Part& part, std::uint64_t value) {
  part.kind = Part::Kind::value;
  part.key.low = value;
}

// About 2^size, which a float's own layout gives.
float cost_of(float size) {
  return std::bit_cast<float>(
      static_cast<std::int32_t>((std::clamp(size, 0.F, 120.F) + 127) * 0x1p23F));
}

float masked(float number, std::uint64_t mask) {
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(number) &
                              static_cast<std::uint32_t>(mask));
}

// A part that has been searched before counts as smaller by this much, since many of its options
// are in the table.
constexpr float head_start = 2.5;

// There are two ways to show that a value is not v: find an option of value v, or find that the
// value is smaller. An option is tried for v if it is this many times cheaper than its part. The
// factor doubles for each smaller value that is still possible, since high values are rare and dear
// to prove.
constexpr float cheap = 10;

}  // namespace

std::uint64_t NimWalker::answer() {
  move_count_ = 0;
  push_starts();
  return try_sum(0, parts().size(), asked_, false);
}

// Searches until the facts tell whether the part's value is the one asked.
Facts NimWalker::settle(std::size_t index, Facts known, std::uint64_t asked) {
  const Facts wanted = is_exact | is_not(asked);
  if ((known & wanted) != 0) {
    return known;
  }
  return visit(
      parts()[index].key, wanted,
      [&] {
        const std::size_t first_move = move_count_;
        const Facts facts = search(
            index, known, static_cast<unsigned>(std::min<std::uint64_t>(asked, past_values)));
        move_count_ = first_move;
        return facts;
      },
      [&](Facts facts, std::string& text, std::size_t /*most*/) {
        return state(index, facts, text);
      });
}

// A statement is "PART is *3", or "PART is not *0 *2".
bool NimWalker::state(std::size_t index, Facts facts, std::string& text) {
  const bool is_written = write_part(index, text);
  const bool has_value = (facts & is_exact) != 0;
  text += has_value ? " is" : " is not";
  for_each_bit(has_value ? is_not(least_possible(facts)) : facts, 0,
               [&](std::uint64_t value) { text.append(" *").append(std::to_string(value)); });
  return is_written;
}

Walker::Lesson NimWalker::lesson_in(std::string_view statement) {
  if (!push_written(take_word(statement)) || parts().size() != 1 || !is_open(parts()[0]) ||
      !consume(statement, "is")) {
    return {};
  }
  const bool has_value = !consume(statement, " not");
  Facts facts = 0;
  while (consume(statement, " *")) {
    facts |= is_not(take_count(statement).value_or(past_values));
  }
  if (!statement.empty() || (has_value && !std::has_single_bit(facts))) {
    return {};
  }
  return {parts()[0].key, has_value ? exactly(lowest_bit(std::uint64_t{facts})) : facts};
}

Facts NimWalker::search(std::size_t index, Facts excluded, unsigned asked) {
  const std::size_t first_part = parts().size();
  const std::size_t first = move_count_;
  push_options(index, Side::left);
  excluded |= survey(first_part);
  if (move_count_ == first && least_possible(excluded) != past_values) {
    return exactly(least_possible(excluded));
  }
  if ((excluded & is_not(asked)) != 0) {
    return excluded;
  }
  std::ranges::sort(
      std::span(moves_).subspan(first, move_count_ - first), {}, [](const Move& move) {
        return (std::uint64_t{std::bit_cast<std::uint32_t>(move.cost)} << 32) | move.first;
      });
  const auto count = static_cast<std::uint32_t>(move_count_ - first);
  const float cheap_cost = cost_of(parts()[index].size) / cheap;

  // For each value the moves are gone through twice, and the second lap takes those that were put
  // off.
  std::array<std::uint32_t, past_values> tried{};
  while ((excluded & is_not(asked)) == 0 && !is_overtaken()) {
    const unsigned least = least_possible(excluded);
    if (least == past_values) {
      throw Unsuited();
    }
    if (tried[least] == 2 * count) {
      return exactly(least);
    }
    const bool is_worth_a_try =
        asked != past_values && tried[asked] < count &&
        moves_[first + tried[asked]].cost * static_cast<float>(bit(asked - least)) < cheap_cost;
    const unsigned value = is_worth_a_try ? asked : least;
    const bool is_first_lap = tried[value] < count;
    const std::size_t at = first + tried[value]++ - (is_first_lap ? 0 : count);
    if (const Move move = moves_[at]; (move.excluded & is_not(value)) == 0) {
      const std::uint64_t found = try_sum(move.first, move.end, value, is_first_lap);
      excluded |= is_not(found);
      if (found != put_off) {
        moves_[at].excluded |= found == another_value ? is_not(value) : ~Facts{0};
      }
    }
  }
  return excluded;
}

// Gives the values of the options that are known, and lists the other moves. Masks stand in place
// of branches, which could not be predicted.
Facts NimWalker::survey(std::size_t first) {
  const std::span<Part> all = parts().from(first);
  const FactTable& known = table();
  for (const Part& part : all) {
    known.prefetch(part.key);
  }
  if (moves_.size() <= move_count_ + all.size()) {
    moves_.resize(2 * (move_count_ + all.size() + 1));
  }
  Move* next_move = &moves_[move_count_];
  std::uint64_t values = 0;
  std::uint64_t value = 0;
  float cost = 0;
  auto option = static_cast<std::uint32_t>(first);
  std::uint32_t end = option;
  for (Part& part : all) {
    const Facts facts = known.find(part.key);
    const std::uint64_t is_found = mask_if((facts & is_exact) != 0);
    const std::uint64_t has_value = is_found | mask_if(!is_open(part));
    part.key.low ^= (part.key.low ^ least_possible(facts)) & is_found;
    part.kind = static_cast<Part::Kind>(static_cast<std::uint64_t>(part.kind) & ~is_found);
    value ^= part.key.low & has_value;
    cost += masked(cost_of(part.size - (static_cast<float>(facts != 0) * head_start)), ~has_value);

    const std::uint64_t ends = mask_if(part.ends_option);
    const std::uint64_t is_valued = mask_if(std::bit_cast<std::uint32_t>(cost) == 0);
    values |= bit(std::min<std::uint64_t>(value, past_values)) & ends & is_valued;
    *next_move = {cost, option, ++end, 0};
    next_move += ends & ~is_valued & 1;
    option ^= (option ^ end) & static_cast<std::uint32_t>(ends);
    value &= ~ends;
    cost = masked(cost, ~ends);
  }
  move_count_ = static_cast<std::size_t>(next_move - moves_.data());
  return static_cast<Facts>(values % is_exact);
}

// Two equal parts cancel, if their play is known to end. Returns the largest part that is still
// open, or `end` if there is none.
std::size_t NimWalker::cancel_twins(std::size_t first, std::size_t end) {
  detail::PartStack& stack = parts();
  std::size_t largest = end;
  for (std::size_t i = first; i < end; ++i) {
    for (std::size_t twin = i + 1; twin < end && is_open(stack[i]); ++twin) {
      if (is_open(stack[twin]) && stack[twin].key == stack[i].key && !may_be_endless(stack[i])) {
        fix_value(stack[i], 0);
        fix_value(stack[twin], 0);
      }
    }
    if (is_open(stack[i]) && (largest == end || stack[largest].size < stack[i].size)) {
      largest = i;
    }
  }
  return largest;
}

// Finds whether these parts together have the value asked. Returns their value if it becomes known,
// and otherwise another_value. Returns put_off if it has learnt nothing.
std::uint64_t NimWalker::try_sum(std::size_t first, std::size_t end, std::uint64_t asked,
                                 bool may_put_off) {
  detail::PartStack& stack = parts();
  const std::size_t largest = cancel_twins(first, end);
  std::uint64_t value = 0;
  for (std::size_t i = first; i <= end; ++i) {
    const bool is_last = i == end;
    const std::size_t index = is_last ? largest : i;
    if (index == end || (index == largest && !is_last)) {
      continue;
    }
    if (is_open(stack[index])) {
      const std::uint64_t wanted = is_last && asked != any_value ? asked ^ value : any_value;
      Facts facts = table().find(stack[index].key);
      if (may_put_off && (facts & (is_exact | is_not(wanted))) == 0 && is_busy(stack[index].key)) {
        return put_off;
      }
      facts = settle(index, facts, wanted);
      if ((facts & is_exact) == 0) {
        assert(is_last || is_overtaken());
        return is_overtaken() ? put_off : another_value;
      }
      fix_value(stack[index], least_possible(facts));
    }
    value ^= stack[index].key.low;
  }
  return value;
}

}  // namespace cgtseq
