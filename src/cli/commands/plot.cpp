#include "cgtseq/bfile.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

std::string picture(const Arguments& arguments) {
  if (arguments.has("SEQ") == arguments.has("--file")) {
    throw InputError("plot takes either SEQ or --file FILE; see `cgtseq plot --help`");
  }
  if (arguments.has("--grid") && arguments.has("--log")) {
    throw InputError("--grid cannot be used with --log");
  }
  if (arguments.has("--file")) {
    try {
      return arguments.has("--grid")
                 ? grid_file_svg(arguments.text("--file"))
                 : plot_file_svg(arguments.text("--file"), arguments.has("--log"));
    } catch (const Error& error) {
      error.rethrow(located(display_name(arguments.text("--file")), error.finding()));
    }
  }
  const Sequence sequence = sequence_of(arguments);
  const std::optional<Range> range = range_of(arguments, sequence);
  return arguments.has("--grid") ? grid_svg(sequence, range, print)
                                 : plot_svg(sequence, range, arguments.has("--log"), print);
}

Exit run_plot(const Arguments& arguments) {
  print(picture(arguments));
  return Exit::done;
}

}  // namespace

Command plot_command() {
  Operand sequence = sequence_operand();
  sequence.least = 0;
  return {
      "plot",
      "Draw a scatter plot of a sequence, in SVG",
      {sequence, range_operand()},
      {output_flag(),
       format_flag({"svg"}),
       {"--log", "", Holds::nothing, "Plot log10(1 + a(n)), for very large terms"},
       {"--grid", "", Holds::nothing, "Draw a table that is read by antidiagonals as shaded cells"},
       {"--file", "FILE", Holds::file, "Plot the terms of any b-file or entry"},
       offset_flag(),
       rules_flag(),
       budget_flag(),
       memory_flag(),
       state_flag(),
       threads_flag(),
       time_flag()},
      {"plot edges 0..1e6 -o edges.svg", "plot A126011 --log -o canonical.svg",
       "plot A125999 --grid -o order.svg"},
      run_plot};
}

}  // namespace cgtseq::cli
