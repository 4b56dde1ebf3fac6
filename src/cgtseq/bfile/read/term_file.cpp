#include "cgtseq/bfile/read/term_file.hpp"

#include <cstring>

#include "cgtseq/runtime/request.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

std::size_t common_length(std::string_view a, std::string_view b) {
  constexpr std::size_t block = 4096;
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t same = 0;
  while (same + block <= most && std::memcmp(&a[same], &b[same], block) == 0) {
    same += block;
  }
  while (same < most && a[same] == b[same]) {
    ++same;
  }
  return same;
}

}  // namespace

TermFile::TermFile(const Input& input, std::string_view wanted)
    : source_(open(input)), reader_(*source_), unread_(reader_.next(buffer_)) {
  if (!is_entry(unread_)) {
    return;
  }
  const std::vector<Entry> entries =
      read_entries(rest_of_entries(std::string(std::exchange(unread_, {})), reader_));
  const auto entry =
      entries.size() == 1 ? entries.begin() : std::ranges::find(entries, wanted, &Entry::id);
  if (entry == entries.end()) {
    throw InputError(formatted(
        "the file holds {} entries, and the other file's name has no A-number that picks one",
        entries.size()));
  }
  entry->require_complete();
  entry_id_ = entry->id;
  entry_terms_.assign(entry->terms.begin(), entry->terms.end());
  entry_truncation_ = entry->truncation;
  if (entry->offset) {
    next_index_ = entry->offset->first_index;
  } else if (const Row* const row = find_sequence(entry->id)) {
    next_index_ = row->info.offset;
  }
}

bool TermFile::has_text() {
  if (unread_.empty()) {
    unread_ = reader_.next(buffer_);
  }
  return !unread_.empty();
}

const FileTerm* TermFile::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!entry_terms_.empty()) {
      const Signed index = next_index_.value_or(1);
      next_index_ = index + 1;
      ledger_.move_to(entry_terms_.front().line);
      read(entry_terms_.front().as_line(index));
      entry_terms_.pop_front();
    } else if (has_text()) {
      // A line of blanks or digits that ends in a backslash may be joined to the next, so take
      // both.
      const std::string_view start = unread_;
      while (take_line(unread_).ends_with('\\') && !unread_.empty()) {
      }
      read(start.substr(0, start.size() - unread_.size()));
    } else if (ledger_.terms() == 0) {
      ledger_.move_to(0);
      throw ledger_.lack_of_terms();
    } else {
      return nullptr;
    }
  }
  return &ahead_[ahead];
}

void TermFile::read(std::string_view text) {
  ledger_.read(text, [this](const Line& line, LineReader& /*reader*/) {
    if (line.kind == Line::Kind::data) {
      const bool at_cut = line.has(Loose::no_line_end) && line.text.ends_with(line.value.digits);
      ahead_.push_back({line.index.text(), line.value.text(), ledger_.place(), at_cut});
    }
  });
}

std::uint64_t TermFile::pass_over(std::string_view text) {
  const std::uint64_t before = ledger_.terms();
  ledger_.read(text, [this](const Line& /*line*/, LineReader& reader) {
    ledger_.read_like_lines(reader, [](std::string_view /*index*/, std::string_view /*value*/) {});
  });
  return ledger_.terms() - before;
}

std::uint64_t TermFile::skip_common(TermFile& a, TermFile& b) {
  if (!a.ahead_.empty() || !b.ahead_.empty() ||
      a.ledger_.order().expected() != b.ledger_.order().expected()) {
    return 0;
  }
  std::string_view common = a.unread_.substr(0, common_length(a.unread_, b.unread_));
  common = common.substr(0, common.rfind('\n') + 1);
  if (common.empty() || common.ends_with("\\\n") || common.ends_with("\\\r\n")) {
    return 0;
  }
  const std::uint64_t place = a.ledger_.place();
  const std::uint64_t terms = a.pass_over(common);
  b.ledger_.enter_in_order(a.ledger_.place() - place, terms, a.ledger_.order().last());
  a.unread_.remove_prefix(common.size());
  b.unread_.remove_prefix(common.size());
  return terms;
}

Report TermFile::report() const {
  Report report = ledger_.report();
  if (const std::optional<Finding> missing =
          entry_truncation_ ? entry_truncation_ : ledger_.missing_end()) {
    report.findings.push_back(*missing);
  }
  return report;
}

Finding TermFile::blame(const Error& error) {
  return given_up(reader_.blame(error), ledger_.place()).findings.back();
}

void TermFile::report_progress() const {
  cgtseq::report_progress(Progress::Unit::bytes, reader_.bytes_read(), source_->size());
}

FileIndices read_terms(const Input& input, const std::function<void(const Signed&)>& visit) {
  FileIndices indices;
  TermFile file(input, "");
  try {
    indices.first = Signed(mpz_class(file.peek()->index, 10));
    for (const FileTerm* term = nullptr; (term = file.peek()) != nullptr; file.pop()) {
      poll_cancelled();
      visit(Signed(mpz_class(term->value, 10)));
    }
  } catch (const Error& error) {
    error.rethrow_as(file.blame(error));
  }
  indices.descends = file.ledger().order().descends();
  if (const Report report = file.ledger().report(); !report.findings.empty()) {
    throw InputError(report.findings.front());
  }
  return indices;
}

Sequence sequence_in(const Input& input) {
  std::vector<Signed> terms;
  const FileIndices indices = read_terms(input, [&](const Signed& term) { terms.push_back(term); });
  if (indices.descends || indices.first < 0 || indices.first > UINT32_MAX) {
    throw InputError({Cause::wrong_index, "the indices must rise, and start from 0 to 2^32-1"});
  }
  return {std::move(terms), static_cast<unsigned>(indices.first.magnitude().low_word())};
}

}  // namespace cgtseq
