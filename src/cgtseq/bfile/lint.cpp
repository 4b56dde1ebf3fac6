#include "cgtseq/bfile/lint.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cgtseq/base/bits.hpp"
#include "cgtseq/base/format.hpp"
#include "cgtseq/bfile/chunks.hpp"
#include "cgtseq/bfile/entry.hpp"
#include "cgtseq/bfile/index_order.hpp"
#include "cgtseq/bfile/like_lines.hpp"
#include "cgtseq/bfile/write.hpp"

namespace cgtseq {
namespace {

constexpr auto loose_kinds = static_cast<std::size_t>(Loose::count);

constexpr std::array<std::string_view, loose_kinds> loose_texts{
    "CRLF line end; the strict form has LF",
    "CR line end; the strict form has LF",
    "no line end after the last line",
    "UTF-8 byte-order mark",
    "tabs or extra spaces; the strict form has one space, between index and value",
    "blank line that is not empty",
    "comment after the value",
    "comma or semicolon as a separator",
    "quoted field",
    "title or heading that is not a # comment",
    "U+2212 as a minus sign",
    "plus sign, leading zero or -0",
    "comment that is not printable ASCII",
};

/// Where a kind of departure first occurs, and how often.
struct Tally {
  std::uint64_t first_line = 0;
  std::uint64_t count = 0;

  void add(std::uint64_t line) { first_line = count++ == 0 ? line : first_line; }
};

/// The range that a header states, as in "n = 0..10000".
struct StatedRange {
  std::uint64_t line = 0;
  std::string first;
  std::string last;
};

std::optional<StatedRange> stated_range(std::string_view comment, std::uint64_t line) {
  std::string packed(comment);
  std::erase_if(packed, is_space);
  const auto take_number = [](std::string_view& text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("-0123456789"));
    text.remove_prefix(number.size());
    return std::string(number);
  };
  const std::size_t at = packed.find("n=");
  std::string_view rest = at == std::string::npos ? "" : std::string_view(packed).substr(at + 2);
  StatedRange range{line, take_number(rest), ""};
  range.last = consume(rest, "..") ? take_number(rest) : "";
  const bool is_expression = rest.starts_with('^') || rest.starts_with('*');
  return range.first.empty() || range.last.empty() || is_expression ? std::nullopt
                                                                    : std::optional(range);
}

class Linter {
 public:
  explicit Linter(const Sink& fixed) : fixed_(fixed) {}

  [[nodiscard]] std::uint64_t next_line() const { return lines_ + 1; }

  void read(std::string_view text) {
    for (Line line; !text.empty(); ++lines_) {
      read_line(text, line);
      for_each_bit(line.looseness, 0, [&](std::uint64_t kind) { loose_[kind].add(next_line()); });
      if (line.text.size() > oeis_line_length) {
        long_lines_.add(next_line());
      }
      if (line.kind != Line::Kind::data) {
        read_other(line);
      } else {
        ++report_.terms;
        if (auto fault = order_.observe(line.index)) {
          report_.findings.push_back({next_line(), std::move(*fault)});
        }
      }
      if (fixed_) {
        append_strict(line);
      }
      read_lines_like(line, text);
    }
  }

  void flush() {
    if (fixed_) {
      fixed_(strict_);
      strict_.clear();
    }
  }

  LintResult finish() {
    report_.first = order_.first();
    report_.last = order_.last();
    if (report_.terms == 0) {
      return give_up(0, no_terms);
    }
    for (std::size_t kind = 0; kind < loose_kinds; ++kind) {
      report_tally(loose_[kind], loose_texts[kind]);
    }
    report_tally(long_lines_, "line over the 1000 characters that the OEIS advises");
    if (stated_ && (stated_->first != report_.first || stated_->last != report_.last)) {
      report_.findings.push_back(
          {stated_->line,
           formatted("stale header: it states n = {}..{}, but the file has {}",
                     excerpt(stated_->first), excerpt(stated_->last), report_.range_text())});
    }
    const std::size_t departures = report_.findings.size();
    report_.status = departures == 0 ? Status::passed : Status::differs;
    report_tally(empty_lines_, "note: blank line, which the strict form allows");
    std::ranges::stable_sort(report_.findings, {}, &Finding::line);
    report_.findings.push_back(
        {0,
         formatted("{}: {}, {}", report_.range_text(), counted(report_.terms, "term"),
                   departures == 0 ? "in the strict form"
                                   : counted(departures, "departure") + " from the strict form")});
    return {report_, order_.faults() == 0};
  }

  LintResult give_up(std::uint64_t line, std::string_view reason) {
    report_.give_up(line, reason);
    return {report_, false};
  }

 private:
  void read_lines_like(const Line& model, std::string_view& text) {
    std::string_view last_index;
    const std::uint64_t count =
        take_like_lines(text, model, [&](std::string_view index, std::string_view value) {
          last_index = index;
          if (fixed_) {
            append_term({index}, {value});
          }
        });
    if (count != 0) {
      for_each_bit(model.looseness, 0, [&](std::uint64_t kind) { loose_[kind].count += count; });
      order_.continue_after(std::string(last_index));
      report_.terms += count;
      lines_ += count;
    }
  }

  void read_other(const Line& line) {
    if (line.is_unreadable(report_.terms)) {
      throw InputError(describe_unreadable(line));
    }
    if (line.text.empty()) {
      empty_lines_.add(next_line());
    } else if (report_.terms == 0 && !stated_) {
      stated_ = stated_range(line.text, next_line());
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
    strict_.append(index.negative ? 1 : 0, '-').append(index.digits).push_back(' ');
    strict_.append(value.negative ? 1 : 0, '-').append(value.digits).push_back('\n');
  }

  void report_tally(const Tally& tally, std::string_view text) {
    if (tally.count != 0) {
      report_.findings.push_back(
          {tally.first_line,
           tally.count == 1 ? std::string(text) : formatted("{} ({} lines)", text, tally.count)});
    }
  }

  const Sink& fixed_;
  std::string strict_;
  Report report_;
  IndexOrder order_;
  std::uint64_t lines_ = 0;
  std::array<Tally, loose_kinds> loose_{};
  Tally long_lines_;
  Tally empty_lines_;
  std::optional<StatedRange> stated_;
};

}  // namespace

std::string printable(std::string_view comment) {
  std::string text;
  for (const char c : comment) {
    if (c >= ' ' && c <= '~') {
      text += c;
    } else {
      text += c == '\t' ? " " : formatted("\\x{:02X}", static_cast<unsigned char>(c));
    }
  }
  return text;
}

LintResult lint(Source& source, const Sink& fixed, const Progress& progress) {
  ChunkReader reader(source);
  Linter linter(fixed);
  std::vector<char> buffer;
  for (bool first = true;;) {
    try {
      const std::string_view text = reader.next(buffer);
      if (text.empty()) {
        return linter.finish();
      }
      if (first && is_entry(text)) {
        return linter.give_up(0,
                              "this is an OEIS entry, not a b-file; `cgtseq verify` checks those");
      }
      first = false;
      linter.read(text);
    } catch (const Error& error) {
      return linter.give_up(first ? 0 : linter.next_line(), error.what());
    }
    linter.flush();
    if (progress) {
      progress(reader.bytes_read(), source.size());
    }
  }
}

}  // namespace cgtseq
