#include "cgtseq/formula/exact.hpp"

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/public.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Kind = Formula::Node::Kind;

constexpr std::uint64_t steps_of_operation = 4;

// What a long number adds to the cost of an operation.
std::uint64_t steps_for(const Integer& n) {
  if (is_small(n)) {
    return 0;
  }
  return 30 + (is_tower(n) ? 30 * option_count(n) : bit_length(n) / 32);
}

std::uint64_t steps_for(const Rational& value) {
  return steps_for(value.numerator.magnitude()) +
         (value.is_integer() ? 0 : 10 + steps_for(value.denominator));
}

}  // namespace

Workspace::Callee& Workspace::callee(const Formula::Node& node) {
  std::unique_ptr<Callee>& callee = callees_[node.index];
  if (!callee) {
    callee = std::make_unique<Callee>(Callee{Cursor(formula.sequences[node.index])});
  }
  return *callee;
}

void Workspace::begin_terms(std::uint64_t count) {
  last_tick_ = ticks + (Wide{count} * Budget::most_steps() * ticks_per_step);
}

void Workspace::require_ticks(Wide more) const {
  poll_cancelled();
  if (ticks + more > last_tick_) {
    Budget::refuse_steps();
  }
}

Rational Exact::at(const Integer& n, Formula::Place place) {
  workspace_.begin_terms(1);
  variables_.assign(1, n);
  return value_of(place);
}

Rational Exact::constant() {
  has_n_ = false;
  return at(0, workspace_.formula.root());
}

Rational Exact::value_of(Formula::Place place) {
  descend();
  const Formula::Node& node = workspace_.formula.nodes[place];
  switch (node.kind) {
    case Kind::constant:
      return node.value;
    case Kind::variable:
      return {variables_[node.index]};
    case Kind::choice:
      return value_of(node.operands[value_of(node.operands[0]).is_zero() ? 2 : 1]);
    case Kind::sum:
      return sum(node);
    default:
      break;
  }
  const Rational a = value_of(node.operands[0]);
  return apply(node, a, node.operands.size() == 2 ? value_of(node.operands[1]) : a);
}

Rational Exact::sum(const Formula::Node& node) {
  const Rational first = value_of(node.operands[0]);
  const Rational last = value_of(node.operands[1]);
  std::uint64_t remaining = 0;
  try {
    const Signed count = std::max<Signed>(last.integer() - first.integer() + 1, 0);
    remaining = count.magnitude().is_word() ? count.magnitude().low_word() : UINT64_MAX;
  } catch (const Error& error) {
    blame(error, node);
  }
  Rational total;
  for (variables_.push_back(first.numerator); remaining != 0; --remaining) {
    try {
      workspace_.require_ticks(Wide{remaining} * steps_of_operation * Workspace::ticks_per_step);
    } catch (const BudgetError& error) {
      blame(error, node);
    }
    total = apply(node, total, value_of(node.operands[2]));
    variables_.back() = variables_.back() + 1;
  }
  variables_.pop_back();
  return total;
}

Rational Exact::apply(const Formula::Node& node, const Rational& a, const Rational& b) try {
  std::uint64_t steps = steps_of_operation + steps_for(a) + steps_for(b);
  Rational result;
  if (node.kind == Kind::term) {
    Workspace::Callee& callee = workspace_.callee(node);
    steps += callee.cost.alone;
    result = callee.cursor.value(a.natural());
  } else if (node.kind == Kind::function) {
    steps += node.function->steps;
    result = node.function->value(workspace_.cache, a.natural(), b.natural());
  } else {
    result = apply_operation(node.kind == Kind::sum ? Operation::add : node.operation, a, b);
  }
  workspace_.ticks += (steps + steps_for(result)) * Workspace::ticks_per_step;
  return result;
} catch (const Cancelled&) {
  throw;
} catch (const Error& error) {
  blame(error, node);
}

void Exact::blame(const Error& error, const Formula::Node& node) const {
  Finding finding = error.finding();
  if (finding.values.contains("scanned")) {  // The scan has named the n at which it failed.
    error.rethrow_as(std::move(finding));
  }
  const std::string n = brief_signed(variables_.front());
  finding.text = formatted("{}in '{}': {}", has_n_ ? formatted("at n = {}, ", n) : "",
                           excerpt(node.text), finding.text);
  finding.values.emplace("part", node.text);
  if (has_n_) {
    finding.values["n"] = n;
  }
  error.rethrow_as(std::move(finding));
}

}  // namespace cgtseq
