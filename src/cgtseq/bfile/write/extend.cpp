// Adding terms to a b-file that may have taken days to make.
#include <algorithm>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/bfile/write/file_name.hpp"
#include "cgtseq/bfile/write/growing_file.hpp"
#include "cgtseq/bfile/write/write.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string in_decimal(const Signed& term) {
  std::optional<std::string> text = decimal_within(term, limits::bfile_line);
  if (!text) {
    limits::refuse("a term is too long for a b-file", limits::bfile_line, "characters");
  }
  return *std::move(text);
}

/// Recomputes the terms that a file has already, so that two sequences are never mixed.
class Recheck {
 public:
  Recheck(const StoredBfile& file, Cursor& cursor) : file_(file), cursor_(cursor) {}

  /// Returns whether that took long.
  bool of_every_term() try {
    if (finishes_within(brief_time, [this] { check_the_rest(); })) {
      return false;
    }
    report_note({Cause::rechecking,
                 formatted("{} does not record that this sequence made its terms, so they are "
                           "recomputed first",
                           one_line(file_.path()))});
    check_the_rest();
    return true;
  } catch (const Error& error) {
    if (error.finding().cause == Cause::wrong_term || error.kind() == Error::Kind::io) {
      throw;
    }
    Finding finding = error.finding();
    finding.values["rechecking"] = terms_.peek() != nullptr ? terms_.peek()->index : "";
    error.with(std::move(finding))
        .rethrow_after(formatted("the old terms were being recomputed, and {} is left as it was",
                                 one_line(file_.path())));
  }

  /// Checks as many terms as are quick. A last line with no line end may have lost some digits, and
  /// so it is always checked.
  void of_first_terms() {
    try {
      finishes_within(brief_time, [this] { check_the_rest(); });
    } catch (const LimitError&) {
      // An earlier run had a larger budget.
    }
    for (; terms_.peek() != nullptr; terms_.pop()) {
      poll_cancelled();
      if (terms_.peek()->ends_the_file) {
        check(*terms_.peek());
      }
    }
  }

 private:
  static constexpr std::chrono::milliseconds brief_time{1000};

  void check_the_rest() {
    const Range range(from_digits(file_.range().first), from_digits(file_.range().last));
    for (; terms_.peek() != nullptr; terms_.pop(), ++checked_) {
      if (checked_ < 1000 || checked_ % 1000 == 0) {
        report_progress(Progress::Unit::terms, checked_, range.count);
      }
      check(*terms_.peek(), range.count - checked_);
    }
  }

  void check(const FileTerm& term, std::uint64_t wanted = 1) {
    const std::string expected = in_decimal(cursor_.run(from_digits(term.index), wanted)[0]);
    if (expected != term.value) {
      file_.refuse({.cause = Cause::wrong_term,
                    .text = formatted("{} is {}, but the file has {}",
                                      cursor_.definition().term_name(excerpt(term.index)),
                                      excerpt(expected), excerpt(term.value)),
                    .line = term.line});
    }
  }

  const StoredBfile& file_;
  Cursor& cursor_;
  TermFile terms_{file_.path(), ""};
  std::uint64_t checked_ = 0;
};

/// Finds the terms from `next` on, and passes each to the file at once.
struct NewTerms {
  Cursor& cursor;
  const BfileOptions& options;
  Integer next;
  std::size_t longest_line = 0;

  void add_to(GrowingFile& file, const Integer& last) {
    EntryCheck entry(options.path, cursor.definition(), define_start);
    const std::uint64_t count = next <= last ? Range(next, last).count : 0;
    for (std::uint64_t done = 0; done < count; ++done, next = next + 1) {
      if (done < 1000 || done % 1000 == 0) {
        report_progress(Progress::Unit::terms, done, count);
      }
      const std::string line = formatted("{} {}\n", in_decimal(next), in_decimal(cursor.at(next)));
      if (!options.range && line.size() > oeis_line_length + 1) {
        throw LimitError(formatted("the next line would be over {} characters", oeis_line_length));
      }
      entry.compare(line);
      longest_line = std::max(longest_line, line.size() - 1);
      if (!file.add(line)) {
        return;
      }
    }
  }
};

std::string extent_of(const StoredBfile& file) {
  return file.range().last.empty() ? formatted("{} has no terms", one_line(file.path()))
                                   : formatted("{} has the terms up to n = {}",
                                               one_line(file.path()), excerpt(file.range().last));
}

// There may be room for the new terms alone, although there is none for a copy of the whole file.
std::string place_of_unsaved(const StoredBfile& file, std::string_view lines) {
  try {
    OutputFile beside(file.path() + ".rest");
    beside.write(lines);
    if (const std::string_view path = beside.keep_beside(); !path.empty()) {
      return formatted("the later ones are kept in {}", one_line(path));
    }
  } catch (const IoError&) {  // NOLINT(bugprone-empty-catch): the message holds them instead
  }
  constexpr std::size_t most_quoted = 300;
  std::string terms;
  while (!lines.empty() && terms.size() < most_quoted) {
    const std::string_view line = take_line(lines);
    terms += formatted("{}{}", terms.empty() ? "" : ", ", excerpt(line.substr(line.find(' ') + 1)));
  }
  return formatted("the next, which could not be saved, are {}{}", terms,
                   lines.empty() ? "" : ", ...");
}

// Returns the error that ended the work early, if one did.
std::optional<Error> grow(StoredBfile& file, NewTerms& terms, const Integer& last) {
  GrowingFile growing(file);
  std::optional<Error> stop;
  try {
    terms.add_to(growing, last);
  } catch (const Error& error) {
    stop = error;
  }
  try {
    growing.close();
  } catch (const IoError& error) {
    error.rethrow_after(
        formatted("{}; {}", extent_of(file), place_of_unsaved(file, growing.unsaved())));
  }
  return stop;
}

}  // namespace

Extension extend_bfile(const Sequence& sequence, const BfileOptions& options) {
  const RangeOfWork work;
  const Definition& definition = definition_of(sequence);
  const std::string header = header_of(options.comments);
  StoredBfile file(options.path, definition);
  file.add_comments(header);
  const bool has_terms = !file.range().last.empty();
  const Range wanted =
      options.range.value_or(Range(definition.info.offset, usual_last_index(definition)));
  const Integer first = has_terms ? from_digits(file.range().first) : wanted.first;
  const Integer start = has_terms ? from_digits(file.range().last) + 1 : first;
  definition.require_in_domain(first);
  if (options.range && (wanted.first < first || wanted.first > start)) {
    file.refuse({Cause::wrong_index,
                 formatted("it has n = {}..{}, so the range must start in {}..{}", brief(first),
                           brief(start - 1), brief(first), brief(start))});
  }
  require_fitting_name(options.path, definition, first);

  Cursor cursor(definition);
  bool is_worth_recording = false;
  if (has_terms && !file.is_recorded()) {
    if (options.trusts_old_terms) {
      Recheck(file, cursor).of_first_terms();
    } else {
      is_worth_recording = Recheck(file, cursor).of_every_term();
    }
  }
  if (has_terms && (is_worth_recording || file.is_behind())) {
    file.save("");
  }

  NewTerms terms{cursor, options, start};
  if (const std::optional<Error> stop = grow(file, terms, wanted.last)) {
    if (terms.next == first) {
      stop->rethrow_as(stop->finding());
    }
    if (options.range ||
        (stop->kind() != Error::Kind::limit && stop->kind() != Error::Kind::budget)) {
      stop->rethrow_after(extent_of(file), brief(terms.next - 1));
    }
    note_stop(definition, terms.next - 1, stop->finding());
  }
  note_if_too_large({terms.longest_line, file.size()});
  return {{first, terms.next - 1}, (terms.next - start).low_word()};
}

}  // namespace cgtseq
