#include "cgtseq/game/digits.hpp"

#include <algorithm>

namespace cgtseq {
namespace {

// Calls visit(a's digit, b's digit, last power) for each stretch of powers up to `end` on which
// both are constant, until it returns true.
template <class Visit>
void sweep(const Digits& a, const Digits& b, std::size_t end, Visit&& visit) {
  const Digits::Run zeros{0, end};
  for (std::size_t i = 0, j = 0, power = 0; power < end;) {
    const Digits::Run& x = i < a.runs().size() ? a.runs()[i] : zeros;
    const Digits::Run& y = j < b.runs().size() ? b.runs()[j] : zeros;
    power = std::min(x.last_power, y.last_power);
    if (visit(x.digit, y.digit, power)) {
      return;
    }
    i += x.last_power == power ? 1 : 0;
    j += y.last_power == power ? 1 : 0;
  }
}

}  // namespace

std::size_t Digits::last_power_of_sign(int sign) const {
  const auto found = std::find_if(runs_.rbegin(), runs_.rend(),
                                  [sign](const Run& run) { return run.digit * sign > 0; });
  return found == runs_.rend() ? 0 : found->last_power;
}

void Digits::append(Run run) {
  if (!runs_.empty() && runs_.back().digit == run.digit) {
    runs_.pop_back();
  }
  runs_.push_back(run);
}

Digits Digits::span(std::size_t first, std::size_t last, std::int64_t digit) {
  Digits digits;
  if (digit != 0) {
    if (first > 1) {
      digits.append({0, first - 1});
    }
    digits.append({digit, last});
  }
  return digits;
}

Digits Digits::plus(const Digits& other, std::int64_t times) const {
  Digits sum;
  sweep(*this, other, std::max(degree(), other.degree()),
        [&](std::int64_t x, std::int64_t y, std::size_t power) {
          sum.append({x + (times * y), power});
          return false;
        });
  if (!sum.runs_.empty() && sum.runs_.back().digit == 0) {
    sum.runs_.pop_back();
  }
  return sum;
}

std::strong_ordering operator<=>(const Digits& a, const Digits& b) {
  std::strong_ordering order = std::strong_ordering::equal;
  sweep(a, b, std::min(a.degree(), b.degree()), [&](std::int64_t x, std::int64_t y, std::size_t) {
    order = x <=> y;
    return order != 0;
  });
  return order != 0 ? order : a.degree() <=> b.degree();
}

}  // namespace cgtseq
