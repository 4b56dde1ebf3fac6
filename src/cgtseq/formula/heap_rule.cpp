#include "cgtseq/formula/heap_rule.hpp"

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/sorts.hpp"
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

std::optional<HeapRule> heap_rule_of(const Formula& formula) try {
  if (!formula.expression) {
    return std::nullopt;
  }
  const Expression& expression = *formula.expression;
  const Sorts sorts(expression);
  const Expression::Node* part = &expression.root();
  if (sorts.call_of(*part) == find_call("nim_value") && part->operands.size() == 1) {
    part = &expression.operand(*part, 0);
  }
  const bool is_of_n = part->kind == Expression::Node::Kind::name ||
                       (part->kind == Expression::Node::Kind::call &&
                        expression.text_of(expression.nodes[part->operands.back()]) == "n");
  if (!is_of_n || sorts.definition(part->name)) {
    return std::nullopt;
  }
  const auto* const heap = meaning_of<HeapCall>(sorts.call_of(*part));
  if (heap == nullptr) {
    const Row* const row = find_sequence(part->name);
    return row != nullptr && lists_heaps(*row) ? std::optional(rule_of_sequence(*row))
                                               : std::nullopt;
  }
  // The rule is read again by itself, so it must not use a definition.
  const std::string_view rule = expression.text_of(expression.operand(*part, 0));
  const bool may_use_definition =
      std::ranges::any_of(expression.functions, [rule](const Expression::Defined& function) {
        return rule.find(function.name) != std::string_view::npos;
      });
  return may_use_definition ? std::nullopt : std::optional(heap_rule_named(rule, heap->syntax));
} catch (const InputError&) {
  return std::nullopt;  // The set to subtract depends on n.
}

}  // namespace cgtseq
