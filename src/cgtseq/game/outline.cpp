// An outline must not depend on ids, which follow the order in which an engine met its values. So
// the simple positions are numbered by value, and the rest level by level, by the numbers of their
// options. Distinct canonical forms have distinct options, so there are no ties.
#include <algorithm>
#include <cassert>
#include <tuple>
#include <unordered_map>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

class Outliner {
 public:
  explicit Outliner(Engine& engine) : engine_(engine) {}

  Outline outline(const std::vector<GameId>& games) {
    for (const GameId game : games) {
      collect(game);
    }
    number_simple(levels_.front());
    std::for_each(levels_.begin() + 1, levels_.end(),
                  [this](const std::vector<GameId>& level) { number_braces(level); });
    outline_.values = numbers_of(games);
    return std::move(outline_);
  }

 private:
  void collect(GameId game) {
    engine_.meter().spend(1);
    if (!numbers_.try_emplace(game).second) {
      return;
    }
    descend();
    const std::size_t level = engine_.height(game);
    levels_.resize(std::max(levels_.size(), level + 1));
    levels_[level].push_back(game);
    if (!engine_.is_simple(game)) {
      for (const Side side : both_sides) {
        for (const GameId option : engine_.options(game, side)) {
          collect(option);
        }
      }
    }
  }

  void number_simple(std::vector<GameId>& games) {
    std::ranges::sort(games, [this](GameId a, GameId b) {
      poll_cancelled();
      const Simple x = engine_.parts(a);
      const Simple y = engine_.parts(b);
      return std::tie(engine_.value(x.number), x.ups, x.nimber) <
             std::tie(engine_.value(y.number), y.ups, y.nimber);
    });
    for (const GameId game : games) {
      const Simple parts = engine_.parts(game);
      numbers_[game] = next_number_++;
      outline_.simple.push_back({engine_.value(parts.number).to_mpq(), parts.ups, parts.nimber});
    }
  }

  void number_braces(const std::vector<GameId>& games) {
    std::map<Outline::Braces, GameId> in_order;
    for (const GameId game : games) {
      poll_cancelled();
      Outline::Braces braces{numbers_of(engine_.options(game, Side::left)),
                             numbers_of(engine_.options(game, Side::right))};
      std::ranges::for_each(braces, std::ranges::sort);
      in_order.emplace(std::move(braces), game);
    }
    assert(in_order.size() == games.size());
    for (const auto& [braces, game] : in_order) {
      numbers_[game] = next_number_++;
      outline_.braces.push_back(braces);
    }
  }

  [[nodiscard]] std::vector<std::uint32_t> numbers_of(GameList games) const {
    std::vector<std::uint32_t> numbers(games.size());
    std::ranges::transform(games, numbers.begin(),
                           [this](GameId game) { return numbers_.at(game); });
    return numbers;
  }

  Engine& engine_;
  std::unordered_map<GameId, std::uint32_t> numbers_;
  std::vector<std::vector<GameId>> levels_{1};
  std::uint32_t next_number_ = 0;
  Outline outline_;
};

std::vector<Game> chosen(const std::vector<Game>& made, const std::vector<std::uint32_t>& numbers) {
  std::vector<Game> games;
  games.reserve(numbers.size());
  for (const std::uint32_t number : numbers) {
    if (number >= made.size()) {
      throw InputError("the outline uses a position before it defines it");
    }
    games.push_back(made[number]);
  }
  return games;
}

}  // namespace

Outline GameStore::outline(std::span<const Game> games) {
  const GamesCall call(*this);
  std::vector<GameId> ids(games.size());
  std::ranges::transform(games, ids.begin(), [&](Game game) { return call.id(game); });
  return Outliner(call.engine()).outline(ids);
}

std::vector<Game> GameStore::from_outline(const Outline& outline) {
  const GamesCall call(*this);
  std::vector<Game> made;
  made.reserve(outline.simple.size() + outline.braces.size());
  for (const Outline::Simple& parts : outline.simple) {
    const std::int64_t ups = std::max(parts.ups, -Simple::most);  // so that it can be negated
    made.push_back(
        call.handle(call.engine().simple({call.id(number(parts.number)), ups, parts.nimber})));
  }
  for (const auto& [left, right] : outline.braces) {
    made.push_back(make(chosen(made, left), chosen(made, right)));
  }
  return chosen(made, outline.values);
}

}  // namespace cgtseq
