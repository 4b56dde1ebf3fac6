// The class GameStore, which is the public interface to the engine.
#include "cgtseq/game/game_store.hpp"

#include <atomic>

#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/games_call.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

std::uint32_t next_serial() {
  static std::atomic<std::uint32_t> serial = 0;
  return serial++;
}

}  // namespace

void GamesCall::refuse_foreign_game() {
  throw InputError("this Game belongs to another Games object, or to one that has been cleared");
}

GameStore::GameStore(unsigned budget) {
  const auto own = std::make_shared<Budget>(budget);
  const Budget::Scope scope(own.get());
  state_ = std::make_unique<State>(own, next_serial());
}
GameStore::GameStore(GameStore&&) noexcept = default;
GameStore& GameStore::operator=(GameStore&&) noexcept = default;
GameStore::~GameStore() = default;

GameStore GamesCall::store_within_budget() {
  GameStore store;
  store.state_ =
      std::make_unique<GameStore::State>(Budget::current().shared_from_this(), next_serial());
  return store;
}

void GameStore::clear() { *this = GameStore(state_->budget->units()); }

std::uint64_t GameStore::memory() const { return state_->budget->bytes_leased(); }

std::string GameStore::to_string(Game game) {
  const GamesCall call(*this);
  return print_game(call.engine(), call.id(game));
}

Game GameStore::from_code(const Integer& code) {
  const GamesCall call(*this);
  return call.handle(Codes(call.engine()).value_of(code));
}

Integer GameStore::code(Game game) {
  const GamesCall call(*this);
  return Codes(call.engine()).code_of(call.id(game));
}

Game GameStore::number(const mpq_class& value) {
  const GamesCall call(*this);
  mpq_class lowest = value;
  if (lowest.get_den() != 0) {
    lowest.canonicalize();
  }
  const std::optional<Dyadic> dyadic = Dyadic::from_mpq(lowest);
  if (!dyadic) {
    throw InputError(formatted("{} is not a short game: its denominator is not a power of 2",
                               excerpt(lowest.get_str())));
  }
  return call.handle(call.engine().number(*dyadic));
}

Game GameStore::make(std::span<const Game> left, std::span<const Game> right) {
  const GamesCall call(*this);
  std::vector<GameId>& ids = state_->scratch;
  ids.clear();
  for (const std::span<const Game> side : {left, right}) {
    for (const Game game : side) {
      ids.push_back(call.id(game));
    }
  }
  return call.handle(
      call.engine().make(GameList(ids).first(left.size()), GameList(ids).last(right.size())));
}

std::vector<Game> GameStore::options(Game game, Side side) {
  const GamesCall call(*this);
  return call.handles(call.engine().options(call.id(game), side));
}

Game GameStore::sum(Game a, Game b) {
  const GamesCall call(*this);
  return call.handle(call.engine().sum(call.id(a), call.id(b)));
}

Game GameStore::negative(Game game) {
  const GamesCall call(*this);
  return call.handle(call.engine().negative(call.id(game)));
}

Game GameStore::ordinal_sum(Game base, Game branch) {
  const GamesCall call(*this);
  return call.handle(call.engine().ordinal_sum(call.id(base), call.id(branch)));
}

bool GameStore::at_most(Game a, Game b) {
  const GamesCall call(*this);
  return call.engine().at_most(call.id(a), call.id(b));
}

std::partial_ordering GameStore::compare(Game a, Game b) {
  const GamesCall call(*this);
  return call.engine().compare(call.id(a), call.id(b));
}

Outcome GameStore::outcome(Game game) {
  const GamesCall call(*this);
  const std::partial_ordering order = call.engine().compare(call.id(game), Engine::zero);
  if (order == std::partial_ordering::unordered) {
    return Outcome::next;
  }
  if (order == 0) {
    return Outcome::previous;
  }
  return order > 0 ? Outcome::left : Outcome::right;
}

mpz_class GameStore::birthday(Game game) {
  const GamesCall call(*this);
  return cgtseq::birthday(call.engine(), call.id(game));
}

mpq_class GameStore::stop(Game game, Side side) {
  const GamesCall call(*this);
  return call.engine().value(call.engine().stop(call.id(game), side)).to_mpq();
}

std::optional<std::uint64_t> GameStore::nim_value(Game game) {
  const GamesCall call(*this);
  const GameId id = call.id(game);
  return call.engine().is_nimber(id) ? std::optional(call.engine().parts(id).nimber) : std::nullopt;
}

mpq_class GameStore::mean(Game game) {
  const GamesCall call(*this);
  return mast_of(call.engine(), call.id(game)).mean.to_mpq();
}

mpq_class GameStore::temperature(Game game) {
  const GamesCall call(*this);
  return mast_of(call.engine(), call.id(game)).temperature.to_mpq();
}

std::optional<Game> GameStore::atomic_weight(Game game) {
  const GamesCall call(*this);
  const std::optional<GameId> weight = cgtseq::atomic_weight(call.engine(), call.id(game));
  return weight ? std::optional(call.handle(*weight)) : std::nullopt;
}

}  // namespace cgtseq
