#include "cgtseq/bfile/write/write.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/write/file_name.hpp"
#include "cgtseq/bfile/write/stored_bfile.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

Range write_default(const Definition& definition, const Sink& sink) {
  std::string waiting;
  std::uint64_t count = 0;
  SecondHand second;
  std::optional<Finding> stop;
  try {
    stop = for_each_usual_term(definition, [&](const Signed& /*term*/, std::string_view line) {
      ++count;
      waiting += line;
      if (second.has_moved()) {
        sink(std::exchange(waiting, {}));
      }
    });
  } catch (const std::exception&) {
    if (!waiting.empty()) {
      sink(waiting);
    }
    throw;
  }
  sink(waiting);
  Range range(definition.info.offset, definition.info.offset + (count - 1));
  if (stop) {
    note_stop(definition, range.last, *stop);
  }
  return range;
}

// Returns the path of the terms, or nothing if none are kept. With a record of its source, such a
// file can be extended with no recomputing. A large one holds quick terms, and is not copied again.
std::string keep_terms(OutputFile& file, const Definition& definition) {
  constexpr std::uintmax_t most_bytes_recorded = 50'000'000;
  const Reprieve reprieve;
  std::string path(file.keep_beside());
  try {
    if (std::error_code error; std::filesystem::file_size(path, error) <= most_bytes_recorded) {
      StoredBfile(path, definition).save("");
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the terms are kept without a record
  }
  return path;
}

}  // namespace

// A sequence whose offset is above 10000 still gets 10001 terms.
std::uint64_t usual_last_index(const Definition& definition) {
  return 10'000 + (definition.info.offset > 10'000 ? std::uint64_t{definition.info.offset} : 0);
}

std::optional<Finding> for_each_usual_term(
    const Definition& definition,
    const std::function<void(const Signed&, std::string_view)>& visit) {
  const std::uint64_t first = definition.info.offset;
  Cursor cursor(definition);
  Finding reason;
  for (std::uint64_t n = first; n <= usual_last_index(definition); ++n) {
    std::optional<Signed> value;
    std::optional<std::string> digits;
    const std::string index = formatted("{} ", n);
    try {
      value = cursor.within_reach(n, reason.text);
      digits = value ? decimal_within(*value, oeis_line_length - index.size()) : std::nullopt;
    } catch (const Error& error) {
      if (n == first) {
        throw;
      }
      if (error.kind() == Error::Kind::budget) {
        return error.finding();
      }
      rethrow_after_term(error, n - 1);
    }
    if (!digits && n == first) {
      throw LimitError(
          formatted("the first line would be over {} characters; give a range", oeis_line_length));
    }
    if (!digits) {
      return value ? Finding{.text = formatted("the next line would be over {} characters",
                                               oeis_line_length)}
                   : reason;
    }
    visit(*value, index + *digits + '\n');
  }
  return std::nullopt;
}

void note_stop(const Definition& definition, const Integer& last, const Finding& reason) {
  Finding note{
      .cause = Cause::stops_short,
      .text = formatted("{} stops at n = {}: {}", definition.info.id, brief(last), reason.text),
      .values = {{"n", brief(last)}}};
  if (reason.cause == Cause::out_of_steps) {
    note.values["past"] = "steps";
  } else if (reason.cause == Cause::out_of_memory) {
    note.values["past"] = "memory";
    note.values["suggestion"] = reason.values.at("suggestion");
  }
  report_note(note);
}

Range write_bfile(const Sequence& sequence, const Sink& sink, const BfileOptions& options) {
  const RangeOfWork work;
  const Definition& definition = definition_of(sequence);
  std::string header = header_of(options.comments);
  require_fitting_name(options.path, definition,
                       options.range ? options.range->first : definition.info.offset);
  EntryCheck entry(options.path, definition, define);
  BfileSize size{longest_line_in(header)};
  // The header waits for the first lines, so that a refused range writes nothing.
  const Sink counting = [&](std::string_view lines) {
    size.bytes += header.size() + lines.size();
    sink(header.empty() ? lines : std::string_view(std::exchange(header, {}).append(lines)));
    entry.compare(lines);
  };
  if (options.range) {
    size.longest_line =
        std::max(size.longest_line, write_lines(definition, *options.range, counting).longest_line);
  }
  Range range = options.range ? *options.range : write_default(definition, counting);
  note_if_too_large(size);
  return range;
}

Range write_bfile(const Sequence& sequence, OutputFile& file, const BfileOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  try {
    Range range = write_bfile(sequence, file.sink(), options);
    file.commit();
    return range;
  } catch (const Error& error) {
    // A wrong name is usually noticed at once, and then there is no work to keep.
    const bool is_slip = error.finding().cause == Cause::other_sequence &&
                         std::chrono::steady_clock::now() - start < std::chrono::seconds(1);
    const std::string kept = is_slip ? "" : keep_terms(file, definition_of(sequence));
    if (kept.empty()) {
      throw;
    }
    Finding finding = error.finding();
    finding.values["kept"] = kept;
    error.with(finding).rethrow_after(
        formatted("{} are kept in {}",
                  finding.values.contains("done") ? "they" : "the finished terms", one_line(kept)));
  } catch (const std::exception&) {
    if (const std::string kept = keep_terms(file, definition_of(sequence)); !kept.empty()) {
      report_note({.cause = Cause::stops_short,
                   .text = formatted("the finished terms are kept in {}", one_line(kept)),
                   .values = {{"kept", kept}}});
    }
    throw;
  }
}

Range default_range(const Sequence& sequence) {
  const RangeOfWork work;
  std::uint64_t count = 0;
  for_each_usual_term(definition_of(sequence),
                      [&count](const Signed& /*term*/, std::string_view /*line*/) { ++count; });
  return {sequence.info().offset, sequence.info().offset + (count - 1)};
}

}  // namespace cgtseq
