#include "cgtseq/bfile/check/lint.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cgtseq/bfile/check/numbering.hpp"
#include "cgtseq/bfile/entries/entry.hpp"
#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/bfile/read/ledger.hpp"
#include "cgtseq/bfile/read/stated_range.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr auto loose_kinds = static_cast<std::size_t>(Loose::count);

struct Departure {
  std::string_view form;
  std::string_view text;
};

constexpr std::array<Departure, loose_kinds> loose_forms{{
    {"crlf", "CRLF line end; the strict form has LF"},
    {"cr", "CR line end; the strict form has LF"},
    {"no_line_end", "no line end after the last line"},
    {"byte_order_mark", "UTF-8 byte-order mark"},
    {"spacing", "tabs or extra spaces; the strict form has one space, between index and value"},
    {"white_line", "blank line that is not empty"},
    {"trailing_comment", "comment after the value"},
    {"separator", "comma or semicolon as a separator"},
    {"quotes", "quoted field"},
    {"heading", "title or heading that is not a # comment"},
    {"minus_sign", "U+2212 as a minus sign"},
    {"spelling", "plus sign, leading zero or -0"},
    {"odd_comment", "comment that is not printable ASCII"},
    {"colon", "colon as a separator"},
    {"wrapped", "term wrapped with a backslash"},
}};
constexpr Departure long_line{"long_line", "line over the 1000 characters that the OEIS advises"};
constexpr Departure utf16{"utf16", "UTF-16, as PowerShell's > writes; the strict form is ASCII"};
constexpr Departure empty_line{"empty_line", "note: blank line, which the strict form allows"};

static_assert(LineReader::longest_like_line <= oeis_line_length);

/// Where a kind of departure first occurs, and how often.
struct Tally {
  std::uint64_t first_line = 0;
  std::uint64_t count = 0;

  void add(std::uint64_t line, std::uint64_t lines = 1) {
    first_line = count == 0 ? line : first_line;
    count += lines;
  }
};

class Linter {
 public:
  explicit Linter(bool fixes, std::optional<Signed> offset = std::nullopt)
      : fixes_(fixes), new_index_(std::move(offset)) {}

  void note_utf16() { utf16_.add(1); }

  /// Checks whole lines. When fixing, it returns their strict form, which is valid until the next
  /// call.
  std::string_view read(std::string_view text) {
    strict_.clear();
    bytes_ += text.size();
    ledger_.read(text, [this](const Line& line, LineReader& reader) {
      const std::uint64_t place = ledger_.place();
      observe(line);
      if (fixes_) {
        append_strict(line);
      }
      const std::uint64_t like =
          ledger_.read_like_lines(reader, [this](std::string_view index, std::string_view value) {
            if (may_be_grouped_) [[unlikely]] {
              may_be_grouped_ = is_grouped({index}, value);
            }
            if (fixes_) {
              append_term({index}, {value});
            }
          });
      for_each_bit(line.looseness, 0, [&](std::uint64_t kind) {
        // A wrapped term has a line end on each of its lines.
        constexpr std::uint32_t each_piece =
            flag(Loose::crlf) | flag(Loose::cr) | flag(Loose::wrapped);
        loose_[kind].add(place, like + ((each_piece & bit(kind)) != 0 ? line.height : 1));
      });
    });
    return strict_;
  }

  [[nodiscard]] LintResult finish() const {
    if (ledger_.terms() == 0) {
      return {given_up(ledger_.lack_of_terms(), 0, ledger_.report())};
    }
    if (may_be_grouped_ && (new_index_ || has_padded_value_)) {
      return {given_up(InputError({Cause::two_meanings,
                                   "each line may be an index and its value, or one number with "
                                   "its digits in groups, as in 1,024; write 1024 or 1 24"}))};
    }
    Report report = ledger_.report();
    if (ledger_.is_cut_off()) {
      report.status = Status::unusable;
      report.error = InputError(report.findings.back());
      return {report};
    }
    const std::vector<Finding> kinds = departures();
    report.findings.insert(report.findings.end(), kinds.begin(), kinds.end());
    add_finding(empty_lines_, empty_line, report.findings);
    std::ranges::stable_sort(report.findings, {}, &Finding::line);

    const std::uint64_t faults = ledger_.order().faults();
    if (faults > faults_shown) {
      report.findings.push_back({Cause::verdict, counted(faults - faults_shown, "more fault") +
                                                     " in the indices, not shown"});
    }
    const std::uint64_t count = kinds.size() + faults;
    report.status = count == 0 ? Status::passed : Status::differs;
    report.findings.push_back(
        {Cause::verdict,
         formatted("{}: {}, {}", range_text(report), counted(report.terms, "term"),
                   count == 0 ? "in the strict form"
                              : counted(count, "departure") + " from the strict form")});
    if (bytes_ > oeis_file_bytes) {
      report.notes.push_back({Cause::oeis_advice, size_warning(bytes_)});
    }
    return {report, faults == 0};
  }

  /// One finding for each kind of departure, apart from faults in the indices.
  [[nodiscard]] std::vector<Finding> departures() const {
    std::vector<Finding> found;
    for (std::size_t kind = 0; kind < loose_kinds; ++kind) {
      add_finding(loose_[kind], loose_forms[kind], found);
    }
    add_finding(utf16_, utf16, found);
    add_finding(long_lines_, long_line, found);
    const auto& stated_ranges = ledger_.stated_ranges();
    const Report report = ledger_.report();
    const auto is_true = [&](const auto& stated) {
      return stated.second == StatedRange{report.first, report.last};
    };
    if (!stated_ranges.empty() && std::ranges::none_of(stated_ranges, is_true)) {
      const auto& [line, range] = stated_ranges.front();
      found.push_back({Cause::stale_header,
                       formatted("stale header: it states n = {}..{}, but the file has {}",
                                 excerpt(range.first), excerpt(range.last), range_text(report)),
                       line,
                       0,
                       {{"expected", report.first + ".." + report.last},
                        {"found", range.first + ".." + range.last}}});
    }
    return found;
  }

  [[nodiscard]] LintResult give_up(const Error& error) const {
    return {given_up(error, bytes_ == 0 ? 0 : ledger_.place(), ledger_.report())};
  }

 private:
  // Whether the line could be one number below a million, with a separator before its last three
  // digits.
  static bool is_grouped(const Field& index, std::string_view value) {
    return index.digits != "0" && index.digits.size() <= 3 && value.size() == 3 &&
           all_digits(value);
  }

  void observe(const Line& line) {
    if (line.text.size() > oeis_line_length) {
      long_lines_.add(ledger_.place());
    }
    if (line.text.empty()) {
      empty_lines_.add(ledger_.place());
    } else if (line.kind == Line::Kind::data && may_be_grouped_) {
      const std::string_view after(line.index.digits.data() + line.index.digits.size(),
                                   line.text.data() + line.text.size());
      has_padded_value_ = has_padded_value_ || after.starts_with(",0");
      may_be_grouped_ =
          after.starts_with(',') && is_grouped(line.index, leading_digits(after.substr(1)));
    }
  }

  void append_strict(const Line& line) {
    if (line.kind == Line::Kind::words) {
      std::string_view heading = line.text;
      consume(heading, byte_order_mark);
      strict_.append("# ").append(printable(trim(heading))).push_back('\n');
    }
    if (!line.comment.empty()) {
      strict_.append(printable(line.comment)).push_back('\n');
    }
    if (line.kind == Line::Kind::data) {
      append_term(line.index, line.value);
    }
  }

  void append_term(const Field& index, const Field& value) {
    if (new_index_) {
      // The second term is the first to show the direction.
      const int step = ledger_.order().descends() ? -1 : 1;
      new_index_ = *new_index_ + (std::exchange(renumbered_, true) ? step : 0);
      strict_.append(new_index_->to_string(Form::decimal)).push_back(' ');
    } else {
      strict_.append(index.negative ? 1 : 0, '-').append(index.digits).push_back(' ');
    }
    strict_.append(value.negative ? 1 : 0, '-').append(value.digits).push_back('\n');
  }

  static void add_finding(const Tally& tally, const Departure& kind, std::vector<Finding>& found) {
    if (tally.count != 0) {
      found.push_back({Cause::loose_form,
                       tally.count == 1 ? std::string(kind.text)
                                        : formatted("{} ({} lines)", kind.text, tally.count),
                       tally.first_line,
                       0,
                       {{"form", std::string(kind.form)}, {"lines", std::to_string(tally.count)}}});
    }
  }

  bool fixes_;
  std::optional<Signed> new_index_;
  bool renumbered_ = false;
  std::string strict_;
  Ledger ledger_{std::nullopt};
  std::uint64_t bytes_ = 0;
  std::array<Tally, loose_kinds> loose_{};
  Tally long_lines_;
  Tally empty_lines_;
  Tally utf16_;
  bool may_be_grouped_ = true;  // every line so far, as in 1,024
  bool has_padded_value_ = false;
};

LintResult lint_input(const Input& input, const Sink& sink, const std::optional<Signed>& offset) {
  std::unique_ptr<Source> source;
  try {
    source = open(input);
  } catch (const IoError& error) {
    return {given_up(error)};
  }
  return lint(*source, sink, offset);
}

}  // namespace

std::string printable(std::string_view comment) {
  std::string text;
  for (const char& c : comment) {
    if (c >= ' ' && c <= '~') {
      text += c;
    } else {
      text += c == '\t' ? " " : escaped({&c, 1});
    }
  }
  return text;
}

LintResult lint(Source& source, const Sink& fixed, const std::optional<Signed>& offset) {
  ChunkReader reader(source);
  Linter linter(static_cast<bool>(fixed), offset);
  Linter of_fixed(false);  // so that what is said of the fixed text is what lint would say
  std::vector<char> buffer;
  for (bool first = true;; first = false) {
    std::string_view text;
    std::string_view strict;
    bool is_bare = false;
    try {
      text = reader.next(buffer);
      if (text.empty()) {
        break;
      }
      if (first && is_entry(text)) {
        throw InputError({Cause::entry_is_no_bfile, "this is an OEIS entry, not a b-file"});
      }
      if (first && reader.is_utf16()) {
        linter.note_utf16();
      }
      is_bare = first && offset && lacks_indices(text);
      strict = is_bare ? "" : linter.read(text);
    } catch (const Error& error) {
      return linter.give_up(reader.blame(error));
    }
    if (is_bare) {
      return number_terms(text, reader, offset.value_or(0), fixed);
    }
    if (fixed) {
      of_fixed.read(strict);
      fixed(strict);
    }
    report_progress(Progress::Unit::bytes, reader.bytes_read(), source.size());
  }
  LintResult result = linter.finish();
  if (fixed && result.fixable) {
    result.remaining = of_fixed.departures();
  }
  return result;
}

LintResult fix(const Input& input, const Sink& sink) {
  return lint_input(input, sink, std::nullopt);
}

LintResult renumber(const Input& input, const Signed& offset, const Sink& sink) {
  return lint_input(input, sink, offset);
}

Report lint(const Input& input) { return fix(input, {}).report; }

}  // namespace cgtseq
