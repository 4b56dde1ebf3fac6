#include "cgtseq/rulesets/heaps/rule.hpp"

#include <algorithm>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using Takes = HeapRule::Takes;

constexpr std::size_t most_digits = 1000;
constexpr std::uint64_t largest_take = 1'000'000'000;

Takes squares(std::uint64_t most) {
  Takes members;
  for (std::uint64_t root = 1; root * root <= most; ++root) {
    members.push_back(root * root);
  }
  return members;
}

Takes primes(std::uint64_t most) {
  Takes members;
  std::vector<bool> composite(most + 1);
  for (std::uint64_t n = 2; n <= most; ++n) {
    if (!composite[n]) {
      poll_cancelled();
      members.push_back(n);
      for (std::uint64_t multiple = n * n; multiple <= most; multiple += n) {
        composite[multiple] = true;
      }
    }
  }
  return members;
}

Takes fibonacci(std::uint64_t most) {
  Takes members;
  for (std::uint64_t n = 1, before = 1; n <= most; n += std::exchange(before, n)) {
    members.push_back(n);
  }
  return members;
}

Takes factorials(std::uint64_t most) {
  Takes members;
  for (std::uint64_t n = 1; n <= most; n *= members.size() + 1) {
    members.push_back(n);
  }
  return members;
}

struct NamedSet {
  std::string_view name;
  HeapRule::Members members;
};

constexpr std::array<NamedSet, 4> named_sets{{{"squares", squares},
                                              {"primes", primes},
                                              {"fibonacci", fibonacci},
                                              {"factorials", factorials}}};

const NamedSet* find_set(std::string_view name) {
  const auto found = std::ranges::find(named_sets, lower_case(name), &NamedSet::name);
  return found == named_sets.end() ? nullptr : &*found;
}

Suggestion closest_set(std::string_view name) {
  Suggestion suggestion(name);
  for (const NamedSet& set : named_sets) {
    suggestion.offer(set.name);
  }
  return suggestion;
}

[[noreturn]] void refuse_code(std::string_view code, std::string_view why) {
  throw InputError({.cause = Cause::syntax,
                    .text = formatted("'{}' is not an octal code: {}", excerpt(code), why),
                    .values = {{"found", std::string(code)}}});
}

}  // namespace

std::string HeapRule::in_words() const {
  if (kind == Kind::nim) {
    return "A move takes any counters from one heap.";
  }
  if (endless_set != nullptr) {
    return formatted("A move takes counters from one heap. Their number must be in the set “{}”.",
                     name);
  }
  if (splits_unequally) {
    return "A move splits a heap into two of different sizes.";
  }
  const auto any_of = [](const Takes& takes) {
    return takes.size() == 1
               ? std::to_string(takes[0])
               : formatted("{} or {}",
                           excerpt(joined(std::span(takes).first(takes.size() - 1), ", ")),
                           takes.back());
  };
  std::vector<std::string> moves;
  if (!leaving_one.empty()) {
    moves.push_back(formatted("takes {} from {}", any_of(leaving_one),
                              leaving_none == leaving_one ? "a heap" : "a larger heap"));
  }
  if (!leaving_none.empty() && leaving_none != leaving_one) {
    moves.push_back("takes a whole heap of " + any_of(leaving_none));
  }
  if (!leaving_two.empty()) {
    moves.push_back(formatted("takes {} and splits the rest in two", any_of(leaving_two)));
  }
  return moves.empty() ? "There are no moves." : formatted("A move {}.", joined(moves, "; or it "));
}

HeapRule HeapRule::up_to(std::uint64_t heap) const {
  HeapRule rule = *this;
  if (endless_set != nullptr) {
    rule.leaving_none = rule.leaving_one = endless_set(heap);
  }
  return rule;
}

void HeapRule::require_single_heaps() const {
  if (kind == Kind::wythoff) {
    throw InputError(
        "Wythoff's game is played on two heaps; give two sizes, or in a formula write "
        "wythoff(x,y)");
  }
}

std::uint64_t HeapRule::most_taken() const {
  const auto last = [](const Takes& takes) { return takes.empty() ? 0 : takes.back(); };
  return std::max({last(leaving_none), last(leaving_one), last(leaving_two)});
}

HeapRule octal_rule(std::string_view code) {
  const std::size_t point = code.find('.');
  const std::string_view before = code.substr(0, point);
  std::string_view digits = code.substr(std::min(before.size() + 1, code.size()));
  if (point == std::string_view::npos || !all_digits(digits)) {
    refuse_code(code, "a code has a point and digits after it, as in 0.77");
  }
  if (const std::size_t bad = digits.find_first_of("89"); bad != std::string_view::npos) {
    refuse_code(code, formatted("its digits go up to 7, and it has the digit {}", digits[bad]));
  }
  if (!before.empty() && before != "0" && before != "4") {
    refuse_code(code, formatted("only 0 or 4 may stand before the point, not {}", excerpt(before)));
  }
  digits = digits.substr(0, digits.find_last_not_of('0') + 1);
  if (digits.size() > most_digits) {
    limits::refuse("the octal code is too long", most_digits, "digits");
  }
  HeapRule rule{formatted("{}.{}", before.empty() ? "0" : before, digits.empty() ? "0" : digits)};
  if (before == "4") {
    rule.leaving_two = {0};
  }
  const std::array lists{&rule.leaving_none, &rule.leaving_one, &rule.leaving_two};
  for (std::size_t taken = 1; taken <= digits.size(); ++taken) {
    for (std::size_t heaps = 0; heaps < lists.size(); ++heaps) {
      if (((digits[taken - 1] - '0') >> heaps & 1) != 0) {
        lists[heaps]->push_back(taken);
      }
    }
  }
  return rule;
}

HeapRule subtraction_rule(const std::vector<Signed>& takes) {
  Takes set;
  for (const Signed& take : takes) {
    if (take <= 0) {
      throw InputError(formatted("a move takes at least 1 counter, not {}", brief_signed(take)));
    }
    if (take > largest_take) {
      limits::refuse("a move takes too many", largest_take, "counters");
    }
    set.push_back(take.magnitude().low_word());
  }
  std::ranges::sort(set);
  set.erase(std::unique(set.begin(), set.end()), set.end());
  return {formatted("[{}]", joined(set, ",")), set, set};
}

HeapRule subtraction_rule(std::string_view set) {
  const NamedSet* const found = find_set(set);
  if (found == nullptr) {
    throw InputError(
        formatted("unknown set '{}'{}", excerpt(set),
                  closest_set(set).advice(
                      "use squares, primes, fibonacci, factorials, or a list such as [2,5,7]")));
  }
  return {.name = std::string(found->name), .endless_set = found->members};
}

HeapRule named_rule(std::string_view text) {
  text = trim(text);
  if (lower_case(text) == "grundy") {
    return {.name = "grundy", .leaving_two = {0}, .splits_unequally = true};
  }
  if (const std::string name = lower_case(text); name == "nim" || name == "wythoff") {
    return {.name = name, .kind = name == "nim" ? HeapRule::Kind::nim : HeapRule::Kind::wythoff};
  }
  if (find_set(text) != nullptr) {
    return subtraction_rule(text);
  }
  if (!text.empty() && !is_letter(text[0])) {
    return octal_rule(text);
  }
  Suggestion suggestion = closest_set(text);
  for (const std::string_view name : {"grundy", "nim", "wythoff"}) {
    suggestion.offer(name);
  }
  throw InputError(formatted(
      "unknown rule '{}'{}", excerpt(text),
      suggestion.advice(
          "a rule is an octal code such as 0.77, a name such as kayles, or a set to subtract")));
}

}  // namespace cgtseq
