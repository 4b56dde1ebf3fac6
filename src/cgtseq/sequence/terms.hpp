#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "cgtseq/integer/rational.hpp"
#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

/// One or more consecutive terms, which are valid until the next call on their Terms. If `words` is
/// not empty, it holds the terms. Otherwise term i is base + offsets[i].
struct Run {
  static constexpr unsigned offset_bound = 10'000;

  Integer base;
  std::span<const std::uint16_t> offsets;
  std::span<const std::int64_t> words = {};
  bool negative = false;  // only of a term alone

  [[nodiscard]] static Run alone(const Signed& term) {
    static constexpr std::uint16_t no_offset = 0;
    return {term.magnitude(), {&no_offset, 1}, {}, term.is_negative()};
  }

  [[nodiscard]] std::size_t size() const { return offsets.size() + words.size(); }
  [[nodiscard]] Signed operator[](std::size_t i) const {
    return words.empty() ? Signed(base + offsets[i], negative) : Signed(words[i]);
  }
  /// At most `count` terms, from this one.
  [[nodiscard]] Run part(std::size_t first, std::uint64_t count) const {
    const std::size_t length = std::min<std::uint64_t>(count, size() - first);
    return words.empty() ? Run{base, offsets.subspan(first, length), {}, negative}
                         : Run{0, {}, words.subspan(first, length)};
  }
};

/// About how many steps of the budget a term is worth, for a scan to count.
struct TermCost {
  /// A term that costs this much is never computed on the chance that it is needed.
  static constexpr std::uint64_t dear = 100'000;

  std::uint64_t alone = 30;
  std::uint64_t in_run = 30;
};

/// The computation of one sequence, with its caches. Callers keep n within the sequence's domain.
class Terms {
 public:
  Terms() = default;
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;
  virtual ~Terms() = default;

  [[nodiscard]] virtual Signed term(const Integer& n) = 0;
  /// Within a formula, a sequence that is made from another formula may have fractions as values.
  [[nodiscard]] virtual Rational value(const Integer& n) { return {term(n)}; }

  /// Returns the terms from n on, as many as come cheaply. It may return more than are wanted, but
  /// those extra terms must be cheap and must not fail.
  [[nodiscard]] virtual Run run(const Integer& n, std::uint64_t /*wanted*/) {
    return Run::alone(term(n));
  }
  [[nodiscard]] virtual TermCost cost() const { return {}; }
};

}  // namespace cgtseq
