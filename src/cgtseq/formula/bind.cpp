// Binds the operators, variables and definitions of a formula.
#include <algorithm>

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/nim_powers.hpp"
#include "cgtseq/formula/recollection.hpp"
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

Formula Binder::whole(const Written& written) && {
  formula_.whole = bind(written);
  const Formula::Node& root = formula_.nodes[formula_.whole];
  const bool compares = root.kind == Kind::operation && is_comparison(root.operation);
  const std::vector<Place> comparisons = written.kind == Written::Kind::chain
                                             ? formula_.comparisons
                                             : std::vector(compares ? 1 : 0, formula_.whole);
  const bool has_all = origin_.around.empty() && !formula_.definitions.empty();
  for (std::uint32_t index = 0; has_all && index < formula_.definitions.size(); ++index) {
    waiting_.push_back(index);
  }
  while (!waiting_.empty()) {
    const std::uint32_t index = waiting_.back();
    waiting_.pop_back();
    bind_definition(index);
  }
  formula_.comparisons = comparisons;
  formula_.title = excerpt(has_all ? trim(*formula_.source) : text_of(written));
  return std::move(formula_);
}

void Binder::bind_definition(std::uint32_t index) {
  if (const Expression::Defined& function = origin_.expression.functions[index];
      !formula_.definitions[index].body) {
    within_ = index;
    variables_ = function.parameters;
    formula_.definitions[index].body = bind(origin_.expression.nodes[function.body]);
  }
}

Formula::Place Binder::bind(const Written& written) {
  descend();
  switch (written.kind) {
    case Written::Kind::constant:
      return constant(written.value, written);
    case Written::Kind::operation:
      return operation(written.operation, bind_all(written), written);
    case Written::Kind::chain:
      return chain(written);
    case Written::Kind::both:
    case Written::Kind::either:
      return logic(written);
    case Written::Kind::name:
    case Written::Kind::call:
      return named(written);
    case Written::Kind::applied:
      return transformed(operand(written, 0), &operand(written, 1), written);
    case Written::Kind::list:
    case Written::Kind::range:
    case Written::Kind::comprehension:
    case Written::Kind::element:
    case Written::Kind::length:
      return list(written);
    default:  // The parser puts the other kinds only where their call takes one.
      fail(written, "expected a number");
  }
}

std::vector<Formula::Place> Binder::bind_all(const Written& written) {
  std::vector<Place> places;
  places.reserve(written.operands.size());
  for (const Expression::Place place : written.operands) {
    places.push_back(bind(origin_.expression.nodes[place]));
  }
  return places;
}

// a < b < c means a < b && b < c.
Formula::Place Binder::chain(const Written& written) {
  std::vector<Place> links;
  Place all = 0;
  for (std::size_t i = 0; i < written.links.size(); ++i) {
    links.push_back(operation(written.links[i],
                              {bind(operand(written, i)), bind(operand(written, i + 1))}, written));
    all = i == 0
              ? links.back()
              : add({.kind = Kind::choice, .operands = {all, links.back(), constant({0}, written)}},
                    written);
  }
  formula_.comparisons = std::move(links);
  return all;
}

Formula::Place Binder::logic(const Written& written) {
  const std::vector<Place> sides = bind_all(written);
  const bool is_both = written.kind == Written::Kind::both;
  const Place second = operation(Operation::unequal, {sides[1], constant({0}, written)}, written);
  const Place settled = constant({is_both ? 0 : 1}, written);
  return add({.kind = Kind::choice,
              .operands = {sides[0], is_both ? second : settled, is_both ? settled : second}},
             written);
}

Formula::Place Binder::named(const Written& written) {
  if (const auto found = std::find(variables_.rbegin(), variables_.rend(), written.name);
      found != variables_.rend() && written.operands.empty() &&
      (&written != &origin_.expression.root() || !origin_.expression.ends_with_definition)) {
    return variable(static_cast<std::size_t>(variables_.rend() - found - 1), written);
  }
  if (const auto found = origin_.definitions.find(written.name);
      found != origin_.definitions.end()) {
    return defined(found->second, written);
  }
  const Call* const call = find_call(written.name, Language::formulas);
  return call != nullptr ? called(*call, written) : catalogued(written);
}

Formula::Place Binder::defined(std::uint32_t index, const Written& written) {
  if (const std::size_t arity = formula_.definitions[index].arity;
      std::max<std::size_t>(written.operands.size(), 1) != arity) {
    fail(written, formatted("{} takes {}", excerpt(written.name), counted(arity, "argument")));
  }
  waiting_.push_back(index);
  formula_.recollects = true;
  return add({.kind = Kind::call, .index = index, .operands = arguments(written)}, written);
}

Formula::Place Binder::called(const Call& call, const Written& written) {
  if (call.as<Transform>() != nullptr) {
    return transformed(written, nullptr, written);
  }
  if (call.as<MexCall>() != nullptr && !written.operands.empty()) {
    return mex(written);
  }
  if (call.as<MexCall>() != nullptr ||
      std::max<std::size_t>(written.operands.size(), 1) != call.arity) {
    fail(written, wrong_arity(call));
  }
  if (const auto* const kind = call.as<Operation>()) {
    return operation(*kind, arguments(written), written);
  }
  if (const auto* const kind = call.as<ListOperation>()) {
    return add({.kind = Kind::of_list, .list_operation = *kind, .operands = arguments(written)},
               written);
  }
  if (const auto* const function = call.as<Function>()) {
    return of_games(*function, written);
  }
  if (call.as<ChoiceCall>() != nullptr) {
    return add({.kind = Kind::choice, .operands = bind_all(written)}, written);
  }
  return call.as<Fold>() != nullptr ? loop(*call.as<Fold>(), written) : heap_value(written);
}

std::vector<Formula::Place> Binder::arguments(const Written& written) {
  return written.operands.empty() ? std::vector{plain_n(written)} : bind_all(written);
}

// A function that is written with no argument is applied to n.
Formula::Place Binder::plain_n(const Written& written) {
  const std::string& innermost = variables_.back();
  if (innermost.empty()) {
    refuse_name(written);
  }
  if (innermost != "n") {
    const std::string name = excerpt(text_of(written));
    const bool sees_n = std::ranges::count(variables_, "n") != 0;
    origin_.scanner.refuse_meanings(
        written.begin,
        formatted("where {0} is a variable, {1} needs its argument; write {1}({0}){2}",
                  excerpt(innermost), name, sees_n ? formatted(" or {}(n)", name) : ""));
  }
  return variable(variables_.size() - 1, written);
}

Formula::Place Binder::add(Formula::Node&& node, const Written& written) {
  limits::require_formula_parts(origin_.parts++);
  node.text = text_of(written);
  formula_.nodes.push_back(std::move(node));
  return static_cast<Place>(formula_.nodes.size() - 1);
}

std::string_view Binder::text_of(const Written& written) const {
  return trim(std::string_view(*formula_.source)
                  .substr(written.begin - origin_.begin, written.end - written.begin));
}

Formula bind_names(const Expression& expression, const Scanner& scanner, std::size_t begin,
                   Variables variables, std::optional<std::uint64_t> last_scanned) {
  Origin origin{expression, scanner, begin, {}};
  std::vector<std::size_t> arities;
  for (const Expression::Defined& function : expression.functions) {
    require_sound_heading(origin, function);
    origin.definitions.emplace(function.name, arities.size());
    arities.push_back(function.parameters.size());
    origin.blank.definitions.push_back({function.name, arities.back()});
  }
  origin.blank.source =
      std::make_shared<const std::string>(scanner.text_between(begin, scanner.offset()));
  origin.blank.recollection = std::make_shared<Recollection>(std::move(arities));
  origin.blank.last_scanned = last_scanned;
  Formula formula = Binder(origin, variables).whole(expression.root());
  require_no_nim_powers(expression, scanner);
  return formula;
}

}  // namespace cgtseq
