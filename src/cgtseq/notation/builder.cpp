#include "cgtseq/notation/builder.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/store.hpp"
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

std::uint64_t hash_of(const GameName& name) {
  const Limbs limbs = limbs_of(name.number.numerator());
  return std::accumulate(
      limbs.begin(), limbs.end(),
      mix(mix(name.number.exponent(), name.nimber), static_cast<std::uint64_t>(name.ups)), mix);
}

std::uint64_t hash_of(const Expression::Node& node) {
  return std::accumulate(node.operands.begin(), node.operands.end(),
                         mix(static_cast<std::uint64_t>(node.kind), node.literal), mix);
}

bool is_same(const GameName& a, const GameName& b) { return a == b; }
bool is_same(const Expression::Node& a, const Expression::Node& b) {
  return a.kind == b.kind && a.operation == b.operation && a.literal == b.literal &&
         a.name == b.name && a.operands == b.operands;
}

template <class Item>
Expression::Place intern(Item item, std::vector<Item>& items, std::optional<IdTable>& optional) {
  // This is above the size of any value that can be printed within the usual budget.
  constexpr std::size_t most_terms = 3'000'000;
  IdTable& index = optional ? *optional : optional.emplace();
  const std::uint64_t hash = hash_of(item);
  Expression::Place place =
      index.find(hash, [&](Expression::Place other) { return is_same(items[other], item); });
  if (place == IdTable::none) {
    if (items.size() >= most_terms) {
      limits::refuse("the game is too long", most_terms, "distinct terms");
    }
    place = static_cast<Expression::Place>(items.size());
    items.push_back(std::move(item));
    index.insert(hash, place);
  }
  return place;
}

using Numeric = Expression::Node::Numeric;

// Classifies an operation on numeric operands. The negative of a sum is still a sum.
Numeric numeric_after(const Expression::Node& operation, Numeric last) {
  if (operation.is(Operation::negate)) {
    return last;
  }
  return operation.is_sum_or_negative() ? Numeric::sum : Numeric::number;
}

}  // namespace

/// An operand is either a node or a constant. A constant integer may be left unevaluated, as a
/// power of 2, a product or a sum, so that extending it is cheap.
struct ExpressionBuilder::Operand {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<Expression::Place> place = std::nullopt;
  Node::Doubt doubt = Node::Doubt::none;
  Numeric numeric = Numeric::number;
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

ExpressionBuilder::ExpressionBuilder(Scanner& scanner)
    : scanner_(scanner), expression_{scanner.text()} {}
ExpressionBuilder::~ExpressionBuilder() = default;

void ExpressionBuilder::constant(Rational value, std::size_t begin) {
  stack_.push_back({.begin = begin, .end = scanner_.offset(), .number = std::move(value)});
}

void ExpressionBuilder::game_name(GameName name, std::size_t begin) {
  add({.kind = Node::Kind::game_name,
       .literal = intern(std::move(name), expression_.game_names, name_index_)},
      0, begin);
}

void ExpressionBuilder::chain(std::span<const Operation> links, std::size_t begin) {
  const auto first = static_cast<std::uint32_t>(expression_.links.size());
  expression_.links.insert(expression_.links.end(), links.begin(), links.end());
  add({.kind = Node::Kind::chain, .literal = first}, links.size() + 1, begin);
}

void ExpressionBuilder::add(Node node, std::size_t operands, std::size_t begin) {
  const std::span<Operand> parts = std::span(stack_).last(operands);
  if (node.kind == Node::Kind::operation && lazy_ == 0 &&
      std::ranges::none_of(parts, [](const Operand& part) { return part.place.has_value(); })) {
    fold(node, operands, begin);
    return;
  }
  node.operands.reserve(operands);
  for (Operand& part : parts) {
    node.operands.push_back(place_of(part));
  }
  node.begin = static_cast<std::uint32_t>(begin);
  node.end = static_cast<std::uint32_t>(scanner_.offset());
  stack_.resize(stack_.size() - operands);
  push(store(std::move(node)));
}

void ExpressionBuilder::fold(const Node& node, std::size_t operands, std::size_t begin) {
  Operand& a = stack_[stack_.size() - operands];
  Operand& b = stack_.back();
  try {
    if (operands == 1 || !a.number.is_integer() || !b.number.is_integer() ||
        !a.defer(node.operation, b)) {
      a.number = apply_operation(node.operation, a.value(), b.value());
    }
  } catch (const InputError& error) {
    scanner_.fail_at(begin, formatted("{} in '{}'", error.what(), scanner_.quote_from(begin)));
  }
  a.numeric = numeric_after(node, b.numeric);
  a.doubt = std::max({a.doubt, b.doubt, node.doubt});
  a.begin = begin;
  a.end = scanner_.offset();
  stack_.resize(stack_.size() + 1 - operands);
}

Expression::Node::Closed ExpressionBuilder::closedness_of(const Node& node) const {
  using Closed = Node::Closed;
  if (node.kind == Node::Kind::game_name) {
    const GameName& name = expression_.game_names[node.literal];
    if (name.loop != Loop::none) {
      return Closed::no;
    }
    return name.is_number() ? Closed::number : Closed::game;
  }
  const bool makes_game = node.kind == Node::Kind::braces || node.kind == Node::Kind::plus_minus ||
                          node.kind == Node::Kind::joined || node.kind == Node::Kind::operator_call;
  if (!makes_game && (!node.is_sum_or_negative() || node.doubt != Node::Doubt::none)) {
    return Closed::no;
  }
  Closed closed = makes_game ? Closed::game : Closed::number;
  for (const Place operand : node.operands) {
    if (expression_.nodes[operand].closed == Closed::no) {
      return Closed::no;
    }
    closed = std::max(closed, expression_.nodes[operand].closed);
  }
  return closed;
}

Expression::Place ExpressionBuilder::store(Node node) {
  node.closed = closedness_of(node);
  const auto is_numeric = [this](Place part) {
    return expression_.nodes[part].numeric != Numeric::no;
  };
  if (node.kind == Node::Kind::operation && std::ranges::all_of(node.operands, is_numeric)) {
    node.numeric = numeric_after(node, expression_.nodes[node.operands.back()].numeric);
  } else if (node.closed == Node::Closed::number) {
    node.numeric = Numeric::number;
  }
  if (node.closed != Node::Closed::no) {
    return intern(std::move(node), expression_.nodes, node_index_);
  }
  limits::require_formula_parts(open_nodes_++);
  expression_.nodes.push_back(std::move(node));
  return static_cast<Place>(expression_.nodes.size() - 1);
}

Expression::Place ExpressionBuilder::place_of(Operand& operand) {
  if (operand.place) {
    return *operand.place;
  }
  expression_.constants.push_back(operand.value());
  return store({.numeric = operand.numeric,
                .doubt = operand.doubt,
                .literal = static_cast<std::uint32_t>(expression_.constants.size() - 1),
                .begin = static_cast<std::uint32_t>(operand.begin),
                .end = static_cast<std::uint32_t>(operand.end)});
}

Expression::Place ExpressionBuilder::pop() {
  const Place place = place_of(stack_.back());
  stack_.pop_back();
  return place;
}

void ExpressionBuilder::push(Place place) { stack_.emplace_back().place = place; }

bool ExpressionBuilder::ends_with_bare_name() const {
  const std::optional<Place> place = stack_.back().place;
  return place && expression_.nodes[*place].kind == Node::Kind::name;
}

void ExpressionBuilder::define(Expression::Defined function) {
  function.body = pop();
  expression_.functions.push_back(std::move(function));
}

Expression ExpressionBuilder::finish() {
  expression_.whole = pop();
  return std::move(expression_);
}

}  // namespace cgtseq
