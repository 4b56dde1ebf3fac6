// Gives each name in an expression its meaning.

#include <algorithm>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/notation/calls.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "cgtseq/sequence/heap_terms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Written = Expression::Node;
using Kind = Formula::Node::Kind;
using Place = Formula::Place;

// The limit is low because `differences` and `records` each read their formula twice.
constexpr unsigned most_nested_transforms = 12;

std::string with_underscores(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  return text;
}

/// The whole text that an expression was read from, and where in it the formula's source begins.
struct Origin {
  Scanner scanner;
  std::size_t begin;
};

class Binder {
 public:
  /// `outer` supplies what all the parts of one text share.
  Binder(const Expression& expression, const Origin& origin, const Formula& outer, bool has_n,
         unsigned depth)
      : expression_(expression), origin_(origin), has_n_(has_n), depth_(depth) {
    formula_.source = outer.source;
    formula_.wythoff = outer.wythoff;
    formula_.last_scanned = outer.last_scanned;
    variables_.emplace_back(has_n ? "n" : "");
  }

  Formula whole(const Written& written) && {
    bind(written);
    const Formula::Node& root = formula_.nodes.back();
    if (written.kind != Written::Kind::chain) {
      const bool compares = root.kind == Kind::operation && is_comparison(root.operation);
      formula_.comparisons.assign(compares ? 1 : 0, formula_.root());
    }
    formula_.title = excerpt(text_of(written));
    return std::move(formula_);
  }

 private:
  Place bind(const Written& written) {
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
      default:  // The parser puts a rule or a binding only where its call takes one.
        fail(written, "expected a number");
    }
  }

  std::vector<Place> bind_all(const Written& written) {
    std::vector<Place> places;
    places.reserve(written.operands.size());
    for (const Expression::Place place : written.operands) {
      places.push_back(bind(expression_.nodes[place]));
    }
    return places;
  }

  // a < b < c means a < b && b < c.
  Place chain(const Written& written) {
    std::vector<Place> links;
    Place all = 0;
    for (std::size_t i = 0; i < written.links.size(); ++i) {
      links.push_back(operation(
          written.links[i], {bind(operand(written, i)), bind(operand(written, i + 1))}, written));
      all =
          i == 0
              ? links.back()
              : add({.kind = Kind::choice, .operands = {all, links.back(), constant({0}, written)}},
                    written);
    }
    formula_.comparisons = std::move(links);
    return all;
  }

  Place logic(const Written& written) {
    const std::vector<Place> sides = bind_all(written);
    const bool is_both = written.kind == Written::Kind::both;
    const Place second = operation(Operation::unequal, {sides[1], constant({0}, written)}, written);
    const Place settled = constant({is_both ? 0 : 1}, written);
    return add({.kind = Kind::choice,
                .operands = {sides[0], is_both ? second : settled, is_both ? settled : second}},
               written);
  }

  Place named(const Written& written) {
    const std::string name = lower_case(written.name);
    if (const auto found = std::find(variables_.rbegin(), variables_.rend(), written.name);
        found != variables_.rend() && written.operands.empty()) {
      return add({.kind = Kind::variable,
                  .index = static_cast<std::uint32_t>(variables_.rend() - found - 1)},
                 written);
    }
    if (const Call* const call = find_call(name, Language::formulas)) {
      return called(*call, written);
    }
    const Row* const row = find_sequence(name);
    if (row == nullptr) {
      require_one_sequence(name, '_');
      refuse_name(written);
    }
    if (written.operands.size() > 1) {
      fail(written, formatted("{} takes 1 argument", written.name));
    }
    const Place argument = arguments(written).front();
    note_offset(argument, row->info.offset);
    return term(used_before(row->info.id, [row] { return define(*row); }), argument, written);
  }

  Place called(const Call& call, const Written& written) {
    if (call.as<Transform>() != nullptr) {
      return transformed(written, nullptr, written);
    }
    if (std::max<std::size_t>(written.operands.size(), 1) != call.arity) {
      fail(written, wrong_arity(call));
    }
    if (const auto* const kind = call.as<Operation>()) {
      return operation(*kind, arguments(written), written);
    }
    if (const auto* const function = call.as<Function>()) {
      return add({.kind = Kind::function, .function = function, .operands = arguments(written)},
                 written);
    }
    if (call.as<ChoiceCall>() != nullptr) {
      return add({.kind = Kind::choice, .operands = bind_all(written)}, written);
    }
    return call.as<SumCall>() != nullptr ? sum(written) : nim_value(written);
  }

  // Reuses a sequence that the formula already calls, so that both calls share its tables. A nested
  // formula is never reused, since its id is only its text.
  template <class Define>
  Definition used_before(std::string_view id, Define&& otherwise) const {
    const auto known = std::ranges::find_if(formula_.sequences, [id](const Definition& other) {
      return !other.formula && other.info.id == id;
    });
    return known != formula_.sequences.end() ? *known : otherwise();
  }

  Place nim_value(const Written& written) {
    const HeapRule& rule = *operand(written, 0).rule;
    const Place heap = bind(operand(written, 1));
    return term(used_before(rule.name, [&] { return nim_values(rule); }), heap, written);
  }

  Place sum(const Written& written) {
    const Written& start = operand(written, 0);
    const Place first = bind(operand(start, 0));
    const Place last = operation(Operation::quotient,
                                 {bind(operand(written, 1)), constant({1}, written)}, written);
    variables_.push_back(start.name);
    const Place body = bind(operand(written, 2));
    variables_.pop_back();
    return add({.kind = Kind::sum, .operands = {first, last, body}}, written);
  }

  // Binds a call such as where(F). The term is taken at `argument`, or at n if that is null.
  Place transformed(const Written& call, const Written* argument, const Written& whole) {
    const Call* const row = find_call(call.name, Language::formulas);
    const auto* const transform = meaning_of<Transform>(row);
    if (transform == nullptr) {
      fail(whole,
           "only a sequence that is made from a formula can be followed by an index, as in "
           "where(edges(n)==3)(10)");
    }
    if (call.operands.size() != 1) {
      fail(whole, wrong_arity(*row));
    }
    if (depth_ == most_nested_transforms) {
      limits::refuse("too many sequences are made from one another", most_nested_transforms,
                     "levels");
    }
    const auto inner = std::make_shared<const Formula>(
        Binder(expression_, origin_, formula_, true, depth_ + 1).whole(operand(call, 0)));
    const auto at = [&] { return argument != nullptr ? bind(*argument) : plain_n(whole); };
    const Place n = at();
    const Definition plain = define(inner, inner->offset);
    if (transform->gives == Transform::Gives::differences) {
      note_offset(n, inner->offset);
      const Place next = operation(Operation::add, {at(), constant({1}, whole)}, whole);
      return operation(Operation::subtract, {term(plain, next, whole), term(plain, n, whole)},
                       whole);
    }
    const Definition made = transform->scan(inner);
    note_offset(n, made.info.offset);
    const Place place = term(made, n, whole);
    return transform->gives == Transform::Gives::values_at_terms ? term(plain, place, whole)
                                                                 : place;
  }

  std::vector<Place> arguments(const Written& written) {
    return written.operands.empty() ? std::vector{plain_n(written)} : bind_all(written);
  }

  // A function that is written with no argument is applied to n.
  Place plain_n(const Written& written) {
    const std::string& innermost = variables_.back();
    if (variables_.size() > 1 && innermost != "n") {
      const std::string name = excerpt(text_of(written));
      const bool sees_n = std::ranges::count(variables_, "n") != 0;
      origin_.scanner.refuse_meanings(
          written.begin,
          formatted("within a sum over {0}, {1} needs its argument; write {1}({0}){2}",
                    excerpt(innermost), name, sees_n ? formatted(" or {}(n)", name) : ""));
    }
    if (innermost != "n") {
      refuse_name(written);
    }
    return add({.kind = Kind::variable, .index = static_cast<std::uint32_t>(variables_.size() - 1)},
               written);
  }

  void note_offset(Place argument, unsigned offset) {
    if (const Formula::Node& node = formula_.nodes[argument];
        node.kind == Kind::variable && node.index == 0) {
      formula_.offset = std::max(formula_.offset, offset);
    }
  }

  Place term(Definition sequence, Place argument, const Written& written) {
    formula_.sequences.push_back(std::move(sequence));
    return add({.kind = Kind::term,
                .index = static_cast<std::uint32_t>(formula_.sequences.size() - 1),
                .operands = {argument}},
               written);
  }
  Place constant(const Rational& value, const Written& written) {
    return add({.value = value}, written);
  }
  Place operation(Operation kind, std::vector<Place> operands, const Written& written) {
    return add({.kind = Kind::operation, .operation = kind, .operands = std::move(operands)},
               written);
  }

  Place add(Formula::Node&& node, const Written& written) {
    limits::require_formula_parts(formula_.nodes.size());
    node.text = text_of(written);
    formula_.nodes.push_back(std::move(node));
    return formula_.root();
  }

  [[nodiscard]] const Written& operand(const Written& written, std::size_t i) const {
    return expression_.nodes[written.operands[i]];
  }
  [[nodiscard]] std::string_view text_of(const Written& written) const {
    return trim(std::string_view(*formula_.source)
                    .substr(written.begin - origin_.begin, written.end - written.begin));
  }

  [[noreturn]] void fail(const Written& written, std::string_view problem) const {
    origin_.scanner.fail_at(written.begin, problem);
  }

  [[noreturn]] void refuse_name(const Written& written) const {
    Scanner scanner(origin_.scanner.text());
    if (!has_n_ && written.operands.empty()) {
      scanner.advance(written.begin);
      scanner.fail_expecting("a number");
    }
    const std::string best = closest_name(written);
    const std::string_view otherwise =
        written.operands.empty() ? "the variable is n" : "the help on formulas lists the functions";
    Finding fault = scanner.fault_at(
        written.begin,
        formatted("unknown name '{}'; {}", excerpt(written.name),
                  best.empty() ? std::string(otherwise) : formatted("did you mean {}?", best)));
    fault.values = {{"found", written.name}};
    if (!best.empty()) {
      fault.values["suggestion"] = best;
    }
    throw InputError(std::move(fault));
  }

  [[nodiscard]] std::string closest_name(const Written& written) const {
    Suggestion suggestion(written.name);
    for (const Row& row : catalogue()) {
      // A short name such as value-zero has been read as a subtraction, so suggest it with
      // underscores.
      const std::size_t at = origin_.scanner.text().rfind(row.info.name, written.begin);
      if (at != std::string::npos &&
          at + row.info.name.size() >= written.begin + written.name.size()) {
        return with_underscores(row.info.name);
      }
      suggestion.offer(with_underscores(row.info.name));
    }
    for (const CallInfo& call : calls(Language::formulas)) {
      if (call.name.size() > 3 || !written.operands.empty()) {  // Any short name is close to `if`.
        suggestion.offer(call.name);
      }
    }
    return suggestion.best();
  }

  const Expression& expression_;
  const Origin& origin_;
  bool has_n_;
  unsigned depth_;
  std::vector<std::string> variables_;
  Formula formula_;
};

}  // namespace

Formula bind_names(const Expression& expression, const Scanner& scanner, std::size_t begin,
                   bool has_n, std::optional<std::uint64_t> last_scanned) {
  Formula shared;
  shared.source =
      std::make_shared<const std::string>(scanner.text_between(begin, scanner.offset()));
  shared.wythoff = std::make_shared<WythoffTable>();
  shared.last_scanned = last_scanned;
  return Binder(expression, {scanner, begin}, shared, has_n, 0).whole(expression.root());
}

}  // namespace cgtseq
