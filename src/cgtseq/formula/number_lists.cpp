// The lists that are made from a number: its digits, its divisors and its partitions.
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/list_functions.hpp"
#include "cgtseq/formula/workspace.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

/// A list whose work and memory count as it grows.
class GrowingList {
 public:
  explicit GrowingList(Workspace& workspace) : workspace_(workspace) {}

  void add(Value element) {
    workspace_.ticks += 2 * Workspace::ticks_per_step;
    workspace_.require_ticks(0);
    if (elements.size() > 100) {
      memory_.hold((3 * sizeof(Value)) + element.loose_bytes());
    }
    elements.push_back(std::move(element));
  }
  [[nodiscard]] Value finish() && {
    memory_.clear();
    return Value(std::move(elements));
  }

  std::vector<Value> elements;

 private:
  Workspace& workspace_;
  Lease memory_;
};

Integer base_in(ValueList arguments) {
  const Signed base = arguments.size() == 2 ? arguments[1].number().integer() : 10;
  if (base < 2) {
    throw InputError({Cause::no_value, "the base must be at least 2"});
  }
  return base.magnitude();
}

// A long number is cut in halves, since taking off one digit at a time is quadratic. powers[i] is
// the base to the power 2^i, and n is below powers[level].
void add_digits(const Integer& n, std::span<const Integer> powers, std::size_t level,
                GrowingList& digits) {
  if (n == 0 && digits.elements.empty()) {
    return;
  }
  if (level == 0) {
    digits.add({Rational{n}, true});
    return;
  }
  const Integer high = n / powers[level - 1];
  add_digits(high, powers, level - 1, digits);
  add_digits(n - (high * powers[level - 1]), powers, level - 1, digits);
}

Value number_of(ValueList digits, const Value& base, Workspace& workspace) {
  if (digits.size() <= 32) {
    Value number;
    for (const Value& digit : digits) {
      if (!digit.is_number()) {
        digit.refuse("a number");
      }
      number = combined(Operation::add, combined(Operation::multiply, number, base, workspace),
                        digit, workspace);
    }
    return number;
  }
  const std::size_t low = digits.size() / 2;
  const Value high =
      combined(Operation::multiply, number_of(digits.first(digits.size() - low), base, workspace),
               combined(Operation::power, base, word::of(low), workspace), workspace);
  return combined(Operation::add, high, number_of(digits.last(low), base, workspace), workspace);
}

// Trial division ends as soon as what is left is a word and is prime.
Integer least_factor(const Integer& n, std::uint64_t from, Workspace& workspace) {
  if (n.is_word() && is_prime_word(n.low_word())) {
    return n;
  }
  const std::uint64_t ticks = n.is_word() ? 32 : 256 + bit_length(n);
  for (std::uint64_t factor = from;; factor += factor == 2 ? 1 : 2) {
    workspace.ticks += ticks;
    workspace.require_ticks(0);
    if (n.is_word() ? n.low_word() % factor == 0 : n % factor == 0) {
      return factor;
    }
  }
}

// Adds the partitions that go on from these parts with `count` more, none of them below `least`.
void add_partitions(std::vector<Value>& parts, Word rest, Word count, Word least,
                    GrowingList& all) {
  descend();
  for (Word part = count == 1 ? rest : least; part * count <= rest; ++part) {
    parts.emplace_back(part);
    if (count == 1) {
      all.add(Value(parts));
    } else {
      add_partitions(parts, rest - part, count - 1, part, all);
    }
    parts.pop_back();
  }
}

}  // namespace

Value digits_of(Workspace& workspace, ValueList arguments) {
  const Integer n = arguments[0].number().integer().magnitude();
  std::vector<Integer> powers{base_in(arguments)};
  GrowingList digits(workspace);
  if (n.is_word() && powers[0].is_word()) {
    for (std::uint64_t rest = n.low_word(); rest != 0; rest /= powers[0].low_word()) {
      digits.add({Rational{rest % powers[0].low_word()}, true});
    }
    std::ranges::reverse(digits.elements);
    return std::move(digits).finish();
  }
  const std::uint64_t bits = mpz_sizeinbase(n.to_mpz().get_mpz_t(), 2);
  workspace.require_ticks(Wide{bits} * 16);
  Budget::require_room(bits / mpz_sizeinbase(powers[0].to_mpz().get_mpz_t(), 2) * sizeof(Value));
  while (powers.back() <= n) {
    powers.push_back(powers.back() * powers.back());
  }
  add_digits(n, powers, powers.size() - 1, digits);
  return std::move(digits).finish();
}

Value from_digit_list(Workspace& workspace, ValueList arguments) {
  if (!arguments[0].is_list()) {
    arguments[0].refuse("a list of numbers");
  }
  return number_of(arguments[0].parts(), {Rational{base_in(arguments)}, true}, workspace);
}

Value divisors_of(Workspace& workspace, ValueList arguments) {
  Integer rest = arguments[0].number().integer().magnitude();
  if (rest == 0) {
    throw InputError({Cause::no_value, "every number divides 0"});
  }
  if (!rest.is_word()) {
    workspace.require_ticks(Wide{mpz_sizeinbase(rest.to_mpz().get_mpz_t(), 2)} * 64);
  }
  GrowingList divisors(workspace);
  divisors.add(1);
  for (Integer prime = 2; rest != 1;) {
    prime = least_factor(rest, prime.low_word(), workspace);
    const Value factor(Rational{prime}, true);
    for (const std::size_t count = divisors.elements.size(); rest % prime == 0;
         rest = rest / prime) {
      for (std::size_t i = 0; i < count; ++i) {
        divisors.add(combined(Operation::multiply,
                              divisors.elements[divisors.elements.size() - count], factor,
                              workspace));
      }
    }
  }
  const Value unsorted = std::move(divisors).finish();
  return sorted_list(workspace, {&unsorted, 1});
}

// The parts ascend. Partitions with fewer parts come first, and the rest is in dictionary order.
Value partitions_of(Workspace& workspace, ValueList arguments) {
  constexpr Word past_any_memory = 1000;
  const Word n =
      std::clamp<Signed>(arguments[0].number().integer(), -1, past_any_memory).to_int64().value();
  if (n == past_any_memory) {
    Budget::refuse_memory();
  }
  GrowingList all(workspace);
  std::vector<Value> parts;
  if (n == 0) {
    all.add(Value(parts));
  }
  for (Word count = 1; count <= n; ++count) {
    add_partitions(parts, n, count, 1, all);
  }
  return std::move(all).finish();
}

}  // namespace cgtseq
