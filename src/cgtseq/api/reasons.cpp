// An explanation in words.
#include "cgtseq/games.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/runtime/request.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string fate_text(Games& games, const OptionFate& fate) {
  if (!fate.cause) {
    return fate.kind == OptionFate::Kind::kept
               ? "is kept"
               : "is dominated by an earlier option of the same value";
  }
  const std::string cause = games.to_string(*fate.cause);
  if (fate.kind == OptionFate::Kind::dominated) {
    return "is dominated by " + cause;
  }
  std::vector<std::string> replacements;
  replacements.reserve(fate.replacements.size());
  for (const Game replacement : fate.replacements) {
    replacements.push_back(games.to_string(replacement));
  }
  return fate.replacements.empty()
             ? formatted("is reversible through {}, which has no {} option, so it is removed",
                         cause, side_name(fate.side))
             : formatted(
                   "is reversible through {0}, and is replaced by the {1} option{2} of {0}: {3}",
                   cause, side_name(fate.side), fate.replacements.size() == 1 ? "" : "s",
                   joined(replacements, ", "));
}

std::string simplicity_text(Games& games, const SimplicityRule& rule, Game value) {
  std::vector<std::string> ends;
  if (rule.lower) {
    ends.push_back((rule.lower->is_included ? "at least " : "greater than ") +
                   games.to_string(rule.lower->number));
  }
  if (rule.upper) {
    ends.push_back((rule.upper->is_included ? "at most " : "less than ") +
                   games.to_string(rule.upper->number));
  }
  return formatted("By the simplicity rule, the value is the simplest number{}{}, which is {}",
                   ends.empty() ? "" : " that is ", joined(ends, " and "), games.to_string(value));
}

// A value that cannot be printed does not hold back the other sentences. A note gives the reason.
std::string part_value_text(Games& games, Game value) try {
  return games.to_string(value);
} catch (const LimitError& error) {
  Finding note = error.finding();
  note.text = "the value of a part is left out: " + note.text;
  report_note(note);
  return error.kind() == Error::Kind::budget ? "(past the budget)" : "(too large to show)";
}

}  // namespace

std::vector<std::string> Games::reasons(const Explanation& explanation) {
  std::vector<std::string> sentences;
  sentences.reserve(explanation.parts.size() + explanation.options.size() + 1);
  for (const Explanation::Part& part : explanation.parts) {
    sentences.push_back(formatted("Part {} has the value {}", excerpt(part.text),
                                  part_value_text(*this, part.value)));
  }
  for (const OptionFate& fate : explanation.options) {
    sentences.push_back(formatted("{} option {} {}", side_name(fate.side), to_string(fate.option),
                                  fate_text(*this, fate)));
  }
  if (explanation.simplicity) {
    sentences.push_back(simplicity_text(*this, *explanation.simplicity, explanation.value));
  }
  return sentences;
}

}  // namespace cgtseq
