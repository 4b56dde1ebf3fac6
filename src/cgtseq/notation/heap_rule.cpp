#include "cgtseq/notation/heap_rule.hpp"

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/notation/calls.hpp"
#include "cgtseq/notation/formula_grammar.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_list(std::string_view text) { return text.starts_with('[') || text.starts_with('{'); }

std::vector<Signed> read_members(Scanner& scanner) {
  const std::size_t start = scanner.offset();
  const std::string_view closing = scanner.peek() == '[' ? "]" : "}";
  scanner.advance(1);
  std::vector<Signed> takes;
  do {
    const Expression member = read_expression(scanner);
    if (!member.is_constant() || !member.root().value.is_integer()) {
      scanner.fail_at(
          start, "a set to subtract holds only numbers, which must be integers, as in [2,5,7]");
    }
    takes.push_back(member.root().value.integer());
  } while (scanner.accept(","));
  scanner.expect(closing);
  return takes;
}

HeapRule read_list(Scanner& scanner) {
  const std::size_t start = scanner.offset();
  const std::vector<Signed> takes = is_at_computed_set(scanner, RuleSyntax::subtraction)
                                        ? read_integers(scanner)
                                        : read_members(scanner);
  if (takes.empty()) {
    scanner.fail_at(start, "the set to subtract is empty");
  }
  try {
    return subtraction_rule(takes);
  } catch (const InputError& error) {
    scanner.fail_at(start, error.what());
  }
}

// A sequence of nim-values is defined by one call whose first argument is the rule.
HeapRule rule_of_sequence(const Row& row) {
  const std::string_view name = leading_name(row.formula);
  if (const auto* const heap = meaning_of<HeapCall>(find_call(name, Language::formulas))) {
    Scanner scanner(row.formula.substr(name.size() + 1));
    return read_heap_rule(scanner, heap->syntax);
  }
  throw InputError(formatted(
      "{} does not list the nim-values of a heap game; name a game, such as kayles or 0.77",
      row.info.id));
}

HeapRule rule_of_word(std::string_view word, RuleSyntax syntax) {
  if (syntax != RuleSyntax::any) {
    return syntax == RuleSyntax::octal ? octal_rule(word) : subtraction_rule(word);
  }
  const Row* const row = !word.empty() && is_letter(word[0]) ? find_sequence(word) : nullptr;
  return row != nullptr ? rule_of_sequence(*row) : named_rule(word);
}

}  // namespace

HeapRule read_heap_rule(Scanner& scanner, RuleSyntax syntax) {
  scanner.skip_space();
  if (syntax != RuleSyntax::octal && is_list(scanner.rest())) {
    return read_list(scanner);
  }
  const std::string_view word = trim(scanner.rest().substr(0, scanner.rest().find_first_of(",)")));
  try {
    HeapRule rule = rule_of_word(word, syntax);
    rule.require_single_heaps();
    scanner.advance(word.size());
    return rule;
  } catch (const InputError& error) {
    scanner.fail_at(scanner.offset(), error.what());
  }
}

bool is_at_computed_set(Scanner ahead, RuleSyntax syntax) {
  if (syntax == RuleSyntax::octal) {
    return false;
  }
  if (ahead.accept("[")) {
    return !made_of(ahead.rest().substr(0, ahead.rest().find(']')), "0123456789, \t\r\n");
  }
  const std::string_view name = leading_name(ahead.rest());
  ahead.advance(name.size());
  return !name.empty() && ahead.accept("(");
}

HeapRule heap_rule_named(std::string_view text) {
  text = trim(text);
  if (!is_list(text)) {
    return rule_of_word(text, RuleSyntax::any);
  }
  Scanner scanner(text);
  HeapRule rule = read_list(scanner);
  scanner.expect_end();
  return rule;
}

}  // namespace cgtseq
