#include "cgtseq/bfile.hpp"
#include "console.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

Exit run_terms(const Arguments& arguments) {
  using Layout = TermsOptions::Layout;
  const std::map<std::string, Layout> layouts{{"data", Layout::data},
                                              {"lines", Layout::lines},
                                              {"json", Layout::json},
                                              {"oeis", Layout::oeis}};
  const Sequence sequence = sequence_of(arguments);
  TermsOptions options{range_of(arguments, sequence), layouts.at(arguments.text("--format")),
                       form_of(arguments)};
  if (arguments.has("--bfile")) {
    if (options.layout != Layout::oeis) {
      throw InputError("--bfile adds a link to a draft, so it needs --format oeis");
    }
    options.bfile = arguments.text("--bfile");
  }
  write_terms(sequence, print, options);
  return Exit::done;
}

}  // namespace

Command terms_command() {
  return {"terms",
          "Print terms, by default as many as fit the DATA field of an OEIS entry",
          {sequence_operand(), range_operand()},
          {format_flag({"data", "lines", "json", "oeis"}),
           {"--bfile", "FILE", Holds::file, "Give the draft the %H line that links to this b-file"},
           offset_flag(),
           form_flag(),
           budget_flag(),
           memory_flag(),
           threads_flag(),
           time_flag()},
          {"terms A106486", "terms negation 250..260", "terms leaves 2^100..2^100+5 --format lines",
           "terms 'edges(n)-2*leaves(n)' --format oeis", "terms 'least(edges(n))' 20"},
          run_terms};
}

}  // namespace cgtseq::cli
