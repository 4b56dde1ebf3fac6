#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "reports.hpp"

namespace cgtseq::cli {

namespace {

Exit run_diff(const Arguments& arguments) {
  const std::string first = arguments.text("A");
  const std::string second = arguments.text("B");
  return print_report(arguments, formatted("{} and {}", display_name(first), display_name(second)),
                      diff(first, second), print_line);
}

}  // namespace

Command diff_command() {
  return {"diff",
          "Compare two b-files or entries of any sequence, on the indices they share",
          {{"A", Holds::file, "A b-file, an OEIS entry or its JSON, or - for standard input"},
           {"B", Holds::file, "Another"}},
          {format_flag({"text", "json"}), threads_flag(), time_flag()},
          {"diff b106486.txt b106486.txt"},
          run_diff};
}

}  // namespace cgtseq::cli
