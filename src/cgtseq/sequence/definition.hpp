#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "cgtseq/runtime/pipeline.hpp"
#include "cgtseq/sequence/info.hpp"
#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

class Budget;
struct Formula;
struct Measure;

/// Everything that defines a sequence. Each thread makes its own Terms from it. Copies share
/// whatever must be computed from the start, such as the progress of a scan.
struct Definition {
  SequenceInfo info;
  std::function<std::unique_ptr<Terms>()> make_terms;
  /// The last n within reach, if that is known, and why the next is not.
  std::optional<std::uint64_t> last = std::nullopt;
  std::string_view beyond = {};
  /// This is set if a(n) can be computed from a stream of the bytes of n.
  const Measure* measure = nullptr;
  /// This is set for a user's formula. It owns the text that `info` shows.
  std::shared_ptr<const Formula> formula = nullptr;
  /// Later terms take over a second, so they are found only when a range asks for them.
  std::optional<std::uint64_t> last_quick = std::nullopt;
  /// Which of the OEIS's keywords tabl, tabf and fini the entry has, separated by commas.
  std::string_view keywords = {};
  /// This is set if every term is known to be 0 or 1.
  bool is_zero_or_one = false;
  /// This is set if the terms are best found in order, and must be found on the caller's thread.
  bool is_serial = false;
  /// A Sequence sets this. The sequences that its formula calls have no budget of their own, and
  /// draw on this one.
  std::shared_ptr<Budget> budget = nullptr;

  [[nodiscard]] Threads threads() const { return is_serial ? Threads::never : Threads::once_long; }
  /// How a message names a term: "A106486(5)", or "a(5)" for a formula.
  [[nodiscard]] std::string term_name(std::string_view n) const;
  /// Throws InputError below the offset, and LimitError past the last n.
  void require_in_domain(const Integer& n) const;
  [[nodiscard]] bool in_domain(const Integer& n) const {
    return n >= info.offset && (!last || n <= *last);
  }
};

}  // namespace cgtseq
