#include "cgtseq/draw.hpp"
#include "extension.hpp"
#include "operands.hpp"
#include "output.hpp"

namespace cgtseq::cli {
namespace {

Exit run(const Arguments& arguments) {
  const Sequence sequence = sequence_of(arguments);
  const std::optional<Range> range = range_of(arguments, sequence);
  static_cast<void>(output_format(arguments, {"svg"}));
  Output output(arguments.text("--output"));
  output.write(
      plot_svg(sequence, range ? *range : default_range(sequence), arguments.has("--log")));
  output.commit();
  return Exit::done;
}

}  // namespace

Command plot_command() {
  return {"plot",
          "Draw a scatter plot in SVG; with no range, that of the default b-file",
          {sequence_operand(), range_operand()},
          {output_flag(),
           format_flag({"svg"}),
           {"--log", "", Holds::nothing, "Plot log10(1 + a(n)), for very large terms"},
           budget_flag(),
           threads_flag(),
           time_flag()},
          {"plot edges 0..1e6 -o edges.svg", "plot A126011 --log -o canonical.svg"},
          run};
}

}  // namespace cgtseq::cli
