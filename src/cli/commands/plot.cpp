#include "cgtseq/draw/plot.hpp"

#include "cgtseq/bfile/write.hpp"
#include "cli/extension.hpp"
#include "cli/items.hpp"
#include "cli/output.hpp"

namespace cgtseq::cli {
namespace {

Exit run(const Arguments& arguments) {
  const Definition definition = sequence_of(arguments);
  const Range range = arguments.has("RANGE")
                          ? parse_range(arguments.text("RANGE"), definition)
                          : Range(definition.info.offset, default_bfile(definition).last);
  static_cast<void>(output_format(arguments, {"svg"}));
  Output output(arguments.text("--output"));
  ProgressBar bar("terms");
  output.write(plot_svg(definition, range, arguments.has("--log"), bar.callback()));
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
