#include <algorithm>
#include <utility>

#include "cgtseq/bfile.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "operands.hpp"
#include "output.hpp"

namespace cgtseq::cli {
namespace {

void describe_file(const std::string& path, const SequenceInfo& info, const Range& range,
                   std::string_view change) {
  const std::string indices =
      formatted("n = {}..{}", excerpt(to_string(range.first)), excerpt(to_string(range.last)));
  remark(formatted("{}: {}, {}: {}", one_line(path), info.id, indices, change));
  remark("Link text: Table of n, a(n) for " + indices);
}

Exit run_bfile(const Arguments& arguments) {
  const Sequence sequence = sequence_of(arguments);
  const BfileOptions options{range_of(arguments, sequence), arguments.all("--comment"),
                             arguments.text("--output"), arguments.has("--trust")};
  if (arguments.has("--extend")) {
    if (options.path.empty()) {
      throw InputError("--extend needs the file to extend; give -o FILE");
    }
    const auto [range, added] = extend_bfile(sequence, options);
    describe_file(options.path, sequence.info(), range, counted(added, "term") + " added");
    return Exit::done;
  }
  if (options.trusts_old_terms) {
    throw InputError("--trust goes with --extend");
  }
  Output output(arguments.text("--output"));
  const Range range = output.file() != nullptr ? write_bfile(sequence, *output.file(), options)
                                               : write_bfile(sequence, print, options);
  if (output.is_file()) {
    describe_file(arguments.text("--output"), sequence.info(), range,
                  counted(range.count, "term") + " written");
  }
  return Exit::done;
}

}  // namespace

Command bfile_command() {
  return {"bfile",
          "Write a b-file for the OEIS, by default up to n = 10000",
          {sequence_operand(), range_operand()},
          {output_flag(),
           {"--extend", "", Holds::nothing,
            "Keep the terms of the output file, and add each new one as it is found"},
           {"--trust", "", Holds::nothing,
            "With --extend, vouch for the old terms, so that they are not all recomputed"},
           offset_flag(),
           rules_flag(),
           {"--comment",
            "TEXT",
            Holds::text,
            "Add a comment line at the top. This option may be repeated",
            {},
            {},
            true},
           budget_flag(),
           memory_flag(),
           state_flag(),
           threads_flag(),
           time_flag()},
          {"bfile A106486 -o b106486.txt", "bfile negation 0..1023 --comment 'Made with cgtseq'",
           "bfile A316533 5..25 -o b316533.txt --extend"},
          run_bfile,
          {},
          /*writes_bfile=*/true};
}

}  // namespace cgtseq::cli
