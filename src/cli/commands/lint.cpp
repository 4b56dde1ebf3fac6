#include "cgtseq/bfile.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "folders.hpp"
#include "formatted.hpp"
#include "output.hpp"
#include "reports.hpp"

namespace cgtseq::cli {
namespace {

void describe_fixed(const std::string& target, const std::vector<Finding>& remaining) {
  for (const Finding& finding : remaining) {
    remark(located(target, finding));
  }
  remark(one_line(target) + ": " +
         (remaining.empty() ? "the strict form is written"
                            : formatted("written; what remains is {} that --fix cannot mend",
                                        counted(remaining.size(), "departure"))));
}

Signed new_offset(const Arguments& arguments) {
  const std::string text = arguments.text("--offset");
  if (!all_digits(text.substr(text.starts_with('-') ? 1 : 0))) {
    throw InputError(formatted("--offset takes an integer, not '{}'", excerpt(text)));
  }
  return Signed(mpz_class(text, 10));
}

Exit run_fix(const Arguments& arguments) {
  const std::string target = arguments.text("--output");
  const std::string path = arguments.text("FILE");
  if (arguments.all("FILE").size() != 1 || target.empty() || is_folder(path)) {
    throw InputError(
        "--fix takes one file, and -o FILE for the strict form, which may be the same");
  }
  const std::optional<Signed> offset =
      arguments.has("--offset") ? std::optional(new_offset(arguments)) : std::nullopt;
  require_fitting_name(target, path, offset);
  Output output(target, /*may_be_worthless=*/true);
  const LintResult result =
      offset ? renumber(path, *offset, output.sink()) : fix(path, output.sink());
  const Exit exit =
      print_report(arguments, path, result.report, output.file() == nullptr ? remark : print_line);
  const std::string name = target == "-" ? "standard output" : target;
  if (result.fixable) {
    output.commit();
    describe_fixed(name, result.remaining);
    return Exit::done;
  }
  if (exit == Exit::difference) {
    complain(one_line(name) +
             " is not written: the indices are at fault, and --fix never renumbers past a fault");
  }
  return exit;
}

Exit run_lint(const Arguments& arguments) {
  if (arguments.has("--fix")) {
    return run_fix(arguments);
  }
  if (arguments.has("--output") || arguments.has("--offset")) {
    throw InputError(
        formatted("{} goes with --fix", arguments.has("--output") ? "-o" : "--offset"));
  }
  return report_on_files(arguments, "FILE", FolderFiles::bfiles,
                         [](const std::string& path) { return std::vector{lint(path)}; });
}

}  // namespace

Command lint_command() {
  return {"lint",
          "Check that a b-file of any sequence has the form that the OEIS asks for",
          {{"FILE", Holds::file, "A b-file, a folder of them, or - for standard input", 1,
            Operand::many}},
          {{"--fix", "", Holds::nothing,
            "Write a corrected copy to the file named by -o. No term changes"},
           {"--offset", "K", Holds::text,
            "With --fix, number the terms from K. They need not have indices yet"},
           output_flag(),
           format_flag({"text", "json"}),
           threads_flag(),
           time_flag()},
          {"lint b106486.txt", "lint b106486.txt --fix -o strict.txt"},
          run_lint,
          {},
          /*writes_bfile=*/true};
}

}  // namespace cgtseq::cli
