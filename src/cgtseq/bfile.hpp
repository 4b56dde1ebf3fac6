// Writing files of terms, and checking those that are stored. docs/bfiles.md describes the formats.
// Files are read and written in constant memory, except where a call says otherwise.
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
  /// Without a range, the file covers default_range(), and a note is reported if that ends early.
  std::optional<Range> range = std::nullopt;
  /// Each comment becomes one or more lines of the header.
  std::vector<std::string> comments = {};
  /// The path to which the text will be written. If the name holds an A-number, any other sequence
  /// is refused. A name such as b106486.txt is also refused if the range does not start at the
  /// offset, or if a formula's terms differ from those of that entry.
  std::string path = {};
  /// For extend_bfile(), this vouches that the old terms are those of the sequence.
  bool trusts_old_terms = false;
};

/// Writes a b-file in the strict form, and returns the range that it covers.
///
/// A range whose last term is past a limit of size is refused before anything is written. However
/// else the work fails, the finished lines are written first. A note is reported if a line or the
/// file is longer than the OEIS advises.
Range write_bfile(const Sequence& sequence, const Sink& sink, const BfileOptions& options = {});
/// Writes a b-file in that way, and commits it. If the work fails, the finished terms are kept in a
/// file beside it, which extend_bfile() can go on with. The error's value `kept` names that file.
Range write_bfile(const Sequence& sequence, OutputFile& file, const BfileOptions& options = {});

struct Extension {
  Range range;  ///< what the file now covers
  std::uint64_t added = 0;
};

/// Keeps the terms of the b-file at options.path, if there is one, and adds each later term of the
/// range as it is found. Whatever stops the work, the file is a whole b-file in the strict form.
///
/// A comment in the file records the sequence. If that is missing or differs, every old term is
/// recomputed first, and InputError is thrown if one differs. Throws IoError if another run is
/// extending the file. Without a range it goes to n = 10000, or as far as it can.
Extension extend_bfile(const Sequence& sequence, const BfileOptions& options);

/// The range of a b-file when none is given. It ends at n = 10000, or earlier if a term is beyond
/// reach, outgrows the budget, or is too long for a line. A few slow sequences also stop earlier.
[[nodiscard]] Range default_range(const Sequence& sequence);

struct TermsOptions {
  /// `data` puts ", " between the terms, and `lines` puts each on its own line. `json` is an array
  /// of strings. `oeis` gives the %S, %T, %U, %O and %K lines of a draft entry.
  enum class Layout : std::uint8_t { data, lines, json, oeis };

  /// Without a range, it writes as many terms as fit the DATA field of an OEIS entry.
  std::optional<Range> range = std::nullopt;
  Layout layout = Layout::data;
  Form form = Form::automatic;
  /// If this is set, a draft gets the %H line that links to this b-file. Where the two share
  /// terms, they must agree.
  std::optional<Input> bfile = std::nullopt;
  /// If this is set, a draft extends the OEIS entry in this file, whose terms must agree with it.
  /// It then has a %E line for the new terms, and no %O or %K line.
  std::optional<Input> entry = std::nullopt;
};

/// Writes the terms without their indices, and then a line end. A draft must start at the offset.
///
/// If the work fails or is cancelled, the finished terms are written before the error is thrown.
void write_terms(const Sequence& sequence, const Sink& sink, const TermsOptions& options = {});

/// The sequence whose terms are those of a b-file or an entry. It holds them all in memory.
[[nodiscard]] Sequence sequence_in(const Input& input);

/// The statuses are ordered from the best to the worst.
enum class Status : std::uint8_t { passed, differs, unusable };

/// What was found in one file or entry. If the file is unusable, the report says why, and nothing
/// is thrown.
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

/// Checks the terms of a b-file, or of each OEIS entry in a file. Unless a sequence is given, it is
/// taken from the entry's A-number, the name of the file, or its header.
[[nodiscard]] std::vector<Report> verify(const Input& input);
[[nodiscard]] std::vector<Report> verify(const Input& input, const Sequence& sequence);

/// Compares two b-files or entries of any sequence, on the indices that they share. If they share
/// none, the status is `unusable`. A finding about one of the two names it in the value `file`.
[[nodiscard]] Report diff(const Input& first, const Input& second);

/// Reports each kind of departure from the strict form once, for a b-file of any sequence.
[[nodiscard]] Report lint(const Input& input);

struct LintResult {
  Report report;
  /// This is false if the indices have a fault or the file is unusable. The caller must then
  /// discard the text that was written.
  bool fixable = false;
  /// What lint still finds in the fixed text, such as a stale header. The line numbers are those of
  /// the fixed text.
  std::vector<Finding> remaining = {};
};

/// Checks a file as lint() does, and also writes it in the strict form. The indices and values do
/// not change, and each comment or heading is kept as a comment.
[[nodiscard]] LintResult fix(const Input& input, const Sink& sink);

/// Writes the strict form with the terms numbered from `offset`. Besides a b-file, the input may be
/// a bare column of terms or a DATA line.
[[nodiscard]] LintResult renumber(const Input& input, const Signed& offset, const Sink& sink);

/// Reads decimal terms with commas or spaces between them, as in "1, -2, 3". Throws InputError.
[[nodiscard]] std::vector<Signed> parse_terms(std::string_view text);
/// Finds each sequence in the OEIS's `stripped` file that lists these consecutive terms.
[[nodiscard]] std::vector<Match> identify(std::span<const Signed> terms, const Input& stripped);

/// Writes a finding as "name:line: text", which is the form that compilers use.
[[nodiscard]] std::string located(std::string_view name, const Finding& finding);
/// The lines of a file that these findings are about, by number, each fit to quote in a message.
[[nodiscard]] std::map<std::uint64_t, std::string> quote_lines(const Input& input,
                                                               std::span<const Finding> findings);
/// The A-number in a name such as "B106486 (1).TXT" or "A106486.seq". It is empty if there is none.
[[nodiscard]] std::string sequence_in_name(std::string_view path);
/// Whether the name has the OEIS's own form, as "b106486.txt" does.
[[nodiscard]] bool is_named_as_bfile(std::string_view path);
/// Checks the path to which a mended file will be written. Throws InputError if it is named as the
/// b-file of another sequence, or of an entry that does not start at the new offset.
void require_fitting_name(std::string_view path, const Input& mended,
                          const std::optional<Signed>& offset);

}  // namespace cgtseq
#pragma GCC visibility pop
