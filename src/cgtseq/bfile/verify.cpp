// A correct strict file equals what the writer would write. So each chunk is compared byte for
// byte, after tidying if it is loose, and only a chunk that differs is judged line by line.
#include "cgtseq/bfile/verify.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/pipeline.hpp"
#include "cgtseq/bfile/checker.hpp"
#include "cgtseq/bfile/chunks.hpp"
#include "cgtseq/bfile/entry.hpp"
#include "cgtseq/bfile/like_lines.hpp"
#include "cgtseq/bfile/render.hpp"
#include "cgtseq/code/parse.hpp"

namespace cgtseq {
namespace {

struct Job {
  const Definition& definition;
  ChunkReader& reader;
  std::uint64_t total_bytes;
  const Progress& progress;
  Checker checker{definition};
  std::uint64_t lines = 0;  // that have been judged

  void judge(std::string_view text) {
    for (Line line; !text.empty(); ++lines) {
      read_line(text, line);
      checker.check(line, lines + 1);
    }
  }
};

class ChunkVerifier final : public Worker {
 public:
  explicit ChunkVerifier(Job& job) : job_(job), renderer_(job.definition) {}

  bool take() override {
    text_ = job_.reader.next(buffer_);
    end_offset_ = job_.reader.bytes_read();
    return !text_.empty();
  }

  void work() override {
    other_lines_ = 0;
    correct_ = equals_rendering(text_) || equals_rendering(tidied());
  }

  void deliver() override {
    if (correct_ && job_.checker.can_skip_from(first_index_)) {
      job_.checker.skip(terms_, last_index_);
      job_.lines += terms_ + other_lines_;
    } else {
      job_.judge(text_);
    }
    if (job_.progress) {
      job_.progress(end_offset_, job_.total_bytes);
    }
  }

 private:
  static char* put_field(char* out, std::string_view field, char after) {
    std::memcpy(out, field.data(), like_field_bytes);
    out[field.size()] = after;
    return out + field.size() + 1;
  }

  bool equals_rendering(std::string_view text) try {
    if (!text.ends_with('\n') || text.ends_with("\r\n")) {
      return false;
    }
    first_index_ = leading_digits(text);
    last_index_ = leading_digits(text.substr(text.rfind('\n', text.size() - 2) + 1));
    if (first_index_.empty() || last_index_.empty()) {
      return false;
    }
    const Range range(from_digits(first_index_), from_digits(last_index_));
    terms_ = range.count;
    for (renderer_.start(range.first, range.count); !renderer_.finished();) {
      if (!consume(text, renderer_.next(std::size_t{16} << 10))) {
        return false;
      }
    }
    return text.empty();
  } catch (const Error&) {
    return false;  // The checker will meet the same fault, and knows its line.
  }

  // The strict form of the chunk's terms, or nothing if it has a line that needs judging.
  std::string_view tidied() {
    tidy_.resize(std::max(tidy_.size(), text_.size() + like_field_bytes));
    char* out = tidy_.data();
    Line line;
    for (std::string_view rest = text_; !rest.empty();) {
      read_line(rest, line);
      if (line.kind == Line::Kind::blank || line.kind == Line::Kind::comment) {
        ++other_lines_;
        continue;
      }
      if (line.kind != Line::Kind::data || line.index.negative || line.value.negative) {
        return {};
      }
      out = std::ranges::copy(line.index.digits, out).out;
      *out++ = ' ';
      out = std::ranges::copy(line.value.digits, out).out;
      *out++ = '\n';
      take_like_lines(rest, line, [&out](std::string_view index, std::string_view value) {
        out = put_field(put_field(out, index, ' '), value, '\n');
      });
    }
    return {tidy_.data(), out};
  }

  Job& job_;
  Renderer renderer_;
  std::vector<char> buffer_;
  std::vector<char> tidy_;
  std::string_view text_;
  std::uint64_t end_offset_ = 0;

  bool correct_ = false;
  std::string first_index_;
  std::string last_index_;
  std::uint64_t terms_ = 0;
  std::uint64_t other_lines_ = 0;
};

const Definition& identify(const Definition* chosen, const std::string& id) {
  if (chosen != nullptr) {
    return *chosen;
  }
  if (id.empty()) {
    throw InputError(
        "cannot tell which sequence this is: name the file as in b106486.txt, or give --sequence");
  }
  const Definition* const found = find_sequence(id);
  if (found == nullptr) {
    throw InputError(formatted(
        "unknown sequence {}: `cgtseq list` shows those known, and `cgtseq lint` checks the form "
        "of any b-file",
        id));
  }
  return *found;
}

Report verify_entry(const Entry& entry, const Identity& identity) {
  Report report;
  std::uint64_t line_number = 0;
  try {
    Checker checker(identify(identity.chosen, entry.id.empty() ? identity.named : entry.id));
    if (!entry.offset) {
      throw InputError("the entry has no %O line, so the index of its first term is unknown");
    }
    std::int64_t index = *entry.offset;
    for (const Entry::Term& term : entry.terms) {
      line_number = term.line;
      if (!all_digits(std::string_view(term.text).substr(term.text.starts_with('-') ? 1 : 0))) {
        throw InputError(formatted("'{}' is not a term", excerpt(term.text)));
      }
      const std::string as_bfile = formatted("{} {}\n", index++, term.text);
      std::string_view text = as_bfile;
      Line line;
      read_line(text, line);
      checker.check(line, line_number);
    }
    report = checker.final_report();
  } catch (const Error& error) {
    report.give_up(line_number, error.what());
  }
  return report;
}

std::vector<Report> verify_entries(std::string text, ChunkReader& reader,
                                   const Identity& identity) {
  std::vector<char> buffer;
  for (std::string_view more; !(more = reader.next(buffer)).empty();) {
    if (text.append(more).size() > most_entry_bytes) {
      throw LimitError(formatted("the entry is too long: the limit is {} bytes", most_entry_bytes));
    }
  }
  std::vector<Entry> entries = read_entries(text);
  // Among several entries, a chosen sequence picks its own.
  const auto is_other = [&](const Entry& entry) { return entry.id != identity.chosen->info.id; };
  if (identity.chosen != nullptr && !std::ranges::all_of(entries, is_other)) {
    std::erase_if(entries, is_other);
  }
  std::vector<Report> reports;
  reports.reserve(entries.size());
  for (const Entry& entry : entries) {
    reports.push_back(verify_entry(entry, identity));
  }
  return reports;
}

}  // namespace

std::string sequence_in_name(std::string_view path) {
  const std::string name = lower_case(path.substr(path.rfind('/') + 1));
  for (std::size_t at = 0; at + 7 <= name.size(); ++at) {
    const bool starts_word = at == 0 || std::isalnum(static_cast<unsigned char>(name[at - 1])) == 0;
    if (starts_word && (name[at] == 'a' || name[at] == 'b') && all_digits(name.substr(at + 1, 6)) &&
        !is_digit(name[at + 7])) {
      return "A" + name.substr(at + 1, 6);
    }
  }
  return "";
}

std::vector<Report> verify(Source& source, const Identity& identity, const Execution& execution) {
  ChunkReader reader(source);
  std::optional<Job> job;
  try {
    std::vector<char> buffer;
    const std::string_view start = reader.next(buffer);
    if (is_entry(start)) {
      return verify_entries(std::string(start), reader, identity);
    }
    job.emplace(identify(identity.chosen, identity.named), reader, source.size(),
                execution.progress);
    job->judge(start);
    run_pipeline(execution.threads, [&] { return std::make_unique<ChunkVerifier>(*job); });
    return {job->checker.final_report()};
  } catch (const Error& error) {
    Report report = job ? job->checker.partial_report() : Report();
    report.give_up(job ? job->lines + 1 : 0, error.what());
    return {report};
  }
}

}  // namespace cgtseq
