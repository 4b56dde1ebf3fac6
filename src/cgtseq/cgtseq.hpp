// The sequences of cgtseq: OEIS A106486, its relatives, and any formula in them. docs/library.md
// lists the other headers.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/formula/call_info.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/notation/notation.hpp"
#include "cgtseq/sequence/info.hpp"

namespace cgtseq {
class Cursor;
struct SequenceAccess;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// A sequence, with its caches. Use one object on one thread at a time. An index below the offset
/// throws InputError, and an index beyond reach throws LimitError.
class Sequence {
 public:
  /// Takes an A-number such as "A106486", a short name such as "edges", or a formula in n such as
  /// "edges(n)-leaves(n)". Any other text throws InputError. A formula's id is its own text, and
  /// its name is empty.
  explicit Sequence(std::string_view name);
  /// Makes the same sequence start at another index. No term changes its index.
  Sequence(std::string_view name, unsigned offset);
  /// Makes a sequence of your own, which has this name in messages and plots. The function is
  /// called only on the thread that uses the sequence. It may be asked for a term again, and may
  /// throw.
  Sequence(std::string_view name, unsigned offset, std::function<Signed(const Integer& n)> term);
  /// Makes a sequence that ends with the last of these terms. Throws InputError if there are none.
  Sequence(std::vector<Signed> terms, unsigned offset);
  Sequence(Sequence&&) noexcept;
  Sequence& operator=(Sequence&&) noexcept;
  ~Sequence();

  [[nodiscard]] const SequenceInfo& info() const;
  /// The term a(n). Only a formula can have a negative term.
  [[nodiscard]] Signed signed_term(const Integer& n);
  /// The term a(n), where the input holds the bytes of n, least significant first. For edges and
  /// leaves this takes constant memory.
  [[nodiscard]] Signed term_of_bytes(const Input& input);

  /// A fast path that sets terms[i] = a(places[i]), if each term takes only nanoseconds. Returns
  /// how many terms it has set, which may be 0. Use signed_term() for the others.
  [[nodiscard]] std::size_t quick_terms(std::span<const std::uint64_t> places,
                                        std::span<std::uint64_t> terms);

  /// Sets terms[i] = a(first + i). This is much faster than asking for each term. If `filled` is
  /// given, it is set to the number of terms that are done, even if the next one throws.
  void fill(const Integer& first, std::span<Signed> terms, std::size_t* filled = nullptr);
  /// The two overloads for machine words throw LimitError at a term that does not fit.
  void fill(const Integer& first, std::span<std::int64_t> terms, std::size_t* filled = nullptr);
  void fill(const Integer& first, std::span<std::uint64_t> terms, std::size_t* filled = nullptr);

  /// Writes the b-file for n = first..last in the strict form, in constant memory. With 0 threads,
  /// the Request decides their number. Throws IoError if the stream fails.
  void write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                   unsigned threads = 0) const;

 private:
  friend struct SequenceAccess;
  std::unique_ptr<Cursor> cursor_;
};

/// Reads "FIRST..LAST". It starts at the offset if FIRST is left out, or if the text is a count.
[[nodiscard]] Range parse_range(std::string_view text, const Integer& offset);

struct Counterexample {
  /// One side of a comparison: its text, and its value, which may be a fraction.
  struct Side {
    std::string text;
    std::string value;
  };

  Integer n;
  /// If the formula is a comparison or a chain of them, these are the two sides of the first
  /// comparison that fails.
  std::vector<Side> sides;
  /// This is set for a formula in two variables.
  std::optional<Integer> k = std::nullopt;
};

/// Finds the least n in the range at which the formula is 0.
[[nodiscard]] std::optional<Counterexample> check(const Sequence& formula, const Range& range);

/// Finds the least n at which a formula in n and k is 0 for some k, and the least such k.
[[nodiscard]] std::optional<Counterexample> check(std::string_view formula, const Range& ns,
                                                  const Range& ks);

struct Match {
  std::string id;
  /// The index of the first matching term. For a stripped file it is the position of that term,
  /// counting from 1.
  std::uint64_t start = 0;
};

/// Finds each sequence of the catalogue in which these consecutive terms begin within the first
/// 500, or fewer if they are slow.
[[nodiscard]] std::vector<Match> identify(std::span<const Signed> terms);

/// The version of the library, such as "3.0.0".
[[nodiscard]] std::string_view version();
/// The vector instructions in use on this CPU, such as "AVX2", or "portable".
[[nodiscard]] std::string_view vector_kernel();

}  // namespace cgtseq
#pragma GCC visibility pop
