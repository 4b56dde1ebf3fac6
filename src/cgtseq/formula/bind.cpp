// Binds the operators, variables and calls of a formula.
#include <algorithm>

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/list_functions.hpp"
#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Binder::Binder(Origin& origin, Variables variables)
    : origin_(origin), given_(variables), formula_(origin.blank) {
  variables_.emplace_back(variables == Variables::none ? "" : "n");
  if (variables == Variables::n_and_k) {
    variables_.emplace_back("k");
  }
}

Formula Binder::whole(const Written& written, Want want) && {
  formula_.gives_games = want == Want::game || (want != Want::number && has(written, Sorts::game));
  formula_.whole = bind(written, formula_.gives_games ? within(written, want) : Want::number);
  const Formula::Node& root = formula_.nodes[formula_.whole];
  const bool compares = root.kind == Kind::operation && is_comparison(root.operation);
  std::vector<Place> comparisons = written.kind == Written::Kind::chain
                                       ? formula_.comparisons
                                       : std::vector(compares ? 1 : 0, formula_.whole);
  const bool has_all = origin_.around.empty() && !origin_.expression.functions.empty();
  Formula formula = finish();
  formula.comparisons = std::move(comparisons);
  formula.title = has_all ? excerpt(trim(last_page(origin_.expression.text))) : quote(written);
  return formula;
}

Formula Binder::finish() {
  while (!waiting_.empty()) {
    const std::uint32_t number = waiting_.back();
    waiting_.pop_back();
    bind_definition(number);
  }
  find_recursion();
  find_use_of_games();
  return std::move(formula_);
}

Formula::Place Binder::bind(const Written& written, Want want) {
  descend();
  if (want == Want::number && has(written, Sorts::evident_game)) {
    refuse_game(written);
  }
  if (want == Want::game && written.numeric == Written::Numeric::sum) {
    return sum_of_numbers(written);
  }
  if (written.closed == Written::Closed::game) {
    return closed_game(written);
  }
  if (written.doubt != Written::Doubt::none && within(written, want) >= Want::perhaps_game) {
    require_clear_spelling(written);
  }
  if (const std::optional<Rational> number = origin_.expression.number_in(written)) {
    return constant(*number, written);
  }
  return bind_open(written, want);
}

Formula::Place Binder::bind_open(const Written& written, Want want) {
  switch (written.kind) {
    case Written::Kind::text:
      return fixed(Value::of_quoted(written.name), written);
    case Written::Kind::operation:
      return arithmetic(written, want);
    case Written::Kind::chain:
      return chain(written);
    case Written::Kind::both:
    case Written::Kind::either:
      return logic(written);
    case Written::Kind::name:
    case Written::Kind::call:
      return named(written, want);
    case Written::Kind::applied:
      return transformed(operand(written, 0), &operand(written, 1), written);
    case Written::Kind::local:
      return result(written, want, false);
    case Written::Kind::list:
    case Written::Kind::range:
    case Written::Kind::comprehension:
    case Written::Kind::element:
    case Written::Kind::slice:
    case Written::Kind::length:
      return list(written, want);
    default:
      return game(written);
  }
}

// What is wanted of the parts that are added, chosen or listed in this one.
Binder::Want Binder::within(const Written& written, Want want) const {
  if (has(written, Sorts::evident_game)) {
    return Want::game;
  }
  return want != Want::number && has(written, Sorts::game) ? std::max(want, Want::perhaps_game)
                                                           : want;
}

std::vector<Formula::Place> Binder::bind_all(const Written& written, Want want) {
  std::vector<Place> places;
  places.reserve(written.operands.size());
  for (const Expression::Place place : written.operands) {
    places.push_back(bind(origin_.expression.nodes[place], want));
  }
  return places;
}

Formula::Place Binder::arithmetic(const Written& written, Want want) {
  if (is_comparison(written.operation)) {
    return comparison(written.operation, operand(written, 0), operand(written, 1), written);
  }
  if (written.is(Operation::multiply) && want != Want::number) {
    const bool may_be_copies = has(operand(written, 1), Sorts::game | Sorts::heap);
    const Place count = bind(operand(written, 0), Want::any);
    const Place second =
        bind(operand(written, 1), may_be_copies ? within(written, want) : Want::number);
    const Place product = operation(Operation::multiply, {count, second}, written);
    formula_.nodes[product].uses_games =
        has(written, Sorts::game) || (may_be_copies && want == Want::game);
    return product;
  }
  if (written.is_sum_or_negative()) {
    return operation(written.operation, addends(written, within(written, want)), written);
  }
  if (want >= Want::perhaps_game) {
    require_plain_number(written);
  }
  return operation(written.operation, bind_all(written, Want::number), written);
}

// A sum that has a variable and no game, such as 1 + 1 + n, is one number.
std::vector<Formula::Place> Binder::addends(const Written& sum, Want want) {
  const bool is_number = !has(sum, Sorts::game | Sorts::heap);
  std::vector<Place> places(sum.operands.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Written& part = operand(sum, i);
    const bool is_added_up = is_number && part.numeric != Written::Numeric::no;
    places[i] = bind(part, is_added_up ? std::min(want, Want::perhaps_game) : want);
  }
  return places;
}

Formula::Place Binder::comparison(Operation kind, const Written& a, const Written& b,
                                  const Written& whole) {
  const Want want = std::max(within(a, Want::any), within(b, Want::any));
  const Place first = bind(a, want);
  const Place place = operation(kind, {first, bind(b, want)}, whole);
  formula_.nodes[place].uses_games = want != Want::any;
  return place;
}

// a < b < c means a < b && b < c.
Formula::Place Binder::chain(const Written& written) {
  std::vector<Place> links;
  Place all = 0;
  for (std::size_t i = 0; i + 1 < written.operands.size(); ++i) {
    links.push_back(comparison(origin_.expression.links[written.literal + i], operand(written, i),
                               operand(written, i + 1), written));
    all = i == 0
              ? links.back()
              : add({.kind = Kind::choice, .operands = {all, links.back(), constant({0}, written)}},
                    written);
  }
  formula_.comparisons = std::move(links);
  return all;
}

Formula::Place Binder::logic(const Written& written) {
  const std::vector<Place> sides = bind_all(written, Want::number);
  const bool is_both = written.kind == Written::Kind::both;
  const Place second = operation(Operation::unequal, {sides[1], constant({0}, written)}, written);
  const Place settled = constant({is_both ? 0 : 1}, written);
  return add({.kind = Kind::choice,
              .operands = {sides[0], is_both ? second : settled, is_both ? settled : second}},
             written);
}

std::optional<std::size_t> Binder::find_variable(std::string_view name) const {
  const auto found = std::find(variables_.rbegin(), variables_.rend(), name);
  return found != variables_.rend() && !name.empty()
             ? std::optional(static_cast<std::size_t>(variables_.rend() - found - 1))
             : std::nullopt;
}

Formula::Place Binder::named(const Written& written, Want want) {
  const bool is_last_definition =
      &written == &origin_.expression.root() && origin_.expression.ends_with_definition;
  if (const std::optional<std::size_t> index = find_variable(written.name);
      index && written.operands.empty() && !is_last_definition) {
    if (want == Want::game && written.is_in_game && is_downs(written.name)) {
      refuse_meanings(
          written,
          formatted("within a game, {} is down; give the variable another name", written.name));
    }
    if (want >= Want::perhaps_game) {
      require_plain_number(written);
    }
    passes_games_ = passes_games_ || has(written, Sorts::game);
    return variable(*index, written);
  }
  if (const std::optional<std::uint32_t> index = origin_.sorts.definition(written.name)) {
    return defined(*index, written, want);
  }
  const Call* const call = find_call(written.name);
  return call != nullptr ? called(*call, written, want) : catalogued(written, want);
}

Formula::Place Binder::called(const Call& call, const Written& written, Want want) {
  if (call.gives_game()) {
    return position(call, written);
  }
  if (want == Want::game && call.is_heap() && call.as<Function>() != nullptr) {
    return position(*find_shipped(call.name), written);
  }
  if (call.as<ListFunction>() != nullptr) {
    return list_function(call, written, want);
  }
  if (call.as<GraphCall>() != nullptr) {
    return edge_list(call, written);
  }
  if (call.as<NameCall>() != nullptr) {
    return named_move(call, written, want);
  }
  const auto* const fold = call.as<Fold>();
  const bool passes_on = call.as<ChoiceCall>() != nullptr || fold != nullptr;
  if (want >= Want::perhaps_game && !passes_on && !(call.is_heap() && want == Want::game)) {
    require_plain_number(written);
  }
  if (call.as<Transform>() != nullptr) {
    return transformed(written, nullptr, written);
  }
  const auto* const kind = call.as<Operation>();
  const bool takes_any =
      call.as<MexCall>() != nullptr || (kind != nullptr && *kind == Operation::bit_xor);
  // The count and the variable of a vector are one operand.
  const std::size_t count =
      written.operands.size() + (fold != nullptr && *fold == Fold::items ? 1 : 0);
  if (takes_any ? count == 0 : std::max<std::size_t>(count, 1) != call.arity) {
    fail(written, wrong_arity(call));
  }
  if (takes_any) {
    return kind != nullptr ? nim_sum(written) : mex(written);
  }
  if (kind != nullptr) {
    return operation(*kind, arguments(written), written);
  }
  if (const auto* const function = call.as<Function>()) {
    return fact(*function, written);
  }
  if (fold != nullptr) {
    return loop(*fold, written, within(written, want));
  }
  return passes_on ? result(written, want, false) : heap_call(call, written, want);
}

Formula::Place Binder::nim_sum(const Written& written) {
  const std::vector<Place> terms = bind_all(written, Want::number);
  Place sum =
      terms.size() == 1 ? builtin(folded<Operation::bit_xor>, terms, written, false) : terms[0];
  for (const Place term : std::span(terms).subspan(1)) {
    sum = operation(Operation::bit_xor, {sum, term}, written);
  }
  return sum;
}

std::vector<Formula::Place> Binder::arguments(const Written& written, Want want) {
  return written.operands.empty() ? std::vector{plain_n(written)} : bind_all(written, want);
}

// A function that is written with no argument is applied to n.
Formula::Place Binder::plain_n(const Written& written) {
  const std::string_view innermost = variables_.back();
  if (innermost.empty()) {
    refuse_name(written);
  }
  if (innermost != "n") {
    refuse_meanings(written,
                    formatted("where {0} is a variable, {1} needs its argument; write {1}({0}){2}",
                              excerpt(innermost), quote(written),
                              find_variable("n") ? formatted(" or {}(n)", quote(written)) : ""));
  }
  return variable(variables_.size() - 1, written);
}

Formula::Place Binder::add(Formula::Node&& node, const Written& written) {
  limits::require_formula_parts(origin_.parts += node.kind == Kind::item ? 0 : 1);
  node.text = origin_.expression.text_of(written);
  formula_.nodes.push_back(std::move(node));
  return static_cast<Place>(formula_.nodes.size() - 1);
}

Formula::Place Binder::fixed(Value value, const Written& written) {
  const bool uses_games = value.kind() == Value::Kind::playable;
  return add({.kind = Kind::fixed, .uses_games = uses_games, .fixed = std::move(value)}, written);
}

Formula::Place Binder::builtin(Builtin function, std::vector<Place> operands,
                               const Written& written, bool uses_games) {
  return add({.kind = Kind::builtin,
              .uses_games = uses_games,
              .builtin = std::move(function),
              .operands = std::move(operands)},
             written);
}

}  // namespace cgtseq
