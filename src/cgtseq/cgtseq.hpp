// cgtseq: the game-tree encoding of OEIS A106486, and the sequences built on it.
// docs/library.md lists the other headers.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/notation/public.hpp"
#include "cgtseq/sequence/public.hpp"

namespace cgtseq {
class Cursor;
struct SequenceAccess;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// One sequence and its caches; use one object on one thread at a time. An n below the offset
/// throws InputError, and an n beyond reach LimitError.
class Sequence {
 public:
  /// Takes "A106486", "a106486", "106486", "edges", or a formula in n such as "edges(n)-leaves(n)"
  /// (docs/formulas.md); otherwise throws InputError. A formula's id is its text, and it has no
  /// name.
  explicit Sequence(std::string_view name);
  /// The same terms, from this n on.
  Sequence(std::string_view name, unsigned offset);
  Sequence(Sequence&&) noexcept;
  Sequence& operator=(Sequence&&) noexcept;
  ~Sequence();

  [[nodiscard]] const SequenceInfo& info() const;
  /// Only a formula can have a negative term.
  [[nodiscard]] Signed signed_term(const Integer& n);
  /// The term at the n whose bytes, least significant first, the input holds. Edges and leaves take
  /// constant memory.
  [[nodiscard]] Signed term_of_bytes(const Input& input);

  /// terms[i] = a(places[i]), as far as each is a word that takes only nanoseconds. Returns how
  /// many it has set. Ask signed_term() for the next, which also gives any error.
  [[nodiscard]] std::size_t quick_terms(std::span<const std::uint64_t> places,
                                        std::span<std::uint64_t> terms);

  /// terms[i] = a(first + i), much faster than term by term.
  void fill(const Integer& first, std::span<Signed> terms);
  /// These also throw LimitError at a term that does not fit.
  void fill(const Integer& first, std::span<std::int64_t> terms);
  void fill(const Integer& first, std::span<std::uint64_t> terms);

  /// Writes the strict b-file of n = first..last in constant memory; 0 threads means as the Request
  /// says. Throws IoError if the stream fails.
  void write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                   unsigned threads = 0) const;

 private:
  friend struct SequenceAccess;
  std::unique_ptr<Cursor> cursor_;
};

struct Counterexample {
  /// One side of a comparison: its text, and its value, which may be a fraction.
  struct Side {
    std::string text;
    std::string value;
  };

  Integer n;
  /// If the formula is a comparison or a chain of them, these are the two sides of the first that
  /// fails.
  std::vector<Side> sides;
};

/// The least n of the range at which the formula is 0, if there is one.
[[nodiscard]] std::optional<Counterexample> check(const Sequence& formula, const Range& range);

struct Match {
  std::string id;
  /// Where the terms begin: their n, or in a stripped file their place, from 1.
  std::uint64_t start = 0;
};

/// Each of our sequences in which these consecutive terms begin among the first 500.
[[nodiscard]] std::vector<Match> identify(std::span<const Signed> terms);

/// As in "2.0.0".
[[nodiscard]] std::string_view version();
/// The vector instructions in use on this CPU, such as "AVX2", or "portable".
[[nodiscard]] std::string_view vector_kernel();

}  // namespace cgtseq
#pragma GCC visibility pop
