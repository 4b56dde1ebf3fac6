#include "cgtseq/formula/shipped.hpp"

#include <set>

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/defined_position.hpp"
#include "cgtseq/formula/graphs.hpp"
#include "cgtseq/formula/positions.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/formula/shared_tables.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_argument(const Value& value, std::string_view expected) {
  throw InputError({Cause::no_value, formatted("expected {}, not {}", expected, value.brief())});
}

void require_whole_number(const Value& value, bool may_be_zero) {
  const Rational number = value.number();
  if (!number.is_integer() || number.numerator < (may_be_zero ? 0 : 1)) {
    refuse_argument(value, may_be_zero ? "a whole number from 0" : "a whole number from 1");
  }
}

void require_whole_numbers(const Value& list, bool are_squares) {
  std::set<Integer> seen;
  for (const Value& item : list.items()) {
    require_whole_number(item, are_squares);
    if (are_squares && !seen.insert(item.number().natural()).second) {
      refuse_argument(list, "a list of different squares");
    }
  }
}

// A move that takes nothing must split the heap, or play would not end.
Value hexadecimal_code(const Value& text) {
  std::string code(text.is_text() ? text.bytes() : "");
  code.insert(0, code.starts_with('.') ? "0" : "");
  std::ranges::transform(code, code.begin(), [](char c) { return is_letter(c) ? c & ~0x20 : c; });
  if (code.size() < 3 || !made_of(code.substr(0, 1), "048C") || code[1] != '.' ||
      !made_of(code.substr(2), "0123456789ABCDEF")) {
    refuse_argument(text,
                    R"(a hexadecimal code such as "0.3F", with 0, 4, 8 or C before the point)");
  }
  return Value::of_text(code);
}

Value as_taken(ShippedRules::Takes takes, const Value& argument) {
  using Takes = ShippedRules::Takes;
  if (takes == Takes::natural || takes == Takes::positive) {
    require_whole_number(argument, takes == Takes::natural);
  } else if (takes == Takes::positives || takes == Takes::distinct) {
    require_whole_numbers(argument, takes == Takes::distinct);
  } else {
    return takes == Takes::code ? hexadecimal_code(argument)
                                : list_of_edges(graph_of_list(argument));
  }
  return argument;
}

}  // namespace

Shipped::Shipped(const ShippedRules& rules) : rules_(rules) {
  const auto expression =
      std::make_shared<const Expression>(parse(rules.text, Wording::definitions, argument_syntax));
  number_ = 2 * static_cast<std::uint32_t>(expression->functions.size() - 1);
  formula_ = rules_of_definition(expression, number_, false);
  formula_.is_shipped = true;
  formula_.definitions[number_].quick_nim_value = rules.quick_nim_value;
}

Playable::Pointer Shipped::position(std::span<const Value> arguments) const {
  std::vector<Value> taken;
  taken.reserve(arguments.size());
  for (const Value& argument : arguments) {
    taken.push_back(as_taken(rules_.takes.at(taken.size()), argument));
  }
  return defined_position(packed_position(number_, taken), formula_);
}

Playable::Pointer Shipped::position(const Diagram& board) const {
  const bool is_strip = rules_.takes[0] == ShippedRules::Takes::strip;
  if (is_strip && board.rows > 1) {
    throw InputError({Cause::no_value, "this game is played on one row; write several as a sum"});
  }
  std::vector<Value> rows;
  rows.reserve(board.rows);
  for (std::size_t row = 0; row < board.rows; ++row) {
    rows.push_back(
        Value::of_text(std::string_view(board.squares).substr(row * board.columns, board.columns)));
  }
  const Value squares = is_strip ? Value::of_text(board.squares) : Value(std::move(rows));
  return defined_position(packed_position(number_, {&squares, 1}), formula_);
}

std::uint64_t tabled_wythoff(const Formula& formula, std::span<const Value> heaps) {
  return formula.shared->wythoff.value(heaps[0].number().natural(), heaps[1].number().natural());
}

}  // namespace cgtseq
