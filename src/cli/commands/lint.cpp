#include "cgtseq/bfile/lint.hpp"

#include <algorithm>

#include "cgtseq/base/text.hpp"
#include "cli/items.hpp"
#include "cli/output.hpp"
#include "cli/reports.hpp"

namespace cgtseq::cli {
namespace {

LintResult lint_file(const std::string& path, const Sink& fixed) {
  std::optional<FileSource> source;
  try {
    source.emplace(path);
  } catch (const IoError& error) {
    return {unusable(error.what())};
  }
  ProgressBar bar("bytes");
  return lint(*source, fixed, bar.callback());
}

Exit fix(const Arguments& arguments) {
  const std::string target = arguments.text("--output");
  if (arguments.all("FILE").size() != 1 || target.empty() || target == "-") {
    throw InputError(
        "--fix takes one file, and -o FILE for the strict form, which may be the same");
  }
  const std::string path = arguments.text("FILE");
  Output output(target);
  const LintResult result = lint_file(path, output.sink());
  const Exit exit = print_report(arguments, path, result.report);
  if (result.fixable) {
    output.commit();
    for (const Finding& finding : result.remaining) {
      remark(located(target, finding));
    }
    remark(one_line(target) + ": " +
           (result.remaining.empty()
                ? "the strict form is written"
                : "written, but --fix cannot mend " +
                      counted(result.remaining.size(), "departure") + ", which remain" +
                      (result.remaining.size() == 1 ? "s" : "")));
    return Exit::done;
  }
  if (exit == Exit::difference) {
    complain(one_line(target) +
             " is not written: the indices are at fault, and --fix never renumbers");
  }
  return exit;
}

Exit run(const Arguments& arguments) {
  if (arguments.has("--fix")) {
    return fix(arguments);
  }
  if (arguments.has("--output")) {
    throw InputError("-o goes with --fix");
  }
  Exit exit = Exit::done;
  for (const std::string& path : arguments.all("FILE")) {
    exit = std::max(exit, print_report(arguments, path, lint_file(path, {}).report));
  }
  return exit;
}

}  // namespace

Command lint_command() {
  return {"lint",
          "Check a b-file of any sequence against the strict form",
          {{"FILE", Holds::file, "A b-file, or - for standard input", 1, Operand::many}},
          {{"--fix", "", Holds::nothing, "Write the strict form to -o FILE, with comments kept"},
           output_flag(),
           format_flag({"text", "json"}),
           threads_flag(),
           time_flag()},
          {"lint b106486.txt", "lint b106486.txt --fix -o strict.txt"},
          run};
}

}  // namespace cgtseq::cli
