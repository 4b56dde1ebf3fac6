#pragma once

#include <optional>

#include "cgtseq/rulesets/heaps/findings.hpp"
#include "cgtseq/rulesets/heaps/solver.hpp"

namespace cgtseq {

/// The least period, if the first `count` heaps prove one.
[[nodiscard]] std::optional<HeapPeriod> proved_period(const HeapRule& rule, const NimCode* codes,
                                                      std::size_t count);
/// The largest heap that the proof reads.
[[nodiscard]] std::uint64_t end_of_proof(const HeapRule& rule, const HeapPeriod& period);

}  // namespace cgtseq
