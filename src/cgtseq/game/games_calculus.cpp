// The public face of the calculus.
#include "cgtseq/game/calculus.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/game/thermograph.hpp"

namespace cgtseq {

Thermograph Games::thermograph(Game game) {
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

std::vector<Game> Games::incentives(Game game, Side side) {
  const GamesCall call(*this);
  std::vector<GameId> maximal = cgtseq::incentives(call.engine(), call.id(game), side);
  sort_as_printed(call.engine(), maximal);
  return call.handles(maximal);
}

std::optional<std::vector<Game>> Games::quick_incentives(Game game, Side side) {
  const GamesCall call(*this);
  std::optional<std::vector<Game>> found;
  call.engine().meter().attempt(Budget::most_steps() / 64, [&] { found = incentives(game, side); });
  return found;
}

std::optional<std::string> Games::uptimal(Game game) {
  const GamesCall call(*this);
  return print_uptimal(call.engine(), call.id(game));
}

Game Games::times(const mpz_class& count, Game game) {
  const GamesCall call(*this);
  return call.handle(cgtseq::times(call.engine(), count, call.id(game)));
}

Game Games::cool(Game game, Game temperature) {
  const GamesCall call(*this);
  return call.handle(cgtseq::cool(call.engine(), call.id(game), call.id(temperature)));
}

Game Games::freeze(Game game) {
  const GamesCall call(*this);
  return call.handle(cgtseq::freeze(call.engine(), call.id(game)));
}

Game Games::heat(Game game, Game temperature) {
  const GamesCall call(*this);
  return call.handle(cgtseq::heat(call.engine(), call.id(game), call.id(temperature)));
}

Game Games::overheat(Game game, Game unit, Game temperature) {
  const GamesCall call(*this);
  return call.handle(
      cgtseq::overheat(call.engine(), call.id(game), call.id(unit), call.id(temperature)));
}

Game Games::norton_product(Game game, Game unit) {
  const GamesCall call(*this);
  return call.handle(cgtseq::norton_product(call.engine(), call.id(game), call.id(unit)));
}

Game Games::reduced(Game game) {
  const GamesCall call(*this);
  return call.handle(cgtseq::reduced(call.engine(), call.id(game)));
}

Game Games::companion(Game game) {
  const GamesCall call(*this);
  return call.handle(cgtseq::companion(call.engine(), call.id(game)));
}

}  // namespace cgtseq
