// The messages for names that are unknown or are used wrongly.
#include <set>

#include "cgtseq/formula/binder.hpp"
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
  origin_.scanner.fail_at(written.begin, problem);
}

void Binder::refuse_name(const Written& written) const {
  Scanner scanner(origin_.scanner.text());
  if (given_ == Variables::none && written.operands.empty()) {
    scanner.advance(written.begin);
    scanner.fail_expecting("a number");
  }
  if (!written.operands.empty() && find_call(written.name, Language::games) != nullptr) {
    fail(written, formatted("a game is not a number; ask for a fact about it, as in nim_value({0}) "
                            "or left_wins({0})",
                            excerpt(text_of(written))));
  }
  const std::string best = closest_name(written);
  std::string otherwise = "the help on formulas lists the functions";
  if (written.operands.empty()) {
    otherwise = variables_.size() == 1 ? "the variable is " + excerpt(variables_[0])
                                       : "the variables are " + excerpt(joined(variables_, ", "));
  }
  if (written.name == "k" && given_ == Variables::n && !within_) {
    otherwise += ", and k needs antidiagonals(F), rows(F) or a second range to check";
  }
  Finding fault = scanner.fault_at(
      written.begin, formatted("unknown name '{}'; {}", excerpt(written.name),
                               best.empty() ? otherwise : formatted("did you mean {}?", best)));
  fault.values = {{"found", written.name}};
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
    const std::size_t at = origin_.scanner.text().rfind(row.info.name, written.begin);
    if (at != std::string::npos &&
        at + row.info.name.size() >= written.begin + written.name.size()) {
      return with_underscores(row.info.name);
    }
    suggestion.offer(with_underscores(row.info.name));
  }
  for (const Formula::Defined& function : formula_.definitions) {
    if (lower_case(function.name) == lower_case(written.name)) {
      return function.name;
    }
  }
  for (const CallInfo& call : calls(Language::formulas)) {
    if (call.name.size() > 3 || !written.operands.empty()) {  // Any short name is close to `if`.
      suggestion.offer(call.name);
    }
  }
  return suggestion.best();
}

// Whoever ends a text with "edges(n) = ..." most likely means to compare.
void require_sound_heading(const Origin& origin, const Expression::Defined& function) {
  const std::string name = excerpt(function.name);
  const bool is_last =
      origin.expression.ends_with_definition && &function == &origin.expression.functions.back();
  if (find_call(name, Language::formulas) != nullptr ||
      find_call(name, Language::games) != nullptr || (is_last && find_sequence(name) != nullptr)) {
    origin.scanner.refuse_meanings(
        function.begin, formatted("{} has a meaning already; to compare, write ==, and to define a "
                                  "function, choose another name",
                                  name));
  }
  if (origin.definitions.contains(function.name)) {
    origin.scanner.fail_at(function.begin, formatted("{} is defined twice", name));
  }
  if (std::set(function.parameters.begin(), function.parameters.end()).size() !=
      function.parameters.size()) {
    origin.scanner.fail_at(function.begin, formatted("{} has two parameters of one name", name));
  }
  if (is_last && function.parameters.size() != 1) {
    origin.scanner.fail_at(
        function.begin,
        formatted("a sequence has one variable, and {0} has {1}; end with a use of it, such as "
                  "'; antidiagonals({0}(n,k))'",
                  name, function.parameters.size()));
  }
}

}  // namespace cgtseq
