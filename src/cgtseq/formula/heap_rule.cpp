#include "cgtseq/formula/heap_rule.hpp"

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A sequence of nim-values is defined by one call whose first argument is the rule.
const HeapCall* heap_call_of(const Row& row) {
  return meaning_of<HeapCall>(find_call(leading_name(row.formula)));
}

HeapRule rule_of_sequence(const Row& row) {
  if (!lists_heaps(row)) {
    throw InputError(formatted(
        "{} does not list the nim-values of a heap game; name a game, such as kayles or 0.77",
        row.info.id));
  }
  const std::size_t start = row.formula.find('(') + 1;
  return heap_rule_named(row.formula.substr(start, row.formula.rfind(',') - start),
                         heap_call_of(row)->syntax);
}

HeapRule rule_of_list(std::string list) {
  if (list.front() == '{' && list.back() == '}') {
    list.front() = '[';
    list.back() = ']';
  }
  const std::vector<Signed> takes = read_integers(list);
  if (takes.empty()) {
    throw InputError("the set to subtract is empty");
  }
  return subtraction_rule(takes);
}

}  // namespace

bool lists_heaps(const Row& row) {
  return heap_call_of(row) != nullptr && row.formula.ends_with(",n)");
}

HeapRule heap_rule_named(std::string_view text, RuleSyntax syntax) {
  text = trim(text);
  if (syntax == RuleSyntax::octal) {
    return octal_rule(text);
  }
  if (text.starts_with('[') || text.starts_with('{')) {
    return rule_of_list(std::string(text));
  }
  if (syntax == RuleSyntax::subtraction) {
    return subtraction_rule(text);
  }
  const Row* const row = !text.empty() && is_letter(text[0]) ? find_sequence(text) : nullptr;
  return row != nullptr ? rule_of_sequence(*row) : named_rule(text);
}

}  // namespace cgtseq
