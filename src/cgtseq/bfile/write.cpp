#include "cgtseq/bfile/write.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/pipeline.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/bfile/lint.hpp"
#include "cgtseq/bfile/render.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq {
namespace {

// A block stays in the level 2 cache between being rendered and being written.
constexpr std::size_t block_bytes = std::size_t{256} << 10;
// A short job takes smaller blocks, since each fresh page costs as much as thousands of lines.
constexpr std::uint64_t lines_of_short_job = 2'000'000;

// Without its line end.
std::size_t longest_line_in(std::string_view lines) {
  std::size_t longest = 0;
  while (!lines.empty()) {
    const std::size_t length = std::min(lines.find('\n'), lines.size());
    longest = std::max(longest, length);
    lines.remove_prefix(std::min(length + 1, lines.size()));
  }
  return longest;
}

struct Job {
  const Definition& definition;
  const Range& range;
  const Sink& sink;

  std::uint64_t taken = 0;
  std::size_t longest_line = 0;
};

class BlockWriter final : public Worker {
 public:
  explicit BlockWriter(Job& job) : job_(job), renderer_(job.definition) {}

  bool take() override {
    const std::size_t line = std::max<std::size_t>(renderer_.longest_line() + 3, 12);
    const std::size_t bytes = job_.taken < lines_of_short_job ? block_bytes / 4 : block_bytes;
    begin_ = job_.taken;
    end_ = job_.taken = std::min(job_.range.count, begin_ + 1 + (bytes / line));
    return begin_ != end_;
  }

  void work() override {
    renderer_.start(job_.range.first + begin_, end_ - begin_);
    text_ = renderer_.next(2 * block_bytes);
  }

  // Lines longer than foreseen are rendered here, in turn, so that memory stays bounded.
  void deliver() override {
    for (;; text_ = renderer_.next(block_bytes)) {
      job_.sink(text_);
      if (renderer_.longest_line() + Renderer::line_slack > oeis_line_length) {
        job_.longest_line = std::max(job_.longest_line, longest_line_in(text_));
      }
      if (renderer_.finished()) {
        break;
      }
    }
    report_progress(Progress::Unit::terms, end_, job_.range.count);
  }

 private:
  Job& job_;
  Renderer renderer_;
  std::uint64_t begin_ = 0;
  std::uint64_t end_ = 0;
  std::string_view text_;
};

// Returns the length of the longest line if that is over oeis_line_length, and otherwise no more
// than that.
std::size_t write_range(const Definition& definition, const Range& range, const Sink& sink) {
  definition.require_in_domain(range.first);
  Renderer last_line(definition);
  last_line.start(range.last, 1);
  static_cast<void>(last_line.next(1));

  Job job{definition, range, sink};
  run_pipeline([&] { return std::make_unique<BlockWriter>(job); });
  return job.longest_line;
}

struct DefaultBfile {
  std::string text;
  std::uint64_t last = 0;
  std::string why_short;  // empty if it reaches n = 10000
};

DefaultBfile default_bfile(const Definition& definition) {
  constexpr std::uint64_t usual_last = 10'000;
  DefaultBfile file;
  Cursor cursor(definition);
  for (std::uint64_t n = definition.info.offset; n <= usual_last; file.last = n++) {
    if (!definition.in_domain(n)) {
      file.why_short = formatted("the next term is beyond reach: {}", definition.beyond);
      break;
    }
    const std::string index = formatted("{} ", n);
    const std::optional<std::string> term =
        to_string_within(cursor.at(n), Form::decimal, oeis_line_length - index.size());
    if (!term) {
      file.why_short = formatted("the next line would be over {} characters", oeis_line_length);
      break;
    }
    file.text.append(index).append(*term).push_back('\n');
  }
  return file;
}

Range write_default(const Definition& definition, const Sink& sink) {
  const DefaultBfile file = default_bfile(definition);
  sink(file.text);
  if (!file.why_short.empty()) {
    report_note(
        {.cause = Cause::stops_short,
         .text = formatted("{} stops at n = {}: {}", definition.info.id, file.last, file.why_short),
         .values = {{"n", std::to_string(file.last)}}});
  }
  return {definition.info.offset, file.last};
}

std::string header_of(const std::vector<std::string>& comments) {
  std::string header;
  for (std::string_view comment : comments) {
    if (lower_case(comment).find("b-file synthesized from sequence entry") != std::string::npos) {
      throw InputError("that comment marks the files that the OEIS server makes by itself");
    }
    do {
      const std::string_view line = take_line(comment);
      const std::string_view mark = line.empty() ? "#" : "# ";
      header += formatted("{}{}\n", line.starts_with('#') ? "" : mark, printable(line));
    } while (!comment.empty());
  }
  return header;
}

}  // namespace

std::string size_warning(std::uint64_t bytes) {
  return formatted(
      "warning: the file is too large: it has {} bytes, and the OEIS accepts about {} MB", bytes,
      oeis_file_bytes / 1'000'000);
}

Range write_bfile(const Sequence& sequence, const Sink& sink, const BfileOptions& options) {
  const RangeOfWork work;
  const Definition& definition = Cursor::of(sequence).definition();
  std::string header = header_of(options.comments);
  std::size_t longest_line = longest_line_in(header);
  std::uint64_t bytes = 0;
  // The header waits for the first lines, so that a refused range writes nothing.
  const Sink counting = [&](std::string_view lines) {
    bytes += header.size() + lines.size();
    if (!header.empty()) {
      sink(std::exchange(header, {}));
    }
    sink(lines);
  };
  if (options.range) {
    longest_line = std::max(longest_line, write_range(definition, *options.range, counting));
  }
  Range range = options.range ? *options.range : write_default(definition, counting);
  if (longest_line > oeis_line_length) {
    report_note({Cause::oeis_advice,
                 formatted("warning: a long line has {} characters; the OEIS advises at most {}",
                           longest_line, oeis_line_length)});
  }
  if (bytes > oeis_file_bytes) {
    report_note({Cause::oeis_advice, size_warning(bytes)});
  }
  return range;
}

Range default_range(const Sequence& sequence) {
  const RangeOfWork work;
  return {sequence.info().offset, default_bfile(Cursor::of(sequence).definition()).last};
}

}  // namespace cgtseq
