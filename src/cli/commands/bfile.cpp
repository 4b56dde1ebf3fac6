#include <algorithm>
#include <utility>

#include "cgtseq/input.hpp"
#include "console.hpp"
#include "extension.hpp"
#include "formatted.hpp"
#include "operands.hpp"
#include "output.hpp"

namespace cgtseq::cli {
namespace {

void describe_file(const std::string& path, const SequenceInfo& info, const Range& range) {
  const std::string indices =
      formatted("n = {}..{}", excerpt(to_string(range.first)), excerpt(to_string(range.last)));
  remark(formatted("{}: {}, {}: {} written", one_line(path), info.id, indices,
                   counted(range.count, "term")));
  remark("Link text: Table of n, a(n) for " + indices);
}

Exit run_bfile(const Arguments& arguments) {
  const Sequence sequence = sequence_of(arguments);
  const BfileOptions options{range_of(arguments, sequence), arguments.all("--comment"),
                             arguments.text("--output")};
  require_text_output(arguments);
  Output output(arguments.text("--output"));
  const Range range = write_bfile(sequence, output.sink(), options);
  output.commit();
  if (output.is_file()) {
    describe_file(arguments.text("--output"), sequence.info(), range);
  }
  return Exit::done;
}

}  // namespace

Command bfile_command() {
  return {"bfile",
          "Write a b-file for the OEIS, by default up to n = 10000",
          {sequence_operand(), range_operand()},
          {output_flag(),
           offset_flag(),
           {"--comment",
            "TEXT",
            Holds::text,
            "Add a comment line at the top. This option may be repeated",
            {},
            {},
            true},
           budget_flag(),
           memory_flag(),
           threads_flag(),
           time_flag()},
          {"bfile A106486 -o b106486.txt", "bfile negation 0..1023 --comment 'Made with cgtseq'"},
          run_bfile};
}

}  // namespace cgtseq::cli
