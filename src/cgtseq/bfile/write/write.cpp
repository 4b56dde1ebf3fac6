#include "cgtseq/bfile/write/write.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/write/file_name.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

struct DefaultBfile {
  std::string text;
  std::uint64_t last = 0;
  std::string why_short;      // empty if it reaches n = 10000
  std::optional<Error> stop;  // set if the budget or a cancellation ended it
};

DefaultBfile default_bfile(const Definition& definition) {
  const std::uint64_t usual_last = usual_last_index(definition);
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
    note_stop(definition, file.last, file.why_short, file.stop.has_value());
  }
  return {definition.info.offset, file.last};
}

}  // namespace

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

// A sequence whose offset is above 10000 still gets 10001 terms.
std::uint64_t usual_last_index(const Definition& definition) {
  return 10'000 + (definition.info.offset > 10'000 ? std::uint64_t{definition.info.offset} : 0);
}

void note_stop(const Definition& definition, const Integer& last, std::string_view why,
               bool is_past_budget) {
  Finding note{.cause = Cause::stops_short,
               .text = formatted("{} stops at n = {}: {}", definition.info.id, brief(last), why),
               .values = {{"n", brief(last)}}};
  if (is_past_budget) {
    note.values.emplace("past", "budget");
  }
  report_note(note);
}

Range write_bfile(const Sequence& sequence, const Sink& sink, const BfileOptions& options) {
  const RangeOfWork work;
  const Definition& definition = definition_of(sequence);
  std::string header = header_of(options.comments);
  std::optional<DefaultBfile> by_default;
  const auto found_default = [&]() -> const DefaultBfile& {
    return by_default ? *by_default : by_default.emplace(default_bfile(definition));
  };
  require_fitting_name(options.path, definition, [&] {
    return options.range ? *options.range : Range(definition.info.offset, found_default().last);
  });
  BfileSize size{longest_line_in(header)};
  // The header waits for the first lines, so that a refused range writes nothing.
  const Sink counting = [&](std::string_view lines) {
    size.bytes += header.size() + lines.size();
    if (!header.empty()) {
      sink(std::exchange(header, {}));
    }
    sink(lines);
  };
  if (options.range) {
    size.longest_line =
        std::max(size.longest_line, write_lines(definition, *options.range, counting).longest_line);
  }
  Range range =
      options.range ? *options.range : write_default(definition, found_default(), counting);
  note_if_too_large(size);
  return range;
}

Range default_range(const Sequence& sequence) {
  const RangeOfWork work;
  const DefaultBfile file = default_bfile(definition_of(sequence));
  require_not_cancelled(file);
  return {sequence.info().offset, file.last};
}

}  // namespace cgtseq
