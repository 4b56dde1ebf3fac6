// Files of terms: writing them, and checking those that are stored. docs/bfiles.md has the forms.
// All of it works in constant memory.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/output.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

struct BfileOptions {
  /// If it is not given, that of default_range, with a note if it stops short.
  std::optional<Range> range = std::nullopt;
  /// Each becomes lines of the header.
  std::vector<std::string> comments = {};
  /// The path that the text is meant for. A name with an A-number in it is refused for another
  /// sequence. A name such as b106486.txt is also refused if the range does not start at the
  /// offset, or if a formula's terms differ from that entry's.
  std::string path = {};
};

/// Writes the strict form, and returns its range. A range that ends beyond reach is refused before
/// the first byte. A line or a file that is longer than the OEIS advises gets a note. If the
/// request is cancelled, the lines that are finished are written first.
Range write_bfile(const Sequence& sequence, const Sink& sink, const BfileOptions& options = {});

/// Up to n = 10000, the last term within reach and within the budget, or the last line that the
/// OEIS accepts. A few slow sequences of the catalogue stop sooner.
[[nodiscard]] Range default_range(const Sequence& sequence);

struct TermsOptions {
  /// With ", " between them; one a line; as a JSON array of strings; or as the %S, %T, %U, %O and
  /// %K lines of a draft entry.
  enum class Layout : std::uint8_t { data, lines, json, oeis };

  /// If it is not given, as many terms as fit an OEIS DATA field.
  std::optional<Range> range = std::nullopt;
  Layout layout = Layout::data;
  Form form = Form::automatic;
};

/// Writes the terms alone, and a line end. If no range is given and the budget runs out, the terms
/// so far are written before the BudgetError, and so they are before a cancellation. A draft must
/// start at the offset.
void write_terms(const Sequence& sequence, const Sink& sink, const TermsOptions& options = {});

/// In ascending order of gravity.
enum class Status : std::uint8_t { passed, differs, unusable };

/// What was found in one file or entry. What makes it unusable is reported, not thrown.
struct Report {
  Status status = Status::passed;
  std::string sequence;  ///< its A-number, if known
  std::string first;     ///< the indices read; empty if none
  std::string last;
  std::uint64_t terms = 0;
  std::uint64_t wrong_terms = 0;
  std::vector<Finding> findings;  ///< the verdict, or why the file is unusable, comes last
  std::vector<Finding> notes;     ///< advice, which leaves the status alone
  std::optional<Error> error;     ///< why the file is unusable, if it is
};

/// Checks the terms of a b-file, or of each OEIS entry in a file. The sequence is that of an
/// entry's A-number, the file's name, or its header.
[[nodiscard]] std::vector<Report> verify(const Input& input);
[[nodiscard]] std::vector<Report> verify(const Input& input, const Sequence& sequence);

/// Whether two sources of terms of any sequence, each a b-file or an entry, agree on the range that
/// they share. Sharing none makes them unusable. A finding about one of them has its name as the
/// value `file`.
[[nodiscard]] Report diff(const Input& first, const Input& second);

/// Reports each kind of departure from the strict form once, for a b-file of any sequence.
[[nodiscard]] Report lint(const Input& input);

struct LintResult {
  Report report;
  /// False if the indices are at fault or the file is unusable: then the strict form is worthless.
  bool fixable = false;
  /// What lint still finds in the fixed text, by its lines, such as a stale header.
  std::vector<Finding> remaining = {};
};

/// As lint, and writes the strict form: the same indices and values, with each comment and heading
/// kept as a comment.
[[nodiscard]] LintResult fix(const Input& input, const Sink& sink);

/// The same with indices from `offset` on. It also numbers a bare column of terms, or a DATA line.
[[nodiscard]] LintResult renumber(const Input& input, const Signed& offset, const Sink& sink);

/// Reads decimal terms with commas or spaces between them, as in "1, -2, 3". Throws InputError.
[[nodiscard]] std::vector<Signed> parse_terms(std::string_view text);
/// Each sequence of the OEIS's `stripped` file that lists these consecutive terms.
[[nodiscard]] std::vector<Match> identify(std::span<const Signed> terms, const Input& stripped);

/// "name:line: text", as compilers write.
[[nodiscard]] std::string located(std::string_view name, const Finding& finding);
/// The A-number in a file's name, as in "B106486 (1).TXT" or "A106486.seq"; empty if there is none.
[[nodiscard]] std::string sequence_in_name(std::string_view path);
/// Whether the name has the OEIS's own form, as "b106486.txt" does.
[[nodiscard]] bool is_named_as_bfile(std::string_view path);
/// Throws InputError if the path is named as the b-file of another sequence than the file that is
/// being mended, or if its entry does not start at the new offset.
void require_fitting_name(std::string_view path, const Input& mended,
                          const std::optional<Signed>& offset);

}  // namespace cgtseq
#pragma GCC visibility pop
