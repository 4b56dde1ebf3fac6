#include "cgtseq/bfile/write/stored_bfile.hpp"

#include <algorithm>

#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/bfile/read/line_reader.hpp"
#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/integer/radix.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool has_only_comments(const std::string& path) try {
  const std::unique_ptr<Source> source = open(path);
  ChunkReader chunks(*source);
  std::vector<char> buffer;
  for (std::string_view text; !(text = chunks.next(buffer)).empty();) {
    LineReader reader(text);
    while (const Line* const line = reader.next()) {
      if (line->kind != Line::Kind::comment && line->kind != Line::Kind::blank) {
        return false;
      }
    }
  }
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace

StoredBfile::StoredBfile(std::string path, const Definition& definition)
    : file_(std::move(path)), record_(definition) {
  if (file_.size() == 0) {
    return;
  }
  std::uint64_t strict_bytes = 0;
  const LintResult result = fix(file_.path(), [&](std::string_view strict) {
    strict_bytes += strict.size();
    read(strict);
  });
  const Report& report = result.report;
  if (report.terms == 0 && has_only_comments(file_.path())) {
    is_strict_ = false;
    return;
  }
  if (!result.fixable) {
    const auto fault = std::ranges::find_if(report.findings, [](const Finding& finding) {
      return finding.cause != Cause::loose_form && finding.cause != Cause::stale_header;
    });
    if (report.error && report.error->kind() != Error::Kind::input) {
      report.error->rethrow(located(one_line(file_.path()), *fault));
    }
    refuse(*fault);
  }
  if (!all_digits(report.first) || !all_digits(report.last) ||
      from_digits(report.first) + report.terms != from_digits(report.last) + 1) {
    refuse({Cause::wrong_index, "its indices do not rise from the offset or later"});
  }
  range_ = old_range_ = {report.first, report.last};
  is_strict_ = report.status == Status::passed && strict_bytes == file_.size();
}

void StoredBfile::read(std::string_view strict_lines) {
  while (!strict_lines.empty()) {
    const std::size_t terms = std::min(strict_lines.find('#'), strict_lines.size());
    record_.add(strict_lines.substr(0, terms));
    strict_lines.remove_prefix(terms);
    has_terms_ = has_terms_ || terms != 0;
    if (const std::string_view comment = take_line(strict_lines); !has_terms_) {
      header_bytes_ += comment.size() + 1;
      if (comment.starts_with(source_record_start)) {
        old_record_ = comment;
      } else {
        old_comments_.emplace_back(comment);
      }
    }
  }
}

// A comment that differs from an old one only in the end of its range is the same comment.
void StoredBfile::add_comments(std::string_view header) {
  const auto without_end = [](std::string_view line) {
    const std::optional<StatedRange> stated = stated_range(line);
    return stated ? restated(line, {stated->first, ""}) : std::string(line);
  };
  while (!header.empty()) {
    if (const std::string_view line = take_line(header);
        std::ranges::count(old_comments_, without_end(line), without_end) == 0) {
      new_comments_.emplace_back(line);
    }
  }
}

void StoredBfile::pass_body(const Sink& sink) const {
  if (is_strict_) {
    file_.read_from(header_bytes_, sink);
    return;
  }
  std::uint64_t unwanted = header_bytes_;
  const LintResult result = fix(file_.path(), [&](std::string_view strict) {
    const std::uint64_t skipped = std::min<std::uint64_t>(unwanted, strict.size());
    unwanted -= skipped;
    sink(strict.substr(skipped));
  });
  if (has_terms_ && !result.fixable) {
    throw IoError(located(one_line(file_.path()), result.report.findings.back()));
  }
}

void StoredBfile::save(std::string_view lines) {
  StatedRange range = range_;
  if (!lines.empty()) {
    range = {range_.first.empty() ? std::string(leading_digits(lines)) : range_.first,
             std::string(leading_digits(lines.substr(lines.rfind('\n', lines.size() - 2) + 1)))};
  }
  SourceRecord record = record_;
  record.add(lines);
  std::string header;
  for (const std::string& comment : old_comments_) {
    const std::optional<std::string> line = after_growth(comment, old_range_, range);
    header += line ? *line + '\n' : "";
  }
  for (const std::string& comment : new_comments_) {
    header += restated(comment, range) + '\n';
  }
  header += record.line().empty() ? "" : record.line() + '\n';
  file_.replace([&](const Sink& sink) {
    sink(header);
    pass_body(sink);
    sink(lines);
  });
  range_ = std::move(range);
  record_ = std::move(record);
  header_bytes_ = header.size();
  has_terms_ = is_strict_ = true;
}

void StoredBfile::refuse(Finding finding) const {
  finding.text = formatted("{}; the file is left as it was", located(one_line(path()), finding));
  throw InputError(std::move(finding));
}

}  // namespace cgtseq
