#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "cgtseq/integer.hpp"

namespace cgtseq {

/// Consecutive terms that share all but their last digits: term i is base + offsets[i].
struct Run {
  static constexpr unsigned offset_bound = 10'000;

  Integer base;
  std::span<const std::uint16_t> offsets;  // never empty; valid until the next call on its Terms
};

/// The computation of one sequence, with its caches. Callers keep n within the sequence's domain.
class Terms {
 public:
  Terms() = default;
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;
  virtual ~Terms() = default;

  [[nodiscard]] virtual Integer term(const Integer& n) = 0;
  /// The terms from n on, as many as come cheaply.
  [[nodiscard]] virtual Run run(const Integer& n) { return alone(term(n)); }

 protected:
  static Run alone(Integer term) {
    static constexpr std::uint16_t no_offset = 0;
    return {std::move(term), {&no_offset, 1}};
  }
};

}  // namespace cgtseq
