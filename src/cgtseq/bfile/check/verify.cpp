// Verifying a b-file. A correct file in the strict form has exactly the bytes that the writer would
// produce. So the file is cut into chunks, and each is compared with the writer's text, after being
// tidied if its form is loose. Only a chunk that differs is checked line by line.
#include "cgtseq/bfile/check/verify.hpp"

#include <algorithm>
#include <cstring>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/check/checker.hpp"
#include "cgtseq/bfile/entries/entry.hpp"
#include "cgtseq/bfile/entries/verify_entry.hpp"
#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/lines/render.hpp"
#include "cgtseq/runtime/pipeline.hpp"

namespace cgtseq {
namespace {

struct Job {
  const Definition& definition;
  ChunkReader& reader;
  std::uint64_t total_bytes;

  Checker checker{definition};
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
    if (correct_ && job_.checker.ledger().order().expected() == first_index_) {
      job_.checker.skip(terms_ + other_lines_, terms_, last_index_);
    } else {
      job_.checker.read(text_);
    }
    report_progress(Progress::Unit::bytes, end_offset_, job_.total_bytes);
  }

 private:
  static char* put_field(char* out, std::string_view field, char after) {
    std::memcpy(out, field.data(), LineReader::window);
    if (field.size() > LineReader::window) {
      std::ranges::copy(field, out);
    }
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
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {
    return false;  // The checker will meet the same fault, and knows its line.
  }

  // The chunk's terms in the strict form. It is empty if some line must be checked by itself.
  std::string_view tidied() {
    tidy_.resize(std::max(tidy_.size(), text_.size() + LineReader::window));
    char* out = tidy_.data();
    LineReader reader(text_);
    while (const Line* const line = reader.next()) {
      if (line->kind == Line::Kind::blank || line->kind == Line::Kind::comment) {
        ++other_lines_;
        continue;
      }
      if (line->kind != Line::Kind::data || line->index.negative || line->has(Loose::wrapped)) {
        return {};
      }
      out = std::ranges::copy(line->index.digits, out).out;
      *out++ = ' ';
      out = std::fill_n(out, line->value.negative ? 1 : 0, '-');
      out = std::ranges::copy(line->value.digits, out).out;
      *out++ = '\n';
      reader.take_like_lines([&out](std::string_view index, std::string_view value) {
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

Report verify_bfile(const Definition& definition, std::string_view start, ChunkReader& reader,
                    std::uint64_t total_bytes) {
  Job job{definition, reader, total_bytes};
  try {
    job.checker.read(start);
    run_pipeline([&] { return std::make_unique<ChunkVerifier>(job); }, definition.threads());
  } catch (const Error& error) {
    return job.checker.give_up(reader.blame(error));
  }
  return job.checker.final_report();
}

// If a file is not a b-file at all, the message should say that, and not that it names no sequence.
void require_terms(std::string_view start, const ChunkReader& reader) {
  Ledger ledger(std::nullopt);
  ledger.read(start, [](const Line& /*line*/, LineReader& /*reader*/) {});
  if (ledger.terms() == 0 && reader.has_ended()) {
    throw ledger.lack_of_terms();
  }
}

std::vector<Report> verify_input(const Input& input, const Definition* chosen) try {
  return verify(*open(input), {chosen, sequence_in_name(input.path())});
} catch (const IoError& error) {
  return {given_up(error)};
}

}  // namespace

std::vector<Report> verify(Source& source, const Identity& identity) {
  const RangeOfWork range;
  ChunkReader reader(source);
  try {
    std::vector<char> buffer;
    const std::string_view start = reader.next(buffer);
    if (is_entry(start)) {
      return verify_entries(rest_of_entries(std::string(start), reader), identity);
    }
    const std::string id = identity.named.empty() ? sequence_in_header(start) : identity.named;
    if (id.empty() && identity.chosen == nullptr) {
      require_terms(start, reader);
    }
    const Definition definition = identity.chosen_or(id);
    return {verify_bfile(definition, start, reader, source.size())};
  } catch (const Error& error) {
    return {given_up(reader.blame(error))};
  }
}

std::vector<Report> verify(const Input& input) { return verify_input(input, nullptr); }

std::vector<Report> verify(const Input& input, const Sequence& sequence) {
  return verify_input(input, &definition_of(sequence));
}

}  // namespace cgtseq
