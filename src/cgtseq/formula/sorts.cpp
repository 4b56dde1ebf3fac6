// A sort starts at a part that makes such a value. It flows through definitions, variables,
// choices, sums and lists, and every part that it can reach is marked.
#include "cgtseq/formula/sorts.hpp"

#include <algorithm>

#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using WrittenKind = Expression::Node::Kind;

constexpr Sorts::Bits every_sort = 63;
constexpr Sorts::Bits through_variables = every_sort & ~Sorts::evident_game;
constexpr Sorts::Bits through_sums = every_sort & ~Sorts::nim_value;
constexpr Sorts::Bits any_number = Sorts::number | Sorts::partizan;
constexpr Sorts::Bits impartial_game = Sorts::game | Sorts::evident_game;

Sorts::Bits passed_by_call(const Call& call, std::size_t i, std::size_t count) {
  if (const auto* const list = call.as<ListFunction>();
      list != nullptr && list->passes_on(i, count)) {
    return list->passes == ListFunction::Passes::sum ? through_sums : every_sort;
  }
  if (const auto* const fold = call.as<Fold>(); fold != nullptr && i + 1 == count) {
    const Sorts::Bits of_sum = *fold == Fold::sum ? through_sums : 0;
    return *fold == Fold::items ? every_sort : of_sum;
  }
  if (const auto* const operation = call.as<Operation>()) {
    return *operation == Operation::bit_xor ? Sorts::nim_value : 0;
  }
  const bool is_result = i == 0 ? call.as<NameCall>() != nullptr : call.as<ChoiceCall>() != nullptr;
  return is_result ? every_sort : 0;
}

// The sorts that a part has if its operand i has them.
Sorts::Bits passed_by(const Expression::Node& part, const Call* call, std::size_t i) {
  if (call != nullptr) {
    return passed_by_call(*call, i, part.operands.size());
  }
  if (part.is_sum_or_negative() || (part.is(Operation::multiply) && i == 1)) {
    return through_sums;
  }
  if (part.is(Operation::bit_xor) || (part.is(Operation::power) && i == 0)) {
    return Sorts::nim_value;
  }
  if (part.kind == WrittenKind::bare_braces || (part.kind == WrittenKind::copies && i == 1)) {
    return Sorts::partizan;
  }
  if (part.kind == WrittenKind::list || (part.kind == WrittenKind::local && i == 1) ||
      (i == 0 && (part.kind == WrittenKind::comprehension || part.kind == WrittenKind::slice))) {
    return every_sort;
  }
  return part.kind == WrittenKind::element && i == 0 ? through_variables : 0;
}

Sorts::Bits made_by(const Call& call) {
  if (call.gives_game()) {
    return impartial_game | (call.is_of_nim ? 0 : Sorts::partizan);
  }
  if (call.is_heap()) {
    return Sorts::nim_value | Sorts::heap | Sorts::number;
  }
  const auto* const list = call.as<ListFunction>();
  const auto* const fold = call.as<Fold>();
  const bool only_passes = call.as<ChoiceCall>() != nullptr || call.as<NameCall>() != nullptr ||
                           (list != nullptr && list->passes != ListFunction::Passes::none) ||
                           (fold != nullptr && (*fold == Fold::sum || *fold == Fold::items));
  const Sorts::Bits of_number = any_number | (call.is_of_nim ? Sorts::nim_value : 0);
  return only_passes ? 0 : of_number;
}

// The sorts that a part has by its own form. Names and calls are dealt with elsewhere.
Sorts::Bits made_by(const Expression::Node& part, const Expression& expression) {
  if (part.kind == WrittenKind::game_name || part.kind == WrittenKind::constant) {
    const bool is_impartial = part.kind == WrittenKind::constant
                                  ? expression.constants[part.literal].is_zero()
                                  : expression.game_names[part.literal].is_nimber();
    const bool is_game =
        part.kind == WrittenKind::game_name && !expression.game_names[part.literal].is_number();
    return (is_game ? impartial_game : Sorts::number) | (is_impartial ? 0 : Sorts::partizan);
  }
  if (part.closed != Expression::Node::Closed::no) {
    return part.closed == Expression::Node::Closed::game ? impartial_game | Sorts::partizan
                                                         : any_number;
  }
  switch (part.kind) {
    case WrittenKind::name:
    case WrittenKind::call:
    case WrittenKind::list:
    case WrittenKind::local:
    case WrittenKind::comprehension:
    case WrittenKind::slice:
    case WrittenKind::element:
      return 0;
    case WrittenKind::bare_braces:
    case WrittenKind::nimber:
    case WrittenKind::copies:
    case WrittenKind::pass:
      return impartial_game;
    default:
      break;
  }
  if (part.kind > WrittenKind::game_name) {
    return impartial_game | Sorts::partizan;
  }
  return part.is_sum_or_negative() || part.is(Operation::multiply) ? 0 : any_number;
}

}  // namespace

Sorts::Sorts(const Expression& expression)
    : expression_(expression), bits_(expression.nodes.size()) {
  for (const Expression::Defined& function : expression.functions) {
    definitions_.emplace(function.name, first_parameters_.size());
    first_parameters_.push_back(bits_.size());
    bits_.resize(bits_.size() + function.parameters.size());
  }
  for (std::size_t i = 0; i < expression.functions.size(); ++i) {
    for (const std::string_view name : expression.functions[i].parameters) {
      scope_.emplace_back(name, first_parameters_[i] + scope_.size());
    }
    connect(expression.functions[i].body, false);
    scope_.clear();
  }
  connect(expression.whole, false);
  std::ranges::sort(flows_, {}, &Flow::from);
  spread(game | evident_game | partizan);
  spread(nim_value | heap | number);
}

std::optional<std::uint32_t> Sorts::definition(std::string_view name) const {
  const auto found = definitions_.find(name);
  return found != definitions_.end() ? std::optional(found->second) : std::nullopt;
}

const Call* Sorts::call_of(const Written& part) const {
  const bool is_named = part.kind == WrittenKind::call || part.kind == WrittenKind::name;
  return is_named && !definition(part.name) ? find_call(part.name) : nullptr;
}

void Sorts::connect(std::size_t place, bool is_option) {
  descend();
  const Written& part = expression_.nodes[place];
  bits_[place] = static_cast<std::uint8_t>(made_by(part, expression_));
  if (part.closed != Written::Closed::no) {
    return;
  }
  if (part.has_caret) {
    powers_.emplace_back(&part, is_option);
  }
  const std::size_t outer_names = scope_.size();
  const Call* const call = call_of(part);
  const bool binds = part.kind == WrittenKind::generator || part.kind == WrittenKind::binding;
  // The generators of a comprehension come after the part that uses their names.
  const std::size_t start = part.kind == WrittenKind::comprehension ? 1 : 0;
  for (std::size_t step = 0; step < part.operands.size(); ++step) {
    const std::size_t i = (start + step) % part.operands.size();
    const Bits passed = passed_by(part, call, i);
    connect(part.operands[i],
            meaning_of<MexCall>(call) != nullptr || ((passed & nim_value) != 0 && is_option));
    flows_.push_back({part.operands[i], place, passed});
    if (i == 0 && (binds || part.kind == WrittenKind::local)) {
      scope_.emplace_back(part.name, part.kind == WrittenKind::binding ? place : part.operands[0]);
    }
  }
  scope_.resize(binds ? scope_.size() : outer_names);
  if (part.kind == WrittenKind::name || part.kind == WrittenKind::call) {
    connect_name(place, call);
  }
}

void Sorts::connect_name(std::size_t place, const Call* call) {
  const Written& part = expression_.nodes[place];
  const auto named = [this](std::string_view name) {
    return std::find_if(scope_.rbegin(), scope_.rend(),
                        [name](const auto& known) { return known.first == name; });
  };
  if (const auto variable = named(part.name);
      part.kind == WrittenKind::name && variable != scope_.rend()) {
    flows_.push_back({variable->second, place, through_variables});
  } else if (const std::optional<std::uint32_t> index = definition(part.name)) {
    const Expression::Defined& function = expression_.functions[*index];
    flows_.push_back({function.body, place, every_sort});
    for (std::size_t i = 0; i < std::min(function.parameters.size(), part.operands.size()); ++i) {
      flows_.push_back({part.operands[i], first_parameters_[*index] + i, through_variables});
    }
    // A definition with no argument is applied to n.
    if (const auto n = named("n"); part.operands.empty() && n != scope_.rend()) {
      flows_.push_back({n->second, first_parameters_[*index], through_variables});
    } else if (part.operands.empty()) {
      bits_[first_parameters_[*index]] |= any_number;
    }
  } else if (call != nullptr) {
    // Tints make Node-Kayles partizan.
    const bool may_have_tints =
        call->as<GraphGame>() != nullptr && part.operands.size() == 2 &&
        !made_of(lower_case(expression_.text_of(expression_.operand(part, 1))), ".xo/\" \t\r\n");
    bits_[place] = static_cast<std::uint8_t>(made_by(*call) | (may_have_tints ? partizan : 0));
  } else {
    const Row* const row = part.name.size() > 1 ? find_sequence(part.name) : nullptr;
    const Bits of_row =
        row != nullptr && row->gives_nim_values() ? any_number | nim_value : any_number;
    bits_[place] = static_cast<std::uint8_t>(
        row != nullptr && lists_heaps(*row) ? nim_value | heap | number : of_row);
  }
}

// Once the games are known, a number beside one is a game too, and flows no further as a number.
void Sorts::spread(Bits which) {
  std::vector<std::size_t> changed;
  for (const Flow& flow : flows_) {
    if (changed.empty() || changed.back() != flow.from) {
      changed.push_back(flow.from);
    }
  }
  while (!changed.empty()) {
    const std::size_t place = changed.back();
    changed.pop_back();
    for (const Flow& flow : std::ranges::equal_range(flows_, place, {}, &Flow::from)) {
      const bool is_absorbed = (which & number) != 0 && (bits_[flow.to] & evident_game) != 0;
      if (const Bits gained = bits_[place] & flow.passed & which & ~Bits{bits_[flow.to]};
          gained != 0 && !is_absorbed) {
        bits_[flow.to] = static_cast<std::uint8_t>(bits_[flow.to] | gained);
        changed.push_back(flow.to);
      }
    }
  }
}

// A power is refused if both its operands are nim-values, or if one is and the power makes sense
// only as a nim-sum.
void Sorts::require_no_nim_powers() const {
  const auto is_one = [this](const Written& part) {
    return expression_.number_in(part) == Rational{1};
  };
  for (const auto& [power, is_option] : powers_) {
    const Written& base = expression_.operand(*power, 0);
    const Written& exponent = expression_.operand(*power, 1);
    if (has(base, nim_value) ? is_option || has(exponent, nim_value) || is_one(exponent)
                             : has(exponent, nim_value) && is_one(base)) {
      expression_.scanner_at(0).refuse_meanings(
          power->begin,
          formatted("^ is a power, but with a nim-value it may mean XOR; write "
                    "bitxor({},{}) for the nim-sum, or ** in place of ^ for the power",
                    excerpt(expression_.text_of(base)), excerpt(expression_.text_of(exponent))));
    }
  }
}

}  // namespace cgtseq
