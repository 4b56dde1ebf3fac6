#include "cgtseq/bfile/write/write.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/write/file_name.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/lines/render.hpp"
#include "cgtseq/text/format.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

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

// Returns the length of the longest line if that is over oeis_line_length, and otherwise no more
// than that.
std::size_t write_range(const Definition& definition, const Range& range, const Sink& sink) {
  definition.require_in_domain(range.first);
  const auto try_last_line = [&] {
    Renderer last_line(definition);
    last_line.start(range.last, 1);
    static_cast<void>(last_line.next(1));
  };

  std::size_t longest_line = 0;
  write_blocks(
      range, try_last_line, [&] { return std::make_unique<Renderer>(definition); },
      [&](std::string_view text, const TextRenderer& renderer) {
        sink(text);
        if (renderer.longest() + Renderer::line_slack > oeis_line_length) {
          longest_line = std::max(longest_line, longest_line_in(text));
        }
      });
  return longest_line;
}

struct DefaultBfile {
  std::string text;
  std::uint64_t last = 0;
  std::string why_short;      // empty if it reaches n = 10000
  std::optional<Error> stop;  // set if the budget or a cancellation ended it
};

DefaultBfile default_bfile(const Definition& definition) {
  // A sequence that starts later than that gets as many terms.
  const std::uint64_t usual_last =
      10'000 + (definition.info.offset > 10'000 ? std::uint64_t{definition.info.offset} : 0);
  DefaultBfile file;
  Cursor cursor(definition);
  for (std::uint64_t n = definition.info.offset; n <= usual_last; file.last = n++) {
    std::optional<Signed> value;
    try {
      value = cursor.within_reach(n, file.why_short);
    } catch (const Error& error) {
      const bool ends_file =
          error.kind() == Error::Kind::budget || error.kind() == Error::Kind::cancelled;
      if (!ends_file || file.text.empty()) {
        throw;
      }
      file.stop = error;
      file.why_short = error.what();
    }
    if (!value) {
      break;
    }
    const std::string index = formatted("{} ", n);
    const std::optional<std::string> term = decimal_within(*value, oeis_line_length - index.size());
    if (!term) {
      file.why_short = formatted("the next line would be over {} characters", oeis_line_length);
      break;
    }
    file.text.append(index).append(*term).push_back('\n');
  }
  if (file.text.empty()) {
    throw LimitError(
        formatted("the first line would be over {} characters; give a range", oeis_line_length));
  }
  return file;
}

void require_not_cancelled(const DefaultBfile& file) {
  if (file.stop && file.stop->kind() == Error::Kind::cancelled) {
    rethrow_after_term(*file.stop, file.last);
  }
}

Range write_default(const Definition& definition, const DefaultBfile& file, const Sink& sink) {
  sink(file.text);
  require_not_cancelled(file);
  if (!file.why_short.empty()) {
    Finding note{
        .cause = Cause::stops_short,
        .text = formatted("{} stops at n = {}: {}", definition.info.id, file.last, file.why_short),
        .values = {{"n", std::to_string(file.last)}}};
    if (file.stop) {
      note.values.emplace("past", "budget");
    }
    report_note(note);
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
  std::optional<DefaultBfile> by_default;
  const auto found_default = [&]() -> const DefaultBfile& {
    return by_default ? *by_default : by_default.emplace(default_bfile(definition));
  };
  require_fitting_name(options.path, definition, [&] {
    return options.range ? *options.range : Range(definition.info.offset, found_default().last);
  });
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
  Range range =
      options.range ? *options.range : write_default(definition, found_default(), counting);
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
  const DefaultBfile file = default_bfile(Cursor::of(sequence).definition());
  require_not_cancelled(file);
  return {sequence.info().offset, file.last};
}

}  // namespace cgtseq
