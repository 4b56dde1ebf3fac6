#include "cgtseq/notation/summands.hpp"

#include <algorithm>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Summand Summand::negative() const {
  Summand other = *this;
  other.negated_ = !negated_;
  return other;
}

GameId Summand::value(PositionTables& tables) const {
  const GamesCall call(tables.games);
  if (held_->value == no_game) {
    held_->value = as_value() != nullptr
                       ? as_value()->value
                       : call.id(value_of(tables, std::get<WrittenPosition>(held_->game)));
  }
  return negated_ ? call.engine().negative(held_->value) : held_->value;
}

std::string Summand::to_string(GameStore& games) const {
  if (const auto* const playable = as<Playable::Pointer>()) {
    return (*playable)->to_string();
  }
  if (const auto* const edges = as<Position>()) {
    return formatted("hackenbush({})", edges->to_string());
  }
  if (const auto* const heap = as<Heap>()) {
    return formatted("heap({},{})", heap->rule->name, cgtseq::to_string(heap->size));
  }
  const GamesCall call(games);
  const auto& [value, has_options, options] = *as_value();
  if (!has_options) {
    return games.to_string(call.handle(value));
  }
  std::array<std::vector<std::string>, 2> sides;
  for (const Side side : both_sides) {
    for (const GameId option : options[index_of(side)]) {
      sides[index_of(side)].push_back(games.to_string(call.handle(option)));
    }
  }
  return formatted("{{{}|{}}}", joined(sides[0], ","), joined(sides[1], ","));
}

std::uint64_t Summand::steps() const {
  if (const auto* const playable = as<Playable::Pointer>()) {
    return (*playable)->steps();
  }
  return as<Position>() != nullptr ? 10 * as<Position>()->size() : 0;
}

std::optional<Integer> Summand::nim_heap(Engine& engine) const {
  if (const auto* const heap = as<Heap>();
      heap != nullptr && heap->rule->kind == HeapRule::Kind::nim) {
    return heap->size;
  }
  const WrittenValue* const written = as_value();
  if (written != nullptr && !written->has_options && engine.is_nimber(written->value)) {
    return engine.parts(written->value).nimber;
  }
  return std::nullopt;
}

std::vector<Summand> Summand::lowered_to(const Integer& size, Engine& engine) const {
  if (as_value() != nullptr && size != 0) {
    return {Summand(WrittenValue{engine.nimber(size.low_word())}, negated_)};
  }
  return heaps_of({size});
}

std::vector<Summand> Summand::heaps_of(std::initializer_list<Integer> sizes) const {
  std::vector<Summand> heaps;
  for (const Integer& size : sizes) {
    if (size != 0) {
      heaps.emplace_back(Heap{as<Heap>()->rule, size}, negated_);
    }
  }
  return heaps;
}

void Summand::for_each_option(Side side, Engine& engine, const Visit& visit) const {
  const Side own = negated_ ? opposite(side) : side;
  if (const auto* const playable = as<Playable::Pointer>()) {
    (*playable)->for_each_option(own, [&](Playable::Pointer option) {
      engine.meter().spend(option->steps());
      visit({Summand(std::move(option), negated_)});
    });
  } else if (const auto* const edges = as<Position>()) {
    for (const Position::Edge& edge : edges->edges()) {
      if (can_cut(own, edge.colour)) {
        engine.meter().spend(10 * edges->size());
        const Position rest = edges->cut(edge.number);
        visit(rest.empty() ? std::vector<Summand>() : std::vector{Summand(rest, negated_)});
      }
    }
  } else if (const auto* const heap = as<Heap>()) {
    for_each_heap_option(*heap, engine, visit);
  } else {
    const auto& [value, has_options, written] = *as_value();
    for (const GameId option :
         has_options ? GameList(written[index_of(own)]) : engine.options(value, own)) {
      visit(option == Engine::zero ? std::vector<Summand>()
                                   : std::vector{Summand(WrittenValue{option}, negated_)});
    }
  }
}

void Summand::for_each_heap_option(const Heap& heap, Engine& engine, const Visit& visit) const {
  constexpr std::uint64_t most_moves = 1 << 20;
  const bool is_nim = heap.rule->kind == HeapRule::Kind::nim;
  const std::uint64_t size = std::min<Integer>(heap.size, UINT64_MAX).low_word();
  const bool has_long_list = is_nim || !heap.rule->leaving_two.empty();
  if ((has_long_list && size > most_moves) ||
      (heap.rule->endless_set != nullptr && size > 20 * most_moves)) {
    limits::refuse_as(
        formatted("a heap of {} has too many moves to go through: the limit is about a million",
                  excerpt(cgtseq::to_string(heap.size))),
        std::to_string(most_moves));
  }
  if (is_nim) {
    for (std::uint64_t left = 0; left < size; ++left) {
      visit(lowered_to(left, engine));
    }
    return;
  }
  const HeapRule rule = heap.rule->up_to(size);
  if (std::ranges::binary_search(rule.leaving_none, size) && size != 0) {
    visit({});
  }
  for (const std::uint64_t taken : rule.leaving_one) {
    if (taken < size) {
      visit(heaps_of({heap.size - taken}));
    }
  }
  for (const std::uint64_t taken : rule.leaving_two) {
    for (std::uint64_t smaller = 1; taken < size && smaller <= rule.largest_half(size - taken);
         ++smaller) {
      visit(heaps_of({smaller, size - taken - smaller}));
    }
  }
}

}  // namespace cgtseq
