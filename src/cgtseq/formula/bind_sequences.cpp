// Binds the calls of sequences, heaps and games, and the formulas that stand inside another.
#include <algorithm>

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/notation/game_text.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/heap_terms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Formula::Place Binder::catalogued(const Written& written) {
  const Row* const row = find_sequence(written.name);
  if (row == nullptr) {
    require_one_sequence(written.name, '_');
    refuse_name(written);
  }
  if (written.operands.size() > 1) {
    fail(written, formatted("{} takes 1 argument", written.name));
  }
  const Place argument = arguments(written).front();
  note_offset(argument, row->info.offset);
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

// A set that is the same for every term is computed now, so that its heaps can be read in runs.
Formula::Place Binder::heap_value(const Written& written) {
  const Written& first = operand(written, 0);
  std::shared_ptr<const HeapRule> rule = first.rule;
  if (!rule) {
    const std::size_t start = formula_.nodes.size();
    const Place set = bind(first);
    const bool varies =
        !origin_.definitions.empty() ||
        std::ranges::any_of(std::span(formula_.nodes).subspan(start),
                            [&](const Formula::Node& node) {
                              return node.kind == Kind::variable && node.index < variables_.size();
                            });
    Scanner again(origin_.scanner.text());
    again.advance(first.begin);
    const std::vector<Signed> takes = varies ? std::vector<Signed>() : read_integers(again);
    if (takes.empty()) {
      formula_.recollects = true;
      return add({.kind = Kind::subtraction, .operands = {set, bind(operand(written, 1))}},
                 written);
    }
    formula_.nodes.resize(start);
    try {
      rule = std::make_shared<const HeapRule>(subtraction_rule(takes));
    } catch (const InputError& error) {
      fail(first, error.what());
    }
  }
  const Place heap = bind(operand(written, 1));
  const Definition* const known = used_before(rule->name);
  return term(known != nullptr ? *known : nim_values(*rule), heap, written);
}

// If one argument is a game that is written out, any other is the game with that code.
Formula::Place Binder::of_games(const Function& function, const Written& written) {
  if (std::ranges::none_of(written.operands, [&](Expression::Place place) {
        return origin_.expression.nodes[place].game != nullptr;
      })) {
    return add({.kind = Kind::function, .function = &function, .operands = arguments(written)},
               written);
  }
  Formula::Node node{.kind = Kind::game, .function = &function};
  for (std::size_t i = 0; i < written.operands.size(); ++i) {
    const Written& argument = operand(written, i);
    node.games.push_back(argument.game
                             ? argument.game
                             : std::make_shared<const GameText>(GameText{
                                   {{.pieces = {std::string("game("), std::string(")")}}}}));
    for (const std::string& down : node.games.back()->downs) {
      if (std::ranges::count(variables_, down) != 0) {
        origin_.scanner.refuse_meanings(
            argument.begin,
            formatted("within a game, {} is down; give the variable another name", down));
      }
    }
    const std::vector<Place> holes =
        argument.game ? bind_all(argument) : std::vector{bind(argument)};
    node.operands.insert(node.operands.end(), holes.begin(), holes.end());
  }
  formula_.recollects = true;
  return add(std::move(node), written);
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
  formula_.recollects = formula_.recollects || formula.recollects;
  return std::make_shared<const Formula>(std::move(formula));
}

// Binds a call such as where(F). The term is taken at `argument`, or at n if that is null.
Formula::Place Binder::transformed(const Written& call, const Written* argument,
                                   const Written& whole) {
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
  const std::shared_ptr<const Formula> formula = inner(operand(call, 0), transform->gives);
  const auto at = [&] { return argument != nullptr ? bind(*argument) : plain_n(whole); };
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
                   *within_ + 1 == formula_.definitions.size());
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
