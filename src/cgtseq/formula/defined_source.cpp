#include "cgtseq/formula/defined_source.hpp"

#include "cgtseq/formula/game_values.hpp"

namespace cgtseq {

Atlas::Node DefinedSource::node_of(const Value& game) {
  if (!game.is_position()) {
    return game.word() == 0 ? Atlas::nothing
                            : atlas_.node_of(summands_of(game, rules_.formula, atlas_.searches));
  }
  if (game.kind() == Value::Kind::short_position) {
    return atlas_.node_at(*this, word::magnitude(game.as_word()), is_impartial(game));
  }
  atlas_.meter.spend(5 + game.weight());
  const std::uint64_t hash = game.hash();
  std::uint32_t place =
      index_.find(hash, [&](std::uint32_t other) { return listed_[other] == game; });
  if (place == IdTable::none) {
    place = static_cast<std::uint32_t>(listed_.size());
    memory_.hold(32 + game.loose_bytes());
    index_.make_room();
    listed_.push_back(game);
    index_.insert(hash, place);
  }
  return atlas_.node_at(*this, is_listed | place, is_impartial(game));
}

void DefinedSource::add_options(std::uint64_t position,
                                std::array<std::vector<Atlas::Node>, 2>& options) {
  const Value game = (position & is_listed) != 0
                         ? listed_[position ^ is_listed]
                         : Value::of_word(Value::Kind::short_position, position);
  DefinedRules::Loan loan(rules_);
  const Offers& offers = loan.options_of(game, std::nullopt);
  parts_.clear();
  for (const Side side : std::span(both_sides).first(is_impartial(game) ? 1 : 2)) {
    offers.for_each(side, [&](std::uint64_t part) {
      parts_.push_back(
          Atlas::negated_if((part & Offers::is_negated) != 0, node_of(offers.game_in(part))));
      if ((part & Offers::is_last) != 0) {
        options[index_of(side)].push_back(atlas_.sum(parts_));
        parts_.clear();
      }
    });
  }
}

}  // namespace cgtseq
