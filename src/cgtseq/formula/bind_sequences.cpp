// Binds the calls of sequences and heaps, and the formulas that stand inside another.
#include <algorithm>

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/rulesets/heaps/heap.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/heap_terms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

/// The tables of the subtraction games whose sets are computed.
struct Subtractions {
  Lease memory;
  std::unordered_map<std::vector<Value>, NimTable, ValuesHash> tables;
};

Value subtraction_value(Workspace& workspace, std::span<const Value> arguments) {
  return workspace.with_games([&](Searches& searches) -> Value {
    const Value& set = arguments[0];
    const Integer heap = arguments[1].number().natural();
    if (set.size() == 0) {
      return 0;
    }
    auto& [memory, tables] = searches.table<Subtractions>("");
    auto found = tables.find(std::vector{set});
    if (found == tables.end()) {
      memory.hold(2000 + (40 * set.size()));
      found = tables.try_emplace(std::vector{set}, subtraction_rule(set.integers())).first;
    }
    return Word{found->second.value(heap)};
  });
}

Value subtraction_heap(Workspace& workspace, std::span<const Value> arguments) {
  const Integer size = arguments[1].number().natural();
  if (arguments[0].size() == 0) {
    return nimber_of_size(0);
  }
  workspace.ticks += (50 + arguments[0].size()) * Workspace::ticks_per_step;
  return Value(std::make_shared<const Heap>(
      std::make_shared<const HeapRule>(subtraction_rule(arguments[0].integers())), size));
}

}  // namespace

Formula::Place Binder::catalogued(const Written& written, Want want) {
  const Row* const row = find_sequence(written.name);
  if (row == nullptr) {
    require_one_sequence(written.name, '_');
    refuse_name(written, want);
  }
  if (written.operands.size() > 1) {
    fail(written, formatted("{} takes 1 argument", written.name));
  }
  const Place argument = arguments(written).front();
  note_offset(argument, row->info.offset);
  if (want == Want::game && lists_heaps(*row)) {
    return heap(std::make_shared<const HeapRule>(heap_rule_named(row->info.id)), argument, written,
                want);
  }
  if (want >= Want::perhaps_game) {
    require_plain_number(written);
  }
  const Definition* const known = used_before(row->info.id);
  return term(known != nullptr ? *known : define(*row), argument, written);
}

// Two calls of one sequence share its tables. A nested formula is never reused, since its id is
// only its text.
const Definition* Binder::used_before(std::string_view id) const {
  const auto known = std::ranges::find_if(formula_.sequences, [id](const Definition& other) {
    return !other.formula && other.info.id == id;
  });
  return known != formula_.sequences.end() ? &*known : nullptr;
}

Formula::Place Binder::heap_call(const Call& call, const Written& written, Want want) {
  std::optional<Place> set;
  const std::shared_ptr<const HeapRule> rule = fixed_rule(call, operand(written, 0), set);
  const Place size = bind(operand(written, 1), Want::number);
  return set ? builtin(want == Want::game ? subtraction_heap : subtraction_value, {*set, size},
                       written, true)
             : heap(rule, size, written, want);
}

Formula::Place Binder::heap(const std::shared_ptr<const HeapRule>& rule, Place size,
                            const Written& written, Want want) {
  if (want != Want::game) {
    const Definition* const known = used_before(rule->name);
    return term(known != nullptr ? *known : nim_values(*rule), size, written);
  }
  return builtin(
      [rule](Workspace& /*workspace*/, std::span<const Value> arguments) {
        return Value(std::make_shared<const Heap>(rule, arguments[0].number().natural()));
      },
      {size}, written, true);
}

// A set that is the same for every term is computed now, so that its heaps can be read in runs. Any
// other is bound, and left in `set`.
std::shared_ptr<const HeapRule> Binder::fixed_rule(const Call& call, const Written& written,
                                                   std::optional<Place>& set) {
  const std::string_view word = origin_.expression.text_of(written);
  const RuleSyntax syntax = call.as<HeapCall>()->syntax;
  const bool is_word = written.kind == Written::Kind::passage;
  const std::size_t start = formula_.nodes.size();
  std::vector<Signed> takes;
  if (!is_word) {
    set = bind(written, Want::number);
    const bool varies = std::ranges::any_of(
        std::span(formula_.nodes).subspan(start), [&](const Formula::Node& node) {
          return node.kind == Kind::call || node.kind == Kind::position || node.uses_games ||
                 (node.kind == Kind::variable && node.index < variables_.size());
        });
    takes = varies ? takes
                   : Exact(Binder(origin_, Variables::none).whole(written)).constant().integers();
    if (takes.empty()) {
      return nullptr;
    }
    set.reset();
    formula_.nodes.resize(start);
  }
  try {
    const HeapRule rule = is_word ? heap_rule_named(word, syntax) : subtraction_rule(takes);
    rule.require_single_heaps();
    return std::make_shared<const HeapRule>(rule);
  } catch (const InputError& error) {
    const std::optional<std::size_t> index =
        is_word && syntax != RuleSyntax::octal ? find_variable(word) : std::nullopt;
    if (!index) {
      fail(written, error.what());
    }
    set = variable(*index, written);
    return nullptr;
  }
}

std::shared_ptr<const Formula> Binder::inner(const Written& written, Transform::Gives gives) {
  // The limit is low because `differences` and `records` each read their formula twice.
  constexpr unsigned most_nested = 12;
  if (within_ && std::ranges::count(origin_.around, within_) != 0) {
    fail(written, formatted("{} cannot call itself from inside a sequence that is made from a "
                            "formula; use sum or first",
                            excerpt(formula_.definitions[*within_].name)));
  }
  if (origin_.around.size() == most_nested) {
    limits::refuse("too many sequences are made from one another", most_nested, "levels");
  }
  const bool is_table = gives == Transform::Gives::antidiagonals || gives == Transform::Gives::rows;
  origin_.around.push_back(within_);
  Formula formula = Binder(origin_, is_table ? Variables::n_and_k : Variables::n).whole(written);
  origin_.around.pop_back();
  if (is_table) {
    formula.pairing = {gives == Transform::Gives::rows ? Pairing::Kind::rows
                                                       : Pairing::Kind::antidiagonals};
    formula.offset = 0;
  }
  formula_.needs_lock = formula_.needs_lock || formula.needs_lock;
  return std::make_shared<const Formula>(std::move(formula));
}

// Binds a call such as where(F). The term is taken at `argument`, or at n if that is null.
Formula::Place Binder::transformed(const Written& call, const Written* argument,
                                   const Written& whole) {
  const Call* const row = origin_.sorts.call_of(call);
  const auto* const transform = meaning_of<Transform>(row);
  if (transform == nullptr) {
    fail(whole,
         "only a sequence that is made from a formula can be followed by an index, as in "
         "where(edges(n)==3)(10)");
  }
  if (call.operands.size() != 1) {
    fail(whole, wrong_arity(*row));
  }
  const std::shared_ptr<const Formula> formula = inner(operand(call, 0), transform->gives);
  const auto at = [&] {
    return argument != nullptr ? bind(*argument, Want::number) : plain_n(whole);
  };
  const Place n = at();
  const Definition plain = define(formula, formula->offset);
  if (formula->pairing) {
    return term(plain, n, whole);
  }
  if (transform->gives == Transform::Gives::differences) {
    note_offset(n, formula->offset);
    const Place next = operation(Operation::add, {at(), constant({1}, whole)}, whole);
    return operation(Operation::subtract, {term(plain, next, whole), term(plain, n, whole)}, whole);
  }
  Definition made = transform->scan(formula);
  made.is_serial = plain.is_serial;
  note_offset(n, made.info.offset);
  const Place place = term(made, n, whole);
  return transform->gives == Transform::Gives::values_at_terms ? term(plain, place, whole) : place;
}

// The parameter of a definition is the index only if that definition is the sequence.
void Binder::note_offset(Place argument, unsigned offset) {
  const bool sees_index =
      !within_ || (origin_.around.empty() && origin_.expression.ends_with_definition &&
                   (*within_ / 2) + 1 == origin_.expression.functions.size());
  if (const Formula::Node& node = formula_.nodes[argument];
      sees_index && node.kind == Kind::variable && node.index == 0) {
    formula_.offset = std::max(formula_.offset, offset);
  }
}

Formula::Place Binder::term(Definition sequence, Place argument, const Written& written) {
  formula_.sequences.push_back(std::move(sequence));
  return add({.kind = Kind::term,
              .index = static_cast<std::uint32_t>(formula_.sequences.size() - 1),
              .operands = {argument}},
             written);
}

}  // namespace cgtseq
