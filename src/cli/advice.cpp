#include "advice.hpp"

namespace cgtseq::cli {
namespace {

std::string remedy_for(const Finding& finding, const Arguments& arguments) {
  switch (finding.cause) {
    case Cause::out_of_steps:
    case Cause::out_of_memory:
      return "; raise it with --budget " + std::to_string(std::uint64_t{4} * arguments.budget());
    case Cause::unknown_sequence:
      return finding.values.contains("suggestion") ? "" : "; `cgtseq list` shows them all";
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
