#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "cgtseq/runtime/request.hpp"
#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// Reads the terms of a sequence. It takes any n, and is fastest when they come in order. It throws
/// InputError below the offset, and LimitError beyond reach.
class Cursor {
 public:
  explicit Cursor(Definition definition) : definition_(std::move(definition)) {}

  [[nodiscard]] const Definition& definition() const { return definition_; }
  [[nodiscard]] TermCost cost();

  /// One term, with no work on its neighbours.
  [[nodiscard]] Signed term(const Integer& n);
  /// The value at n, for use inside a formula. It may be a fraction.
  [[nodiscard]] Rational value(const Integer& n);
  /// Consecutive terms from n on. There is at least one, and at most `wanted`.
  [[nodiscard]] Run run(const Integer& n, std::uint64_t wanted);
  [[nodiscard]] Signed at(const Integer& n) { return run(n, 1)[0]; }
  /// The term at n. Returns nothing, and sets `why`, if the sequence has ended, is beyond reach or
  /// is no longer quick there.
  [[nodiscard]] std::optional<Signed> within_reach(const Integer& n, std::string& why);

  /// Throws now if the range is outside the domain, or if try_last_term() refuses its end. It
  /// computes no term of a serial sequence.
  void require_range(const Range& range);

  /// Calls visit(run) over `count` terms from `first` on.
  template <class Visit>
  void for_each_run(Integer first, std::uint64_t count, Visit&& visit) {
    const RangeOfWork range;
    while (count != 0) {
      const Run terms = run(first, count);
      visit(terms);
      count -= terms.size();
      first = first + terms.size();
    }
  }

  /// Calls visit(term) for `count` terms from `first` on.
  template <class Visit>
  void for_each(const Integer& first, std::uint64_t count, Visit&& visit) {
    for_each_run(first, count, [&](const Run& terms) {
      for (std::size_t i = 0; i < terms.size(); ++i) {
        visit(terms[i]);
      }
    });
  }

 private:
  template <class Use>
  auto with_terms(Use&& use);

  Definition definition_;
  std::unique_ptr<Terms> terms_;
  Run run_;  // covers run_first_ <= n < run_end_, if has_run_
  Integer run_first_;
  Integer run_end_;
  bool has_run_ = false;
};

/// Does the work on the last term of a range before the others, so that a table is made in one go.
/// If that term is past a limit of size, the range is refused at once. Any other failure is left to
/// be met in its turn, so that the terms before it are delivered.
void try_last_term(const std::function<void()>& work);

}  // namespace cgtseq
