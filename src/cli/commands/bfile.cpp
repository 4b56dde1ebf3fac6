#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/bfile/identity.hpp"
#include "cgtseq/bfile/lint.hpp"
#include "cgtseq/bfile/write.hpp"
#include "cli/extension.hpp"
#include "cli/items.hpp"
#include "cli/output.hpp"

namespace cgtseq::cli {
namespace {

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

Range write_default(const Definition& definition, const Sink& sink) {
  const DefaultBfile file = default_bfile(definition);
  sink(file.text);
  if (!file.why_short.empty()) {
    complain(formatted("{} stops at n = {}: {}", definition.info.id, file.last, file.why_short));
  }
  return {definition.info.offset, file.last};
}

Range write_range(const Definition& definition, const Sink& sink, const Arguments& arguments,
                  std::size_t& longest_line) {
  Range range = parse_range(arguments.text("RANGE"), definition);
  ProgressBar bar("terms");
  longest_line =
      std::max(longest_line, write_bfile(definition, range, sink, execution_of(arguments, bar)));
  return range;
}

// Shards go to standard output, so a file of its own is taken to be meant for the OEIS.
void describe_file(const std::string& path, const SequenceInfo& info, const Range& range) {
  if (range.first != info.offset) {
    complain(
        formatted("warning: the file does not start at the offset of {}, n = {}, as the OEIS "
                  "requires",
                  info.id, info.offset));
  }
  if (const std::string named = sequence_in_name(path); !named.empty() && named != info.id) {
    complain(formatted("warning: the file is named for {}, but holds {}", named, info.id));
  }
  const std::string indices =
      formatted("n = {}..{}", excerpt(to_string(range.first)), excerpt(to_string(range.last)));
  remark(formatted("{}: {}, {}: {} written", one_line(path), info.id, indices,
                   counted(range.count, "term")));
  remark("Link text: Table of n, a(n) for " + indices);
}

Exit run(const Arguments& arguments) {
  const Definition definition = sequence_of(arguments);
  std::string header = header_of(arguments.all("--comment"));
  std::size_t longest_line = longest_line_in(header);
  require_text_output(arguments);
  Output output(arguments.text("--output"));
  std::uint64_t bytes = 0;
  // The header waits for the first lines, so that a refused range prints nothing.
  const Sink sink = [&](std::string_view lines) {
    bytes += header.size() + lines.size();
    output.write(std::exchange(header, {}));
    output.write(lines);
  };
  const Range range = arguments.has("RANGE")
                          ? write_range(definition, sink, arguments, longest_line)
                          : write_default(definition, sink);
  output.commit();
  if (longest_line > oeis_line_length) {
    complain(formatted("warning: a long line has {} characters; the OEIS advises at most {}",
                       longest_line, oeis_line_length));
  }
  if (bytes > oeis_file_bytes) {
    complain(size_warning(bytes));
  }
  if (output.is_file()) {
    describe_file(arguments.text("--output"), definition.info, range);
  }
  return Exit::done;
}

}  // namespace

Command bfile_command() {
  return {"bfile",
          "Write a strict b-file; with no range, up to n = 10000",
          {sequence_operand(), range_operand()},
          {output_flag(),
           {"--comment", "TEXT", Holds::text, "Add a header line; may be repeated", {}, {}, true},
           budget_flag(),
           threads_flag(),
           time_flag()},
          {"bfile A106486 -o b106486.txt", "bfile negation 0..1023 --comment 'Made with cgtseq'"},
          run};
}

}  // namespace cgtseq::cli
