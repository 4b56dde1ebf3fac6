#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/bfile/lint.hpp"
#include "cgtseq/bfile/write.hpp"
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

Range write_range(const Definition& definition, const Sink& sink, const Arguments& arguments) {
  Range range = parse_range(arguments.text("RANGE"), definition);
  ProgressBar bar("terms");
  const WrittenBfile written = write_bfile(definition, range, sink, execution_of(arguments, bar));
  if (written.longest_line > oeis_line_length) {
    complain(formatted("warning: a line has {} characters; the OEIS advises at most {}",
                       written.longest_line, oeis_line_length));
  }
  if (written.bytes > oeis_file_bytes) {
    complain(formatted("warning: the file has {} bytes; the OEIS accepts about {} MB",
                       written.bytes, oeis_file_bytes / 1'000'000));
  }
  return range;
}

Exit run(const Arguments& arguments) {
  const Definition& definition = require_sequence(arguments.text("SEQ"));
  std::string header = header_of(arguments.all("--comment"));
  Output output(arguments.text("--output"));
  // The header waits for the first lines, so that a refused range prints nothing.
  const Sink sink = [&](std::string_view lines) {
    output.write(std::exchange(header, {}));
    output.write(lines);
  };
  const Range range = arguments.has("RANGE") ? write_range(definition, sink, arguments)
                                             : write_default(definition, sink);
  const bool to_file = output.is_file();
  output.commit();
  if (to_file) {
    const std::string indices =
        formatted("n = {}..{}", excerpt(to_string(range.first)), excerpt(to_string(range.last)));
    remark(formatted("{}: {}, {}: {} written", one_line(arguments.text("--output")),
                     definition.info.id, indices, counted(range.count, "term")));
    remark("Link text: Table of n, a(n) for " + indices);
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
           threads_flag(),
           time_flag()},
          {"bfile A106486 -o b106486.txt", "bfile negation 0..1023 --comment 'Made with cgtseq'"},
          run};
}

}  // namespace cgtseq::cli
