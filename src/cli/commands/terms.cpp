#include "cgtseq/bfile.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

Sequence listed_in(const Arguments& arguments) {
  if (arguments.has("--offset")) {
    throw InputError("--offset goes with SEQ; `cgtseq lint --fix --offset K` renumbers a file");
  }
  try {
    return sequence_in(arguments.text("--file"));
  } catch (const Error& error) {
    error.rethrow(located(display_name(arguments.text("--file")), error.finding()));
  }
}

Exit run_terms(const Arguments& arguments) {
  using Layout = TermsOptions::Layout;
  const std::map<std::string, Layout> layouts{{"data", Layout::data},
                                              {"lines", Layout::lines},
                                              {"json", Layout::json},
                                              {"oeis", Layout::oeis}};
  if (arguments.has("SEQ") == arguments.has("--file")) {
    throw InputError("terms takes either SEQ or --file FILE; see `cgtseq terms --help`");
  }
  const Sequence sequence = arguments.has("SEQ") ? sequence_of(arguments) : listed_in(arguments);
  TermsOptions options{range_of(arguments, sequence), layouts.at(arguments.text("--format")),
                       form_of(arguments)};
  for (const auto& [flag, file] :
       {std::pair("--bfile", &options.bfile), std::pair("--entry", &options.entry)}) {
    if (arguments.has(flag) && options.layout != Layout::oeis) {
      throw InputError(formatted("{} is for a draft, so it needs --format oeis", flag));
    }
    *file = arguments.has(flag) ? std::optional<Input>(arguments.text(flag)) : std::nullopt;
  }
  write_terms(sequence, print, options);
  return Exit::done;
}

}  // namespace

Command terms_command() {
  Operand sequence = sequence_operand();
  sequence.least = 0;
  return {"terms",
          "Print terms, by default as many as fit the DATA field of an OEIS entry",
          {sequence, range_operand()},
          {format_flag({"data", "lines", "json", "oeis"}),
           {"--bfile", "FILE", Holds::file, "Give the draft the %H line that links to this b-file"},
           {"--entry", "FILE", Holds::file, "Make the draft extend the OEIS entry in this file"},
           {"--file", "FILE", Holds::file, "Take the terms from a b-file, in place of SEQ"},
           output_flag(),
           offset_flag(),
           rules_flag(),
           form_flag(),
           budget_flag(),
           memory_flag(),
           state_flag(),
           threads_flag(),
           time_flag()},
          {"terms A106486", "terms negation 250..260", "terms leaves 2^100..2^100+5 --format lines",
           "terms 'edges(n)-2*leaves(n)' --format oeis", "terms 'least(edges(n))' 20"},
          run_terms};
}

}  // namespace cgtseq::cli
