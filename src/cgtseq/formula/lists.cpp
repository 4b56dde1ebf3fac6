// Making the lists of a formula, and the lists of options of a ruleset.
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/formula/game_values.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t ticks_of_element = 8;

}  // namespace

void Exact::add_items(const Value& value, bool is_spread) {
  const std::span<const Value> added =
      is_spread && value.is_list() ? value.parts() : std::span(&value, 1);
  reserve_within_budget(items_, added.size(), item_memory_);
  for (const Value& item : added) {
    hold_loose(item.loose_bytes());
    items_.push_back(item);
  }
}

Value Exact::end_list(const Node& node, std::size_t first) {
  const std::span<Value> items = std::span(items_).subspan(first);
  workspace_.ticks += ticks_of_element * items.size();
  for (const Value& item : loose_bytes_ != 0 ? items : std::span<Value>()) {
    loose_bytes_ -= item.loose_bytes();
  }
  Value result;
  if (node.kind == Node::Kind::list) {
    workspace_.ticks += 4 * Workspace::ticks_per_step;
    if (items.size() > 1000) {
      Budget::require_room(items.size_bytes());
    }
    result = Value(
        std::vector(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())));
  } else {
    // The mex is at most the count. Every other number is marked in one spare place after that.
    const std::size_t spare = items.size() + 1;
    seen_.assign(spare + 1, 0);
    std::uint8_t* const seen = seen_.data();
    for (const Value& item : items) {
      if (!item.is_word()) {
        static_cast<void>(item.number());
      }
      seen[std::min<std::uint64_t>(static_cast<std::uint64_t>(item.word()), spare)] = 1;
    }
    result = std::ranges::find(seen_, 0) - seen_.begin();
  }
  items_.resize(first);
  return result;
}

void Exact::offer(const Value& game, std::uint64_t flags, bool may_be_list) {
  workspace_.ticks += ticks_of_element;
  if (may_be_list && (game.is_list() || (game.is_text() && game.bytes().empty()))) {
    poll_cancelled();
    for (const Value& element : game.parts()) {
      offer(element, flags, true);
    }
    return;
  }
  require_game(game);
  flags ^= game.is_negated() ? Offers::is_negated : 0;
  if (game.kind() == Value::Kind::sum) {
    offer(game.parts()[0], flags & ~Offers::is_last, false);
    offer(game.parts()[1], flags, false);
  } else if (game.kind() == Value::Kind::short_position) {
    offer_part((word::magnitude(game.as_word()) << Offers::flag_bits) | flags);
  } else {
    offer_other(game.negated_if(game.is_negated()), flags);
  }
}

void Exact::offer_other(Value&& game, std::uint64_t flags) {
  reserve_within_budget(offers_.others, 1, other_memory_);
  if (const std::uint32_t bytes = game.loose_bytes(); bytes != 0) {
    hold_loose(bytes);
  }
  offer_part((offers_.others.size() << Offers::flag_bits) | Offers::is_other | flags);
  offers_.hashes.reserve(offers_.others.capacity());
  push_into_room(offers_.hashes, game.hash());
  push_into_room(offers_.others, std::move(game));
}

}  // namespace cgtseq
