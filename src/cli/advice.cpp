#include "advice.hpp"

#include <algorithm>

#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "request.hpp"

namespace cgtseq::cli {
namespace {

// A size that is well above the present limit, and above what the work is known to need.
std::string ample_memory(const Finding& finding, const Arguments& arguments) {
  std::uint64_t bytes = context_of(arguments).memory.value_or(0);
  for (const char* const name : {"limit", "needed"}) {
    if (finding.cause == Cause::out_of_memory && finding.values.contains(name)) {
      bytes = std::max<std::uint64_t>(bytes, std::stoull(finding.values.at(name)));
    }
  }
  return formatted("{}G", std::max<std::uint64_t>(8, (bytes / 500'000'000) + 1));
}

std::string remedy_for(const Finding& finding, const Arguments& arguments) {
  switch (finding.cause) {
    case Cause::stops_short:
      if (!finding.values.contains("past")) {
        return "";
      }
      [[fallthrough]];
    case Cause::out_of_steps:
      return formatted(
          "; --budget none lifts the limit on steps, and --memory {} gives more memory",
          ample_memory(finding, arguments));
    case Cause::out_of_memory:
      return formatted(
          "; --memory {} gives more memory, and --budget none lifts the limit on steps",
          ample_memory(finding, arguments));
    case Cause::unknown_sequence:
      return finding.values.contains("suggestion") ? "" : "; `cgtseq list` shows them all";
    case Cause::two_meanings:
      return finding.values.contains("notation") ? "; --cgsuite reads it as CGSuite does" : "";
    case Cause::floating_edge:
      return arguments.values.contains("--let-fall") ? "; --let-fall drops such edges" : "";
    case Cause::too_high_to_plot:
      return "; use --log";
    case Cause::wrapped_term:
      return "; `cgtseq lint --fix` joins the pieces";
    case Cause::entry_is_no_bfile:
      return "; `cgtseq verify` checks those";
    case Cause::file_names_nothing:
      return ", or give --sequence";
    case Cause::file_names_stranger:
      return ": `cgtseq list` shows those known; `cgtseq diff` compares two sources of any "
             "sequence, and `cgtseq lint` checks the form";
    case Cause::slow_digits:
      return "; --as hex is quick";
    default:
      return "";
  }
}

}  // namespace

std::string with_remedy(const Finding& finding, const Arguments& arguments) {
  return finding.text + remedy_for(finding, arguments);
}

}  // namespace cgtseq::cli
