#include "cgtseq/notation/formula_syntax.hpp"

#include <algorithm>
#include <span>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

// The product is taken by halves, because multiplying the factors in order takes quadratic time.
Signed product_of(std::span<const Signed> factors) {
  const std::size_t half = factors.size() / 2;
  return half == 0 ? factors.front()
                   : product_of(factors.first(half)) * product_of(factors.subspan(half));
}

}  // namespace

/// An operand is either a node or a constant. A constant integer may be left unevaluated, as a
/// power of 2, a product or a sum, so that extending it is cheap.
struct ExpressionBuilder::Operand {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<Expression::Place> place = std::nullopt;
  Rational number = {};
  bool is_exponent = false;                        // then it is 2^number
  std::vector<Signed> factors = {};                // or else their product, if there are any
  std::unique_ptr<std::array<Sum, 2>> terms = {};  // or else the first sum less the second

  const Rational& value() {
    if (std::exchange(is_exponent, false)) {
      number = {power_of_two(number.natural())};
    } else if (!factors.empty()) {
      number = {product_of(std::exchange(factors, {}))};
    } else if (const auto sums = std::move(terms)) {
      number = {Signed(std::move((*sums)[0]).total()) - std::move((*sums)[1]).total()};
    }
    return number;
  }

  void add_to(std::array<Sum, 2>& sums, bool subtracts) {
    if (is_exponent) {
      sums[subtracts ? 1 : 0].add_bit(option_of(number.natural()));
    } else {
      const Signed& term = value().integer();
      sums[term.is_negative() != subtracts ? 1 : 0].add(term.magnitude());
    }
  }

  /// Records the operation without evaluating it. Returns false if it is not one that can wait.
  bool defer(Operation operation, Operand& other) {
    if (operation == Operation::add || operation == Operation::subtract) {
      if (!terms) {
        auto sums = std::make_unique<std::array<Sum, 2>>();
        add_to(*sums, false);
        is_exponent = false;
        terms = std::move(sums);
      }
      other.add_to(*terms, operation == Operation::subtract);
    } else if (operation == Operation::multiply) {
      if (factors.empty()) {
        factors = {value().integer()};
      }
      factors.push_back(other.value().integer());
    } else if (operation == Operation::power && value() == Rational{2} &&
               other.value().numerator >= 128) {
      number = other.value();
      is_exponent = true;
    } else {
      return false;
    }
    return true;
  }
};

ExpressionBuilder::ExpressionBuilder(Scanner& scanner) : scanner_(scanner) {}
ExpressionBuilder::~ExpressionBuilder() = default;

void ExpressionBuilder::constant(Rational value, std::size_t begin) {
  stack_.push_back({.begin = begin, .end = scanner_.offset(), .number = std::move(value)});
}

void ExpressionBuilder::operation(Operation operation, std::size_t operands, std::size_t begin) {
  if (lazy_ != 0 ||
      std::ranges::any_of(std::span(stack_).last(operands),
                          [](const Operand& operand) { return operand.place.has_value(); })) {
    add({.kind = Expression::Node::Kind::operation, .operation = operation, .begin = begin},
        operands);
    return;
  }
  try {
    fold(operation, operands);
  } catch (const InputError& error) {
    scanner_.fail_at(begin, formatted("{} in '{}'", error.what(), scanner_.quote_from(begin)));
  }
  stack_.resize(stack_.size() + 1 - operands);
  stack_.back().begin = begin;
  stack_.back().end = scanner_.offset();
}

void ExpressionBuilder::fold(Operation operation, std::size_t operands) {
  Operand& a = stack_[stack_.size() - operands];
  Operand& b = stack_.back();
  if (operands == 1 || !a.number.is_integer() || !b.number.is_integer() || !a.defer(operation, b)) {
    a.number = apply_operation(operation, a.value(), b.value());
  }
}

void ExpressionBuilder::node(Expression::Node::Kind kind, std::string_view name,
                             std::size_t operands, std::size_t begin) {
  add({.kind = kind, .name = std::string(name), .begin = begin}, operands);
}

void ExpressionBuilder::rule(std::shared_ptr<const HeapRule> rule, std::size_t begin) {
  add({.kind = Expression::Node::Kind::rule, .rule = std::move(rule), .begin = begin}, 0);
}

void ExpressionBuilder::game(std::shared_ptr<const GameText> text, std::size_t holes,
                             std::size_t begin) {
  add({.kind = Expression::Node::Kind::game, .game = std::move(text), .begin = begin}, holes);
}

void ExpressionBuilder::define(Expression::Defined function) {
  function.body = place_of(stack_.back());
  limits::require_formula_parts(expression_.nodes.size());
  stack_.pop_back();
  expression_.functions.push_back(std::move(function));
}

void ExpressionBuilder::chain(std::vector<Operation> links, std::size_t begin) {
  const std::size_t operands = links.size() + 1;
  add({.kind = Expression::Node::Kind::chain, .links = std::move(links), .begin = begin}, operands);
}

void ExpressionBuilder::add(Expression::Node node, std::size_t operands) {
  for (Operand& operand : std::span(stack_).last(operands)) {
    node.operands.push_back(place_of(operand));
  }
  limits::require_formula_parts(expression_.nodes.size());
  node.end = scanner_.offset();
  stack_.resize(stack_.size() - operands);
  stack_.push_back(
      {node.begin, node.end, static_cast<Expression::Place>(expression_.nodes.size())});
  expression_.nodes.push_back(std::move(node));
}

Expression::Place ExpressionBuilder::place_of(Operand& operand) {
  if (operand.place) {
    return *operand.place;
  }
  expression_.nodes.push_back(
      {.value = operand.value(), .begin = operand.begin, .end = operand.end});
  return static_cast<Expression::Place>(expression_.nodes.size() - 1);
}

Expression ExpressionBuilder::finish() {
  place_of(stack_.back());
  return std::move(expression_);
}

}  // namespace cgtseq
