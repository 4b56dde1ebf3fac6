// The catalogue of sequences, and ranges of their indices.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cgtseq/integer/integer.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

struct SequenceInfo {
  std::string_view id;    ///< "A106486"
  std::string_view name;  ///< "edges"
  unsigned offset = 0;
  std::string_view definition;
  std::string_view reach;  ///< how far it can be computed, in words
  /// The formula that computes it, or nothing if it has a method of its own.
  std::string_view formula = {};

  /// Whether its number, name or definition contains each word of this text, in any letter case. An
  /// A-number may lack its leading zeros.
  [[nodiscard]] bool mentions(std::string_view text) const;
};

/// Every sequence, by A-number.
[[nodiscard]] std::vector<SequenceInfo> sequences();

/// A sequence is about game trees and their codes, about octal games and their like, or about other
/// impartial games and nim arithmetic.
enum class Family : std::uint8_t { trees, heaps, games };
[[nodiscard]] std::vector<SequenceInfo> sequences(Family family);

/// The indices first..last, of which there are `count`.
struct Range {
  Integer first;
  Integer last;
  std::uint64_t count = 0;

  /// Throws InputError if it is reversed, and LimitError if it has over 2^63 terms.
  Range(const Integer& from, const Integer& to);
};

}  // namespace cgtseq
#pragma GCC visibility pop
