// The members of GameStore that give thermographs, incentives, uptimals and multiples.
#include "cgtseq/game/calculus.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/game/thermograph.hpp"

namespace cgtseq {

Thermograph GameStore::thermograph(Game game) {
  const GamesCall call(*this);
  Thermographs graphs(call.engine(), Thermographs::From::minus_one);
  const Mast mast = graphs.mast(call.id(game));
  const auto corners = [&](Side side) {
    std::vector<Thermograph::Corner> list{{mast.temperature.to_mpq(), mast.mean.to_mpq()}};
    const Thermographs::Wall& wall = graphs.wall(call.id(game), side);
    for (auto piece = wall.rbegin(); piece != wall.rend(); ++piece) {
      if (piece->start < mast.temperature) {
        const Dyadic seen = piece->at(piece->start);
        list.push_back({piece->start.to_mpq(), (side == Side::left ? seen : -seen).to_mpq()});
      }
    }
    return list;
  };
  return {corners(Side::left), corners(Side::right)};
}

std::vector<Game> GameStore::incentives(Game game, Side side) {
  const GamesCall call(*this);
  std::vector<GameId> maximal = cgtseq::incentives(call.engine(), call.id(game), side);
  sort_as_printed(call.engine(), maximal);
  return call.handles(maximal);
}

std::optional<std::vector<Game>> GameStore::quick_incentives(Game game, Side side) {
  const GamesCall call(*this);
  std::optional<std::vector<Game>> found;
  call.engine().meter().attempt(Budget::most_steps() / 64, [&] { found = incentives(game, side); });
  return found;
}

std::optional<std::string> GameStore::uptimal(Game game) {
  const GamesCall call(*this);
  return print_uptimal(call.engine(), call.id(game));
}

Game GameStore::times(const mpz_class& count, Game game) {
  const GamesCall call(*this);
  return call.handle(cgtseq::times(call.engine(), count, call.id(game)));
}

}  // namespace cgtseq
