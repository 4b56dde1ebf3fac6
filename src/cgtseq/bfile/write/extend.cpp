// Adding terms to a b-file that may have taken days to make.
#include <filesystem>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/bfile/write/file_name.hpp"
#include "cgtseq/bfile/write/growing_file.hpp"
#include "cgtseq/bfile/write/write.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_to_extend(std::string_view path, Finding finding) {
  finding.text = formatted("{}; the file is left as it was", located(one_line(path), finding));
  throw InputError(std::move(finding));
}

std::string in_decimal(const Signed& term) {
  std::optional<std::string> text = decimal_within(term, limits::bfile_line);
  if (!text) {
    limits::refuse("a term is too long for a b-file", limits::bfile_line, "characters");
  }
  return *std::move(text);
}

/// Runs the work, but gives it up after a second, or if it meets a limit.
void try_briefly(const std::function<void()>& work) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  Context context = with_threads(0);
  context.is_interrupted = [deadline] { return std::chrono::steady_clock::now() > deadline; };
  context.on_progress = {};
  try {
    const Request request(std::move(context));
    const RangeOfWork range;
    work();
  } catch (const Cancelled&) {
    check_cancelled();
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): an earlier run had a larger budget
  }
}

/// The terms that a file has already.
class OldTerms {
 public:
  explicit OldTerms(std::string path) : path_(std::move(path)) {
    std::uint64_t strict_bytes = 0;
    const LintResult result =
        fix(path_, [&](std::string_view strict) { strict_bytes += strict.size(); });
    const Report& report = result.report;
    if (!result.fixable) {
      const auto fault = std::ranges::find_if(report.findings, [](const Finding& finding) {
        return finding.cause != Cause::loose_form && finding.cause != Cause::stale_header;
      });
      if (report.error && report.error->kind() != Error::Kind::input) {
        report.error->rethrow(located(one_line(path_), *fault));
      }
      refuse_to_extend(path_, *fault);
    }
    if (!all_digits(report.first) || !all_digits(report.last) ||
        from_digits(report.first) + report.terms != from_digits(report.last) + 1) {
      refuse_to_extend(path_,
                       {Cause::wrong_index, "its indices do not rise from the offset or later"});
    }
    range.emplace(from_digits(report.first), from_digits(report.last));
    is_strict_ =
        report.status == Status::passed && strict_bytes == std::filesystem::file_size(path_);
  }

  // The first terms are usually cheap, and the last may have taken days.
  void require_terms_of(Cursor& cursor) const {
    constexpr int always_checked = 5;
    const auto check = [&](const FileTerm& term) {
      if (const std::string expected = in_decimal(cursor.at(from_digits(term.index)));
          expected != term.value) {
        refuse_to_extend(path_,
                         {.cause = Cause::wrong_term,
                          .text = formatted("{} is {}, but the file has {}",
                                            cursor.definition().term_name(excerpt(term.index)),
                                            excerpt(expected), excerpt(term.value)),
                          .line = term.line});
      }
    };
    TermFile file(path_, "");
    for (int i = 0; i < always_checked && file.peek() != nullptr; ++i, file.pop()) {
      check(*file.peek());
    }
    try_briefly([&] {
      for (; file.peek(1) != nullptr; file.pop()) {
        check(*file.peek());
      }
    });
    for (; file.peek(1) != nullptr; file.pop()) {
      poll_cancelled();
    }
    // A last line with no line end may have lost some digits.
    if (const FileTerm* const last = file.peek(); last != nullptr && last->ends_the_file) {
      check(*last);
    } else if (last != nullptr) {
      try_briefly([&] { check(*last); });
    }
  }

  void make_strict() const {
    if (!is_strict_) {
      OutputFile file(path_);
      if (fix(path_, file.sink()).fixable) {
        file.commit();
      }
    }
  }

  std::optional<Range> range;

 private:
  std::string path_;
  bool is_strict_ = false;
};

std::optional<OldTerms> old_terms_in(const std::string& path) {
  std::error_code error;
  if (path == "-" ||
      (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)) ||
      OutputFile(path).kind() != OutputFile::Kind::replaced) {
    throw InputError(
        formatted("only a regular file can be extended, and {} is not one", one_line(path)));
  }
  const bool has_terms = std::filesystem::file_size(path, error) != 0 && !error;
  return has_terms ? std::optional(OldTerms(path)) : std::nullopt;
}

/// Finds the terms from `next` on, and passes each to the file at once.
struct NewTerms {
  Cursor& cursor;
  const BfileOptions& options;
  Integer next;
  std::size_t longest_line = 0;

  void add_to(GrowingFile& file, const Integer& last) {
    const auto check = term_check_for(options.path, cursor.definition());
    const std::uint64_t count = next <= last ? Range(next, last).count : 0;
    for (std::uint64_t done = 0; done < count; ++done, next = next + 1) {
      if (done < 1000 || done % 1000 == 0) {
        report_progress(Progress::Unit::terms, done, count);
      }
      const Signed term = cursor.at(next);
      check(next, term);
      const std::string line = formatted("{} {}\n", in_decimal(next), in_decimal(term));
      if (!options.range && line.size() > oeis_line_length + 1) {
        throw LimitError(formatted("the next line would be over {} characters", oeis_line_length));
      }
      file.add(line);
      longest_line = std::max(longest_line, line.size() - 1);
    }
  }
};

}  // namespace

Extension extend_bfile(const Sequence& sequence, const BfileOptions& options) {
  const RangeOfWork work;
  const Definition& definition = definition_of(sequence);
  const std::string header = header_of(options.comments);
  const std::optional<OldTerms> old = old_terms_in(options.path);
  const Range wanted =
      options.range.value_or(Range(definition.info.offset, usual_last_index(definition)));
  const Integer first = old ? old->range->first : wanted.first;
  const Integer start = old ? old->range->last + 1 : first;
  definition.require_in_domain(first);
  if (options.range && (wanted.first < first || wanted.first > start)) {
    refuse_to_extend(options.path,
                     {Cause::wrong_index,
                      formatted("it has n = {}..{}, so the range must start in {}..{}",
                                brief(first), brief(start - 1), brief(first), brief(start))});
  }
  require_fitting_name(options.path, definition, [&] { return Range(first, first); });
  Cursor cursor(definition);
  if (old) {
    old->require_terms_of(cursor);
    old->make_strict();
  }

  GrowingFile file(options.path, first, header);
  NewTerms terms{cursor, options, start};
  try {
    terms.add_to(file, wanted.last);
  } catch (const Error& error) {
    file.close();
    if (terms.next == first) {
      throw;
    }
    const std::string kept =
        formatted("{} has the terms up to n = {}", one_line(options.path), brief(terms.next - 1));
    if (error.kind() == Error::Kind::cancelled) {
      rethrow_with_progress(error, kept, brief(terms.next - 1));
    }
    if (options.range ||
        (error.kind() != Error::Kind::limit && error.kind() != Error::Kind::budget)) {
      error.rethrow(formatted("{}; {}", error.what(), kept));
    }
    note_stop(definition, terms.next - 1, error.what(), error.kind() == Error::Kind::budget);
  }
  note_if_too_large({terms.longest_line, file.close()});
  return {{first, terms.next - 1}, (terms.next - start).low_word()};
}

}  // namespace cgtseq
