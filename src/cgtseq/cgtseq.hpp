// cgtseq: the game-tree encoding of OEIS A106486, and the sequences built on it.
// Game values and Hackenbush are in <cgtseq/games.hpp>.
#pragma once

#include <gmpxx.h>

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq {

// For the next three, a word takes constant time, a GMP integer one pass, and a tower time that
// follows its distinct subtrees. A negative n throws InputError.

/// A106486: the edges of tree n; a shared subtree counts each time.
[[nodiscard]] std::uint64_t edges(std::uint64_t n);
[[nodiscard]] std::uint64_t edges(const mpz_class& n);
[[nodiscard]] Integer edges(const Integer& n);
[[nodiscard]] std::uint64_t edges(std::signed_integral auto n) {
  return edges(Integer(n).low_word());
}

/// A106487: the leaves of tree n.
[[nodiscard]] std::uint64_t leaves(std::uint64_t n);
[[nodiscard]] std::uint64_t leaves(const mpz_class& n);
[[nodiscard]] Integer leaves(const Integer& n);
[[nodiscard]] std::uint64_t leaves(std::signed_integral auto n) {
  return leaves(Integer(n).low_word());
}

/// A106485: tree n with Left and Right exchanged at every level. Takes 40 bytes for each set bit,
/// and throws LimitError if a node has over 2^23 options.
[[nodiscard]] Integer negation(std::uint64_t n);
[[nodiscard]] Integer negation(const mpz_class& n);
[[nodiscard]] Integer negation(const Integer& n);
[[nodiscard]] Integer negation(std::signed_integral auto n) { return negation(Integer(n)); }

struct SequenceInfo {
  std::string_view id;    ///< "A106486"
  std::string_view name;  ///< "edges"
  unsigned offset = 0;
  std::string_view definition;
  std::string_view reach;  ///< how far it can be computed, in words
};

/// Every sequence, by A-number.
[[nodiscard]] std::vector<SequenceInfo> sequences();

/// What Sequence::verify_bfile found.
struct Verification {
  bool matches = false;
  /// The lines that `cgtseq verify` prints, the verdict last.
  std::vector<std::string> messages;
};

/// One sequence and its caches; use one object on one thread at a time. An n below the offset
/// throws InputError, and an n beyond reach LimitError.
class Sequence {
 public:
  /// Takes "A106486", "a106486", "106486" or "edges"; otherwise throws InputError.
  explicit Sequence(std::string_view name);
  Sequence(Sequence&&) noexcept;
  Sequence& operator=(Sequence&&) noexcept;
  ~Sequence();

  [[nodiscard]] const SequenceInfo& info() const;
  [[nodiscard]] Integer term(const Integer& n);

  /// terms[i] = a(first + i), much faster than term by term.
  void fill(const Integer& first, std::span<Integer> terms);
  /// Also throws LimitError at a term over 64 bits.
  void fill(const Integer& first, std::span<std::uint64_t> terms);

  /// Writes the strict b-file of n = first..last in constant memory; 0 threads means every core.
  /// Throws IoError if the stream fails.
  void write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                   unsigned threads = 0) const;
  /// Checks a stored b-file in constant memory. Throws an Error if the file is unusable.
  [[nodiscard]] Verification verify_bfile(const std::string& path, unsigned threads = 0) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// "1.0.0"
[[nodiscard]] std::string_view version();

}  // namespace cgtseq
