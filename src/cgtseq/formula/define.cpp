// Makes a sequence from a name, a formula or a row of the catalogue.
#include "cgtseq/formula/formula_terms.hpp"
#include "cgtseq/formula/table_shape.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/sequence/shared_terms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Kind = Formula::Node::Kind;

// Whether the form of this part shows that each integer among its values is 0 or 1.
bool is_zero_or_one(const Formula& formula, Formula::Place place) {
  descend();
  const Formula::Node& node = formula.nodes[place];
  switch (node.kind) {
    case Kind::constant:
      return node.value == Rational{0} || node.value == Rational{1};
    case Kind::choice:
      return is_zero_or_one(formula, node.operands[1]) && is_zero_or_one(formula, node.operands[2]);
    case Kind::term:
      return formula.sequences[node.index].is_zero_or_one;
    case Kind::operation:
      return is_comparison(node.operation) || node.operation == Operation::is_prime ||
             node.operation == Operation::logical_not ||
             (node.operation == Operation::remainder &&
              formula.nodes[node.operands[1]].value == Rational{2});
    default:
      return false;
  }
}

// A slip in the name of a sequence or a b-file should not be answered as a fault in a formula.
bool is_one_word(std::string_view text) {
  const bool is_a_number =
      all_digits(text) && (text.size() > 3 || (text.size() > 1 && text[0] == '0'));
  return is_a_number || text.empty() ||
         (is_letter(text[0]) && std::ranges::all_of(text, [](char c) {
            return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
          }));
}

}  // namespace

Definition define(const Row& row) {
  Definition definition{row.described(), row.make_terms, row.last, row.beyond, row.measure};
  definition.last_quick = row.last_quick;
  definition.keywords = row.keywords;
  definition.is_zero_or_one = row.is_zero_or_one;
  if (row.share_terms != nullptr) {
    definition.make_terms = sharing(row.share_terms);
  } else if (row.searched_to) {
    definition.make_terms = [formula = compile(row.formula, row.searched_to)] {
      return std::make_unique<SearchedTerms>(formula);
    };
  } else if (row.make_terms == nullptr) {
    const Definition by_formula = define(compile(row.formula), row.info.offset);
    definition.make_terms = by_formula.make_terms;
    definition.is_serial = by_formula.is_serial;
  }
  return definition;
}

Definition define_start(const Row& row) {
  constexpr std::uint64_t short_search = 25'000;
  Row start = row;
  start.last = row.last_quick ? row.last_quick : row.last;
  if (row.searched_to) {
    start.searched_to = std::min(*row.searched_to, short_search);
  }
  return define(start);
}

Definition define(const std::shared_ptr<const Formula>& formula, unsigned offset) {
  return {.info = {formula->title, "", offset, *formula->source, "as far as its parts reach",
                   *formula->source},
          .make_terms = [formula] { return std::make_unique<FormulaTerms>(formula); },
          .formula = formula,
          .keywords = table_keyword(*formula, offset),
          .is_zero_or_one = is_zero_or_one(*formula, formula->root()),
          .is_serial = formula->is_serial()};
}

Definition define_given(std::string_view name, unsigned offset,
                        std::function<Signed(const Integer&)> function) {
  Formula formula;
  formula.source = std::make_shared<const std::string>(name);
  formula.title = excerpt(name);
  formula.shared = std::make_shared<SharedTables>();
  formula.nodes = {{.kind = Kind::variable},
                   {.kind = Kind::term, .operands = {0}, .text = *formula.source}};
  formula.whole = 1;
  formula.sequences = {
      {.info = {},
       .make_terms = [function =
                          std::move(function)] { return std::make_unique<GivenTerms>(function); },
       .is_serial = true}};
  Definition definition = define(std::make_shared<const Formula>(std::move(formula)), offset);
  definition.info.formula = {};
  return definition;
}

Definition define(std::string_view text, std::optional<unsigned> offset) {
  const Row* const row = find_sequence(text);
  if (row != nullptr) {
    const bool as_it_is = offset.value_or(row->info.offset) == row->info.offset;
    return as_it_is ? define(*row) : define(compile(row->info.id), offset.value_or(0));
  }
  require_one_sequence(text, '-');
  if (all_digits(trim(text)) && is_one_word(trim(text))) {
    refuse_sequence(text);
  }
  try {
    const std::shared_ptr<const Formula> formula = compile(text);
    return define(formula, offset.value_or(formula->offset));
  } catch (const Error& error) {
    const auto& values = error.finding().values;
    if (is_one_word(trim(text)) && error.finding().cause != Cause::two_meanings &&
        (!values.contains("suggestion") || find_sequence(values.at("suggestion")) != nullptr)) {
      refuse_sequence(text);
    }
    error.rethrow(formatted("'{}': {}", excerpt(last_page(text)), error.what()));
  }
}

}  // namespace cgtseq
