#include "cgtseq/formula/defined_rules.hpp"

#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/position_text.hpp"

namespace cgtseq {

DefinedRules::DefinedRules(const Formula& whole, Searches& tables, bool is_impartial)
    : Rulebook({.is_impartial = is_impartial,
                .allows_threads = !whole.rules_use_games,
                .may_be_endless = true}),
      Valuation(tables.games(), is_impartial),
      formula(whole),
      searches(tables),
      meter_(GamesCall(tables.games()).engine().meter()) {
  identity = identity_of(whole, is_impartial);
}

std::unique_ptr<detail::Expander> DefinedRules::expander(detail::PartStack& stack) {
  return expander_of(*this, stack);
}

std::unique_ptr<Exact> DefinedRules::new_machine() const {
  return std::make_unique<Exact>(
      formula, std::nullopt,
      Workspace::Setting{Workspace::Setting::Role::rules,
                         formula.rules_use_games ? &searches.inner() : nullptr});
}

DefinedRules::Loan::Loan(DefinedRules& rules)
    : rules_(rules),
      machine_(*(rules.machines_lent_ < rules.machines_.size()
                     ? rules.machines_[rules.machines_lent_]
                     : rules.machines_.emplace_back(rules.new_machine()))) {
  ++rules.machines_lent_;
}

const Offers& DefinedRules::Loan::options_of(const Value& position, std::optional<Side> side) {
  const Offers& offers = machine_.options_of(position, side);
  rules_.meter_.spend(2 + (offers.others.size() * 3) + (offers.parts.size() / 2) +
                      (std::exchange(machine_.workspace().ticks, 0) / Workspace::ticks_per_step));
  return offers;
}

Game DefinedRules::value(const void* position) {
  const Value& game = *static_cast<const Value*>(position);
  return value_of([&] {
    make_room_for_parts(1);
    add_part(game.kind() == Value::Kind::short_position
                 ? number_of_short(word::magnitude(game.as_word()))
                 : number_of_other(game, game.hash()),
             false, true);
  });
}

GameId DefinedRules::value_of_other(const Value& game) const {
  return cgtseq::value_of(summands_of(game, formula, searches.inner()), searches.inner());
}

std::uint64_t nim_value_in(const Value& game, const DefinedRules& rules) {
  if (game.kind() == Value::Kind::nimber || game.word() == 0) {
    return word::magnitude(game.as_word());
  }
  GameStore& games = rules.searches.games();
  return games.nim_value(GamesCall(games).handle(rules.value_of_other(game))).value();
}

[[gnu::always_inline]] inline std::uint32_t DefinedRules::number_of_short(std::uint64_t key) {
  const std::uint64_t tile = key >> tile_bits;
  TileSlot& recent = recent_tiles_[(tile ^ (tile >> 20) ^ (tile >> 12)) % recent_tiles_.size()];
  if (recent.key != tile) [[unlikely]] {
    recent = {tile, first_number_of(tile)};
  }
  return recent.first_number + static_cast<std::uint32_t>(key % tile_size);
}

std::uint32_t DefinedRules::first_number_of(std::uint64_t tile) {
  const std::size_t mask = tile_slots_.size() - 1;
  std::size_t at = hash_of_tile(tile) & mask;
  while (tile_slots_[at].key != tile && tile_slots_[at].key != no_key) {
    at = (at + 1) & mask;
  }
  return tile_slots_[at].key == tile ? tile_slots_[at].first_number : add_short_tile(tile);
}

// The search goes down the options in order. It stays shallow if the small positions come first, so
// a list that descends is turned round.
[[gnu::always_inline]] inline void DefinedRules::add_options(const Offers& offers, Side side) {
  const std::span<const std::uint64_t> parts = offers.parts_of(side);
  const std::uint64_t turn = offers.turn_of(side);
  const auto add = [&](std::uint64_t part, bool ends_option) __attribute__((always_inline)) {
    const bool negated = ((part ^ turn) & Offers::is_negated) != 0;
    if ((part & Offers::is_other) == 0) [[likely]] {
      add_part(number_of_short(part >> Offers::flag_bits), negated, ends_option);
    } else {
      const std::size_t place = part >> Offers::flag_bits;
      add_other(offers.others[place], offers.hashes[place], negated, ends_option);
    }
  };
  if (parts.empty() || parts.front() <= parts.back()) {
    for (const std::uint64_t part : parts) {
      add(part, (part & Offers::is_last) != 0);
    }
    return;
  }
  for (std::size_t i = parts.size(); i-- > 0;) {
    add(parts[i], i == 0 || (parts[i - 1] & Offers::is_last) != 0);
  }
}

void DefinedRules::expand(std::uint32_t number) {
  Loan loan(*this);
  const Offers& offers = loan.options_of(position_of(number), std::nullopt);
  make_room_for_parts(2 * offers.parts.size());
  for (const std::uint64_t hash : offers.hashes) {
    other_index_.prefetch(hash);
  }
  add_options(offers, Side::left);
  if (!traits.is_impartial) {
    end_left_options();
    add_options(offers, Side::right);
  }
}

void DefinedRules::add_other(const Value& game, std::uint64_t hash, bool negated,
                             bool ends_option) {
  if (game.is_position()) {
    add_part(number_of_other(game, hash), negated, ends_option);
  } else if (traits.is_impartial) {
    add_worth(worth_of(word::of(nim_value_in(game, *this))), ends_option);
  } else if (game.is_word()) {
    add_worth(worth_of(negated ? -game.as_word() : game.as_word()), ends_option);
  } else {
    meter_.spend(10);
    add_worth(negated ? engine().negative(value_of_other(game)) : value_of_other(game),
              ends_option);
  }
}

std::uint32_t DefinedRules::add_tile(std::uint64_t key) {
  make_room_for_positions(tile_size);
  make_room(tiles_, 1);
  tiles_.push_back(key);
  return add_positions(tile_size);
}

std::uint32_t DefinedRules::add_short_tile(std::uint64_t key) {
  const auto place = [](const SlotArray<TileSlot>& slots, TileSlot slot) {
    std::size_t at = hash_of_tile(slot.key) & (slots.size() - 1);
    while (slots[at].key != no_key) {
      at = (at + 1) & (slots.size() - 1);
    }
    slots[at] = slot;
  };
  if (2 * short_tiles_ >= tile_slots_.size()) {
    Budget::require_room(2 * tile_slots_.bytes());
    hold(tile_slots_.bytes());
    SlotArray<TileSlot> larger(2 * tile_slots_.size());
    for (const TileSlot& slot : tile_slots_) {
      if (slot.key != no_key) {
        place(larger, slot);
      }
    }
    tile_slots_ = std::move(larger);
  }
  meter_.spend(tile_size);
  const std::uint32_t first_number = add_tile(key);
  place(tile_slots_, {key, first_number});
  ++short_tiles_;
  return first_number;
}

std::uint32_t DefinedRules::number_of_other(const Value& position, std::uint64_t hash) {
  std::uint32_t place =
      other_index_.find(hash, [&](std::uint32_t other) { return others_[other] == position; });
  if (place == IdTable::none) {
    place = static_cast<std::uint32_t>(others_.size());
    if (place / tile_size == other_tiles_.size()) {
      make_room(other_tiles_, 1);
      other_tiles_.push_back(add_tile(tile_of_others | place));
    }
    make_room(others_, 1);
    make_room(other_index_);
    hold(position.loose_bytes());
    others_.push_back(position);
    other_index_.insert(hash, place);
  }
  return other_tiles_[place / tile_size] + static_cast<std::uint32_t>(place % tile_size);
}

Value DefinedRules::position_of(std::uint32_t number) const {
  const std::uint64_t tile = tiles_[number / tile_size];
  return (tile & tile_of_others) != 0 ? others_[(tile ^ tile_of_others) + (number % tile_size)]
                                      : Value::of_word(Value::Kind::short_position,
                                                       (tile << tile_bits) + (number % tile_size));
}

std::string DefinedRules::describe(std::uint32_t number) {
  return brief_position(position_of(number), formula);
}

bool DefinedRules::is_astray(std::uint32_t number) {
  return std::ranges::any_of(arguments_of(position_of(number), formula), [](const Value& argument) {
    return argument.is_word() && argument.as_word() < -1000;
  });
}

}  // namespace cgtseq
