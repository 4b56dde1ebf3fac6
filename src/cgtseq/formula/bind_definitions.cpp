// Binds definitions and braces.
#include <algorithm>
#include <set>

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/shared_tables.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Whoever ends a text with "edges(n) = 3" most likely means to compare.
bool may_be_comparison(const Expression& expression) {
  const Expression::Defined& last = expression.functions.back();
  const Call* const call = find_call(last.name);
  const bool is_of_numbers =
      call != nullptr ? call->as<Operation>() != nullptr || call->as<Function>() != nullptr
                      : find_sequence(last.name) != nullptr;
  return is_of_numbers && std::ranges::none_of(expression.nodes, [&](const Expression::Node& part) {
           return part.kind == Expression::Node::Kind::call && part.name == last.name;
         });
}

void require_sound_heading(const Origin& origin, std::uint32_t index) {
  const Expression::Defined& function = origin.expression.functions[index];
  const Scanner scanner(origin.expression.text);
  const std::string name = excerpt(function.name);
  const bool is_sequence = origin.wording == Wording::formula &&
                           origin.expression.ends_with_definition &&
                           index + 1 == origin.expression.functions.size();
  if (is_sequence && may_be_comparison(origin.expression)) {
    scanner.refuse_meanings(
        function.begin,
        formatted("{0} has a meaning already; to compare, write ==, and to define it "
                  "anew, end with '; {0}(n)'",
                  name));
  }
  if (origin.sorts.definition(function.name) != index) {
    scanner.fail_at(function.begin, formatted("{} is defined twice", name));
  }
  if (std::set(function.parameters.begin(), function.parameters.end()).size() !=
      function.parameters.size()) {
    scanner.fail_at(function.begin, formatted("{} has two parameters of one name", name));
  }
  if (is_sequence && function.parameters.size() != 1) {
    scanner.fail_at(
        function.begin,
        formatted("a sequence has one variable, and {0} has {1}; end with a use of it, such as "
                  "'; antidiagonals({0}(n,k))'",
                  name, function.parameters.size()));
  }
}

// Visits each node from these on. `enters` says whether to go on to a node's operands.
template <class Visit>
void walk(const Formula& formula, std::vector<Formula::Place>& places, Visit&& enters) {
  while (!places.empty()) {
    const Formula::Node& node = formula.nodes[places.back()];
    places.pop_back();
    if (enters(node)) {
      places.insert(places.end(), node.operands.begin(), node.operands.end());
    }
  }
}

// Drops each vertex that has no edge to one that is still kept.
void drop_ends(const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges,
               std::vector<bool>& is_kept) {
  std::vector<std::size_t> onward(is_kept.size());
  std::vector<std::vector<std::uint32_t>> before(is_kept.size());
  for (const auto& [from, to] : edges) {
    ++onward[from];
    before[to].push_back(from);
  }
  std::vector<std::uint32_t> ends;
  for (std::uint32_t vertex = 0; vertex < onward.size(); ++vertex) {
    if (onward[vertex] == 0) {
      ends.push_back(vertex);
    }
  }
  while (!ends.empty()) {
    const std::uint32_t end = ends.back();
    ends.pop_back();
    is_kept[end] = false;
    for (const std::uint32_t vertex : before[end]) {
      if (--onward[vertex] == 0) {
        ends.push_back(vertex);
      }
    }
  }
}

}  // namespace

Origin::Origin(std::shared_ptr<const Expression> written, Wording kind)
    : expression(*written),
      wording(kind),
      sorts(expression),
      is_bound(expression.functions.size()) {
  blank.shared = std::make_shared<SharedTables>();
  for (std::uint32_t index = 0; index < expression.functions.size(); ++index) {
    require_sound_heading(*this, index);
    const Expression::Defined& function = expression.functions[index];
    for (int use = 0; use < 2; ++use) {
      blank.definitions.push_back({function.name, function.parameters.size()});
      blank.shared->memos.push_back(std::make_unique<Memo>(function.parameters.size()));
    }
  }
  blank.source = expression.source;
  blank.expression = std::move(written);
}

void Binder::check_the_rest(Origin& origin) {
  Binder binder(origin, Variables::n);
  for (std::uint32_t index = 0; index < origin.is_bound.size(); ++index) {
    if (!origin.is_bound[index]) {
      binder.bind_definition(2 * index);
    }
  }
  origin.sorts.require_no_nim_powers();
}

Formula Binder::rules(std::uint32_t number) && {
  formula_.whole = constant({0}, origin_.expression.root());
  waiting_.push_back(number);
  return finish();
}

Formula::Place Binder::defined(std::uint32_t index, const Written& written, Want want) {
  const Expression::Defined& function = origin_.expression.functions[index];
  if (std::max<std::size_t>(written.operands.size(), 1) != function.parameters.size()) {
    fail(written, formatted("{} takes {}", excerpt(written.name),
                            counted(function.parameters.size(), "argument")));
  }
  const bool gives_heaps = want == Want::game && has(written, Sorts::heap);
  if (want >= Want::perhaps_game && !gives_heaps) {
    require_plain_number(written);
  }
  const Written* body = &origin_.expression.nodes[function.body];
  while (body->kind == Written::Kind::local) {
    body = &operand(*body, 1);
  }
  const std::uint32_t number = (2 * index) + (gives_heaps ? 1 : 0);
  waiting_.push_back(number);
  return add({.kind = body->is_braces() ? Kind::position : Kind::call,
              .index = number,
              .operands = arguments(written, Want::any)},
             written);
}

void Binder::bind_definition(std::uint32_t number) {
  if (formula_.definitions[number].body) {
    return;
  }
  const Expression::Defined& function = origin_.expression.functions[number / 2];
  const Written& written = origin_.expression.nodes[function.body];
  origin_.is_bound[number / 2] = true;
  within_ = number;
  variables_ = function.parameters;
  const Place body = result(written, number % 2 == 0 ? Want::any : Want::game, true);
  formula_.definitions[number].body = body;
  formula_.definitions[number].is_impartial = !has(written, Sorts::partizan);
}

Formula::Place Binder::result(const Written& written, Want want, bool is_of_body) {
  descend();
  const auto branch = [&](std::size_t i) {
    return is_of_body ? result(operand(written, i), within(written, want), true)
                      : bind(operand(written, i), within(written, want));
  };
  if (written.kind == Written::Kind::local) {
    const Place value = bind(operand(written, 0), Want::any);
    variables_.push_back(written.name);
    const Place rest = branch(1);
    variables_.pop_back();
    return add({.kind = Kind::local, .operands = {value, rest}}, written);
  }
  if (written.operands.size() == 3 &&
      meaning_of<ChoiceCall>(origin_.sorts.call_of(written)) != nullptr) {
    return add({.kind = Kind::choice,
                .operands = {bind(operand(written, 0), Want::number), branch(1), branch(2)}},
               written);
  }
  if (written.is_braces() && within_) {
    formula_.definitions[*within_].is_ruleset = true;
    return options(written, {*within_, formula_.definitions[*within_].arity});
  }
  return bind(written, want);
}

Formula::Place Binder::options(const Written& braces, OpenBraces own) {
  open_braces_.push_back(own);
  Formula::Node node{.kind = Kind::braces};
  if (braces.kind != Written::Kind::braces) {
    node.sharing = braces.kind == Written::Kind::bare_braces ? Sharing::same : Sharing::mirrored;
  }
  for (std::size_t i = 0; i < braces.operands.size(); ++i) {
    add_items(operand(braces, i), Want::game, node.operands);
    if (node.sharing != Sharing::apart || i < braces.literal) {
      node.index = static_cast<std::uint32_t>(node.operands.size());
    }
  }
  open_braces_.pop_back();
  return add(std::move(node), braces);
}

// A pass or a label is the position that its braces stand for.
Formula::Place Binder::way_back(const Written& written) {
  const auto braces =
      std::find_if(open_braces_.rbegin(), open_braces_.rend(), [&](const OpenBraces& open) {
        return written.kind == Written::Kind::pass || open.label == written.literal;
      });
  if (braces == open_braces_.rend()) {
    fail(written, formatted("{} stands only among the options of braces, as in a{{0,pass|{{a|1}}}}",
                            quote(written)));
  }
  std::vector<Place> arguments(braces->arity);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = variable(i, written);
  }
  return add({.kind = Kind::position, .index = braces->number, .operands = std::move(arguments)},
             written);
}

// Braces that are not the body of a definition become a ruleset whose parameters are the variables
// around them. Those that they do not use are given as 0, so that equal games are one position.
Formula::Place Binder::nameless(const Written& braces, std::optional<std::uint32_t> label) {
  const std::size_t next = origin_.blank.definitions.size() + origin_.numbers_of_braces.size();
  const std::uint32_t number = origin_.numbers_of_braces.try_emplace(&braces, next).first->second;
  const std::size_t first_node = formula_.nodes.size();
  const Place body = options(braces, {number, variables_.size(), label});
  formula_.definitions.resize(std::max<std::size_t>(formula_.definitions.size(), number + 1));
  formula_.definitions[number] = {"", variables_.size(), body, true, !has(braces, Sorts::partizan)};
  std::vector<bool> is_used(variables_.size());
  for (const Formula::Node& node : std::span(formula_.nodes).subspan(first_node)) {
    if (node.kind == Kind::variable && node.index < is_used.size()) {
      is_used[node.index] = true;
    }
  }
  std::vector<Place> captured;
  captured.reserve(is_used.size());
  for (std::size_t i = 0; i < is_used.size(); ++i) {
    captured.push_back(is_used[i] ? variable(i, braces) : constant({0}, braces));
  }
  return add({.kind = Kind::position, .index = number, .operands = std::move(captured)}, braces);
}

// A call within braces is made only when the options are listed, so it is no recursion. What is
// left of the other calls, once both kinds of end are dropped, lies on cycles or between them.
void Binder::find_recursion() {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> calls;
  for (std::uint32_t number = 0; number < formula_.definitions.size(); ++number) {
    const std::optional<Place> body = formula_.definitions[number].body;
    if (!body) {
      continue;
    }
    std::vector places{*body};
    walk(formula_, places, [&](const Formula::Node& node) {
      if (node.kind == Kind::call) {
        calls.emplace_back(number, node.index);
      }
      return node.kind != Kind::braces;
    });
  }
  if (calls.empty()) {
    return;
  }
  std::vector<bool> is_recursive(formula_.definitions.size(), true);
  drop_ends(calls, is_recursive);
  for (auto& [caller, callee] : calls) {
    std::swap(caller, callee);
  }
  drop_ends(calls, is_recursive);
  for (std::size_t number = 0; number < is_recursive.size(); ++number) {
    formula_.definitions[number].is_recursive = is_recursive[number];
    formula_.needs_lock = formula_.needs_lock || is_recursive[number];
  }
}

void Binder::find_use_of_games() {
  std::vector<bool> is_reached(formula_.definitions.size());
  std::vector<Place> places;
  const auto reach = [&](std::size_t number) {
    if (!is_reached[number]) {
      is_reached[number] = true;
      places.push_back(*formula_.definitions[number].body);
    }
  };
  for (const Formula::Node& node : formula_.nodes) {
    formula_.needs_lock = formula_.needs_lock || node.uses_games || node.kind == Kind::position ||
                          node.kind == Kind::braces;
  }
  for (std::size_t number = 0; number < is_reached.size(); ++number) {
    if (formula_.definitions[number].is_ruleset) {
      reach(number);
    }
  }
  walk(formula_, places, [&](const Formula::Node& node) {
    if (node.kind == Kind::call) {
      reach(node.index);
    }
    formula_.rules_use_games =
        formula_.rules_use_games || node.uses_games ||
        (node.kind == Kind::term && formula_.sequences[node.index].is_serial);
    return true;
  });
  // A game that is made elsewhere may come in as an argument.
  formula_.rules_use_games =
      formula_.rules_use_games ||
      (passes_games_ && std::ranges::any_of(formula_.nodes, &Formula::Node::uses_games));
}

}  // namespace cgtseq
