#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/count/word.hpp"
#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

struct Definition {
  SequenceInfo info;
  std::unique_ptr<Terms> (*make_terms)();
  /// The last n within reach, if there is one, and why the next is not.
  std::optional<std::uint64_t> last = std::nullopt;
  std::string_view beyond = {};
  /// Set if a(n) can be found from a stream of n's bytes.
  const Measure* measure = nullptr;

  /// Throws InputError below the offset, and LimitError past the last n.
  void require_in_domain(const Integer& n) const;
  [[nodiscard]] bool in_domain(const Integer& n) const {
    return n >= info.offset && (!last || n <= *last);
  }
};

/// By A-number.
[[nodiscard]] std::span<const Definition> catalogue();
/// By A-number, with or without its letter, or by short name, in any letter case.
[[nodiscard]] const Definition* find_sequence(std::string_view name);
/// Throws InputError, with a suggestion, where find_sequence finds none.
[[nodiscard]] const Definition& require_sequence(std::string_view name);

}  // namespace cgtseq
