#include "advice.hpp"

#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {
namespace {

std::string remedy_for(const Finding& finding, const Arguments& arguments) {
  const auto past = finding.values.find("past");
  const std::string_view limit = past != finding.values.end() ? std::string_view(past->second) : "";
  if (finding.cause == Cause::out_of_steps || limit == "steps") {
    return "; --budget none lifts the limit on steps";
  }
  if (finding.cause == Cause::out_of_memory || limit == "memory") {
    return formatted("; --memory {} gives more memory", finding.values.at("suggestion"));
  }
  // A command may take games within formulas, where these options have no effect.
  const auto may_give = [&arguments](std::string_view flag) {
    return arguments.values.contains(flag) && !arguments.has(flag);
  };
  switch (finding.cause) {
    case Cause::unknown_sequence:
      return finding.values.contains("suggestion") ? "" : "; `cgtseq list` shows them all";
    case Cause::two_meanings:
      return finding.values.contains("notation") && may_give("--cgsuite")
                 ? "; --cgsuite reads it as CGSuite does"
                 : "";
    case Cause::floating_edge:
      return may_give("--let-fall") ? "; --let-fall drops such edges" : "";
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

std::string way_to_go_on(const Finding& finding) {
  if (const auto kept = finding.values.find("kept"); kept != finding.values.end()) {
    return formatted("; to go on from there, give -o {} --extend", one_line(kept->second));
  }
  return finding.cause == Cause::rechecking || finding.values.contains("rechecking")
             ? "; if you vouch for them, give --trust"
             : "";
}

std::string with_remedy(const Finding& finding, const Arguments& arguments) {
  return finding.text + way_to_go_on(finding) + remedy_for(finding, arguments);
}

}  // namespace cgtseq::cli
