#include "cgtseq/sums/loopy.hpp"

#include "cgtseq/game/loopy/sidling.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// Copies positions into the graph of values. A sum is valued from its parts, which cannot lead
/// back to it unless there are endlessly many positions.
class Onsides {
 public:
  explicit Onsides(Atlas& atlas)
      : atlas_(atlas), values_(GamesCall(atlas.searches.games()).loopy()) {}

  LoopyValues::Node of(Atlas::Node node) {
    descend();
    if (known_.contains(node)) {
      return onside_of(values_.games, known_[node]);
    }
    if (!open_.insert(node).second) {
      limits::refuse_as(
          "the game has endlessly many positions, since one leads to a sum that holds it; "
          "its value cannot be found",
          "finitely many positions");
    }
    const Opening opening{open_, node};
    std::unordered_map<Atlas::Node, LoopyValues::Node> copies;
    std::vector<Atlas::Node> unfinished;
    const auto copy_of = [&](Atlas::Node position) {
      atlas_.meter.spend(10);
      if (const auto known = known_.find(position); known != known_.end()) {
        return known->second;
      }
      if (!copies.contains(position)) {
        const std::optional<LoopyValues::Node> direct = without_options(position);
        copies[position] = direct ? *direct : values_.games.add();
        unfinished.insert(unfinished.end(), direct ? 0 : 1, position);
      }
      return copies[position];
    };
    const LoopyValues::Node root = copy_of(node);
    while (!unfinished.empty()) {
      const Atlas::Node position = unfinished.back();
      unfinished.pop_back();
      Stoppers::Options options;
      for (const Side side : both_sides) {
        atlas_.for_each_option(position, side, [&](Atlas::Node option) {
          options[index_of(side)].push_back(copy_of(option));
        });
      }
      values_.games.set_options(copies[position], std::move(options));
    }
    known_.merge(copies);
    return onside_of(values_.games, root);
  }

 private:
  struct Opening {
    std::unordered_set<Atlas::Node>& open;
    Atlas::Node node;

    ~Opening() { open.erase(node); }
  };

  std::optional<LoopyValues::Node> without_options(Atlas::Node node) {
    if (atlas_.is_sum(node)) {
      LoopyValues::Node total = values_.games.node_of(Engine::zero);
      atlas_.for_each_part(node, [&](Atlas::Node part) { total = values_.sum(total, of(part)); });
      return total;
    }
    const Playable* const game = atlas_.playable(node);
    if (game == nullptr) {
      return std::nullopt;
    }
    const auto* const loopy = dynamic_cast<const LoopyValue*>(game);
    if (loopy == nullptr && game->loopy_rules() != nullptr) {
      return std::nullopt;
    }
    const Sides sides =
        loopy != nullptr ? loopy->sides : values_.of_short(game->value(atlas_.searches));
    return node % 2 == 0 ? sides.own : sides.of_negative;
  }

  Atlas& atlas_;
  LoopyValues& values_;
  std::unordered_map<Atlas::Node, LoopyValues::Node> known_;
  std::unordered_set<Atlas::Node> open_;
};

}  // namespace

LoopyValue::NoMoves::NoMoves()
    : InputError(
          {Cause::no_value,
           "a value that is given by its two sides has no moves; write the game in braces"}) {}

std::string LoopyValue::key() const {
  return formatted("&{}:{}:{}{}", GamesCall::identity(token_), sides.own, sides.of_negative,
                   key_of(derivation()));
}

std::string LoopyValue::to_string(Searches& searches) const {
  return GamesCall(searches.games()).loopy().to_string(sides);
}

void LoopyValue::for_each_option(Side side, Searches& searches, const Visit& visit) const {
  const GamesCall call(searches.games());
  LoopyValues& values = call.loopy();
  if (sides == values.named(Loop::dud, false, {})) {
    visit({summand_of(sides, searches)});
    return;
  }
  if (!values.is_stopper(sides)) {
    throw NoMoves();
  }
  for (const LoopyValues::Node option : values.games.options(sides.own, side)) {
    const GameId value = values.games.short_value(option);
    visit(value != no_game ? left_by_move_to(value, searches)
                           : Summands{summand_of(values.of_stopper(option), searches)});
  }
}

Game LoopyValue::find_value(Searches& /*searches*/) const { refuse_as_loopy(""); }

Summand summand_of(Sides value, Searches& searches, std::optional<Derivation> derivation) {
  const GamesCall call(searches.games());
  const GameId plain = call.loopy().short_value(value);
  return plain != no_game ? summand_of(plain, searches, std::move(derivation))
                          : Summand{std::make_shared<const LoopyValue>(
                                value, call.handle(Engine::zero), std::move(derivation))};
}

Sides sides_of(Atlas::Node node, Atlas& atlas) {
  Onsides& onsides = atlas.searches.table<Onsides>("", atlas);
  return {onsides.of(node), onsides.of(Atlas::negated_if(true, node))};
}

void refuse_as_loopy(std::string_view value) {
  throw InputError(
      {Cause::cycle, formatted("this needs a short game, in which play must end, but {} is loopy",
                               value.empty() ? "the game" : excerpt(value))});
}

}  // namespace cgtseq
