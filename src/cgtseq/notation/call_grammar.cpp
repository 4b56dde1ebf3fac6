// The grammar of names and calls.
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/notation/parser.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Whether a list or a call comes next, or a name that is indexed.
bool is_at_formula(Scanner ahead) {
  return ahead.accept("[") ||
         (!take_name(ahead).empty() && (ahead.accept("(") || ahead.accept("[")));
}

}  // namespace

ArgumentSyntax Parser::syntax_of(std::string_view name) const {
  return defined_.contains(name) ? ArgumentSyntax::numbers : vocabulary_(name);
}

void Parser::named_operand(std::size_t begin) {
  const std::string_view name = take_name(scanner_);
  if (!scanner_.accept("(")) {
    builder_.add({.kind = Kind::name, .is_in_game = is_in_game_, .name = name}, 0, begin);
    return;
  }
  if (name == "my" && !defined_.contains(name)) {
    scanner_.fail_at(begin,
                     "my(...) stands only at the start of a definition, and is followed by ';'");
  }
  const ArgumentSyntax syntax = syntax_of(name);
  const std::size_t count = arguments(syntax, name);
  scanner_.expect(")");
  const bool is_operator = syntax == ArgumentSyntax::operands || syntax == ArgumentSyntax::suffix;
  builder_.add({.kind = is_operator ? Kind::operator_call : Kind::call, .name = name}, count,
               begin);
  if (!is_operator && scanner_.accept("(")) {
    expression(Rank::logic, false);
    scanner_.expect(")");
    builder_.add({.kind = Kind::applied}, 2, begin);
  }
}

std::size_t Parser::arguments(ArgumentSyntax syntax, std::string_view name) {
  if (syntax == ArgumentSyntax::sized_board || syntax == ArgumentSyntax::bar ||
      (lower_case(name) == "grid" && !defined_.contains(name))) {
    require_no_crossed_size(scanner_, lower_case(name));
  }
  switch (syntax) {
    case ArgumentSyntax::numbers:
      return expressions(false);
    case ArgumentSyntax::choice:
      expression(Rank::logic, false);
      return lazy_arguments(is_in_game_);
    case ArgumentSyntax::loop:
    case ArgumentSyntax::vector:
      binding(syntax, name);
      return lazy_arguments(false);
    case ArgumentSyntax::games:
    case ArgumentSyntax::operands:
    case ArgumentSyntax::suffix:
      return expressions(true);
    case ArgumentSyntax::octal_code:
    case ArgumentSyntax::heap_rule:
      return heap_arguments(syntax);
    case ArgumentSyntax::board:
    case ArgumentSyntax::sized_board:
      return board_arguments(syntax == ArgumentSyntax::sized_board);
    case ArgumentSyntax::bar:
      require_no_repeated_rows(scanner_);
      return expressions(false);
    case ArgumentSyntax::graph:
      return graph_arguments();
    case ArgumentSyntax::edges:
      if (is_at_formula(scanner_)) {
        return expressions(false);
      }
      break;
    case ArgumentSyntax::passage:
      break;
  }
  return passage(scanner_.rest_of_call().size());
}

std::size_t Parser::expressions(bool is_in_game) {
  std::size_t count = 0;
  do {
    expression(Rank::logic, is_in_game);
    ++count;
  } while (scanner_.accept(","));
  return count;
}

// Reads the arguments after the first, and counts that one too.
std::size_t Parser::lazy_arguments(bool is_in_game) {
  builder_.begin_lazy();
  const std::size_t count = 1 + (scanner_.accept(",") ? expressions(is_in_game) : 0);
  builder_.end_lazy();
  return count;
}

// Reads the k=a of a loop, or the n,i of a vector.
void Parser::binding(ArgumentSyntax syntax, std::string_view call) {
  scanner_.skip_space();
  const std::size_t begin = scanner_.offset();
  const bool is_vector = syntax == ArgumentSyntax::vector;
  if (is_vector) {
    expression(Rank::logic, false);
    scanner_.expect(",");
  }
  const std::string_view variable = take_name(scanner_);
  if (variable.empty()) {
    scanner_.fail_expecting(
        formatted("a variable, as in {}({},...)", call, is_vector ? "n,i" : "k=1"));
  }
  if (!is_vector) {
    scanner_.expect("=");
    expression(Rank::logic, false);
  }
  builder_.add({.kind = Kind::binding, .name = variable}, 1, begin);
}

// A set to subtract may also be written in braces.
std::size_t Parser::heap_arguments(ArgumentSyntax syntax) {
  scanner_.skip_space();
  const std::size_t begin = scanner_.offset();
  const bool may_be_set = syntax == ArgumentSyntax::heap_rule;
  if (may_be_set && scanner_.accept("{")) {
    const std::size_t count = expressions(false);
    scanner_.expect("}");
    builder_.add({.kind = Kind::list}, count, begin);
  } else if (may_be_set && is_at_formula(scanner_)) {
    expression(Rank::logic, false);
  } else {
    passage(std::min(scanner_.rest().find_first_of(",)"), scanner_.rest().size()));
  }
  return scanner_.accept(",") ? 1 + expressions(false) : 1;
}

std::size_t Parser::board_arguments(bool takes_size) {
  const std::string_view inside = scanner_.rest_of_call();
  const std::string_view bare = trim(inside);
  const bool has_size = takes_size && !bare.starts_with('@') &&
                        (!leading_digits(bare).empty() || bare.find(',') != std::string_view::npos);
  return has_size || is_at_formula(scanner_) ? expressions(false) : passage(inside.size());
}

std::size_t Parser::graph_arguments() {
  if (Scanner ahead = scanner_; !is_at_formula(ahead) && !is_variable(take_name(ahead))) {
    return passage(scanner_.rest_of_call().size());
  }
  expression(Rank::logic, false);
  if (!scanner_.accept(",")) {
    return 1;
  }
  return 1 +
         (is_at_formula(scanner_) ? expressions(false) : passage(scanner_.rest_of_call().size()));
}

std::size_t Parser::passage(std::size_t length) {
  const std::size_t begin = scanner_.offset();
  scanner_.advance(length);
  builder_.add({.kind = Kind::passage}, 0, begin);
  return 1;
}

}  // namespace cgtseq
