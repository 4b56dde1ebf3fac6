// The messages for names that are unknown or are used wrongly.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string with_underscores(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  return text;
}

}  // namespace

void Binder::fail(const Written& written, std::string_view problem) const {
  Scanner at = origin_.expression.scanner_at(written.begin);
  at.skip_space();
  at.fail_at(at.offset(), problem);
}

void Binder::refuse_meanings(const Written& written, std::string_view problem) const {
  origin_.expression.scanner_at(0).refuse_meanings(written.begin, problem);
}

std::string Binder::quote(const Written& written) const {
  return excerpt(origin_.expression.text_of(written));
}

void Binder::refuse_game(const Written& written) const {
  const std::string_view text = origin_.expression.text_of(written);
  if (written.kind == Written::Kind::bare_braces) {
    fail(written, formatted("braces make a game; a list has square brackets, as in [{}]",
                            excerpt(text.substr(1, text.size() - 2))));
  }
  const std::vector<Expression::Term> terms = origin_.expression.terms_of(written);
  const Written& game =
      *std::ranges::find_if(terms, [this](const Expression::Term& term) {
         return term.node->closed == Written::Closed::game || has(*term.node, Sorts::evident_game);
       })->node;
  const bool is_definition = written.kind == Written::Kind::name;
  fail(game,
       formatted("a game is not a number; ask for a fact about it, as in nim_value({0}), "
                 "left_wins({0}) or mean({0}){1}",
                 is_definition ? formatted("{}(n)", excerpt(written.name)) : quote(written),
                 text.find("+-") != std::string_view::npos ? "; to add a negative number, write + -"
                                                           : ""));
}

void Binder::refuse_code(const Function& function, const Written& call,
                         const Written& argument) const {
  const std::string text = quote(argument);
  const bool is_first = &argument == &operand(call, 0);
  std::string as_number =
      formatted("{{|}}+{}", argument.operands.empty() ? text : formatted("({})", text));
  if (function.of_sums == sum_is_at_most) {
    as_number = is_first ? formatted("{} <= H", text) : formatted("G <= {}", text);
  }
  refuse_meanings(argument,
                  formatted("{0} may be a number, or the code of a tree; write {1} for the number, "
                            "or game({0}) for the code",
                            text, as_number));
}

void Binder::require_clear_spelling(const Written& written) const {
  const bool has_operands = written.kind == Written::Kind::operation;
  if (written.doubt == Written::Doubt::unless_of_game && has_operands &&
      has(operand(written, 1), Sorts::game)) {
    return;
  }
  if (quote(written).find("+-") != std::string::npos && !written.is(Operation::multiply) &&
      !written.has_caret) {
    refuse_meanings(written,
                    "beside a game, +- may add a negative, or a switch; write G + -H or G +- H");
  }
  refuse_meanings(
      written,
      formatted("in '{}', among games, * may be star and ^ may be up; write times(n,G) for a "
                "product, x**y for a power, and n+*k or n+^ for a sum",
                quote(written)));
}

// A nim-value and a code each stand for a game that is not their own number.
void Binder::require_plain_number(const Written& written) const {
  const std::string text = quote(written);
  if (has(written, Sorts::nim_value | Sorts::heap)) {
    refuse_meanings(
        written,
        formatted("{0} is a nim-value, and among games may be a nimber or an integer; write "
                  "*({0}) for the nimber, or abs({0}) for the integer",
                  text));
  }
  if (gives_code(written, false)) {
    refuse_meanings(written,
                    formatted("{0} is a code, and among games may be its tree or an integer; write "
                              "game({0}) for the tree, or abs({0}) for the integer",
                              text));
  }
}

void Binder::refuse_name(const Written& written, Want want) const {
  const Scanner scanner = origin_.expression.scanner_at(written.begin);
  if (given_ == Variables::none && !within_ && written.operands.empty() && variables_.size() == 1) {
    if (want == Want::game) {
      cgtseq::refuse_name(scanner);
    }
    scanner.fail_expecting(
        origin_.expression.functions.empty() ? "a number" : "a number, or a text in double quotes");
  }
  const std::string best = closest_name(written);
  std::string otherwise = want == Want::game ? "the help on games lists the rulesets"
                                             : "the help on formulas lists the functions";
  if (written.operands.empty()) {
    otherwise = variables_.size() == 1 ? "the variable is " + excerpt(variables_[0])
                                       : "the variables are " + excerpt(joined(variables_, ", "));
  }
  if (written.name == "k" && given_ == Variables::n && !within_) {
    otherwise += ", and k needs antidiagonals(F), rows(F) or a second range";
  }
  Finding fault = scanner.fault_at(
      written.begin, formatted("unknown name '{}'; {}", excerpt(written.name),
                               best.empty() ? otherwise : formatted("did you mean {}?", best)));
  fault.values = {{"found", std::string(written.name)}};
  if (!best.empty()) {
    fault.values["suggestion"] = best;
  }
  throw InputError(std::move(fault));
}

std::string Binder::closest_name(const Written& written) const {
  Suggestion suggestion(written.name);
  for (const Row& row : catalogue()) {
    // A short name such as value-zero has been read as a subtraction, so suggest it with
    // underscores.
    const std::size_t at = origin_.expression.text.rfind(row.info.name, written.begin);
    if (at != std::string::npos &&
        at + row.info.name.size() >= written.begin + written.name.size()) {
      return with_underscores(row.info.name);
    }
    suggestion.offer(with_underscores(row.info.name));
  }
  for (const Formula::Defined& function : formula_.definitions) {
    if (lower_case(function.name) == lower_case(written.name)) {
      return std::string(function.name);
    }
  }
  for (const Call& call : call_table()) {
    if (call.name.size() > 3 || !written.operands.empty()) {  // Any short name is close to `if`.
      suggestion.offer(call.name);
    }
  }
  for (const Call& call : shipped_table()) {
    // A ruleset may also be remembered by one of its words, as toppling is.
    if (written.name.size() > 4 && !written.operands.empty() && suggestion.best().empty() &&
        call.name.find(lower_case(written.name)) != std::string_view::npos) {
      return std::string(call.name);
    }
    suggestion.offer(call.name);
  }
  return suggestion.best();
}

}  // namespace cgtseq
