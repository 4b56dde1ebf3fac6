#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "cgtseq/base/request.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// Reads a sequence at any n, and quickly when each n is near after the last.
/// Throws as Definition::require_in_domain does.
class Cursor {
 public:
  explicit Cursor(const Definition& definition) : definition_(&definition) {}

  [[nodiscard]] static Cursor& of(Sequence& sequence) { return *sequence.cursor_; }
  [[nodiscard]] static const Cursor& of(const Sequence& sequence) { return *sequence.cursor_; }

  [[nodiscard]] const Definition& definition() const { return *definition_; }
  /// One term, with no work on its neighbours.
  [[nodiscard]] Integer term(const Integer& n);
  [[nodiscard]] Run run(const Integer& n);
  [[nodiscard]] Integer at(const Integer& n);
  /// Throws now if either end of the range would throw later.
  void require_range(const Range& range);

  /// Calls visit(term) for `count` terms from `first` on.
  template <class Visit>
  void for_each(Integer first, std::uint64_t count, Visit&& visit) {
    const RangeOfWork range;
    while (count != 0) {
      const Run terms = run(first);
      const std::size_t length = std::min<std::uint64_t>(terms.offsets.size(), count);
      for (const std::uint16_t offset : terms.offsets.first(length)) {
        visit(terms.base + offset);
      }
      count -= length;
      first = first + length;
    }
  }

 private:
  template <class Use>
  auto with_terms(Use&& use);

  const Definition* definition_;
  std::unique_ptr<Terms> terms_;
  Run run_;  // covers run_first_ <= n < run_end_
  Integer run_first_;
  Integer run_end_;
};

}  // namespace cgtseq
