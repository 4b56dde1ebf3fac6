// The public face of the engine and the Hackenbush solver.
#include "cgtseq/games.hpp"

#include <atomic>

#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/evaluate.hpp"
#include "cgtseq/game/facts.hpp"
#include "cgtseq/game/print.hpp"
#include "cgtseq/hackenbush/solver.hpp"

namespace cgtseq {

namespace {

[[noreturn]] void refuse_foreign_game() {
  throw InputError("this Game belongs to another Games object");
}

}  // namespace

struct Games::State {
  explicit State(unsigned budget) : engine_(Budget(budget)) {}

  /// The engine, with a whole budget of steps for one call.
  Engine& engine() {
    engine_.budget().restart();
    return engine_;
  }

  const std::uint32_t serial = next_serial++;
  std::vector<GameId> scratch;

 private:
  static inline std::atomic<std::uint32_t> next_serial = 0;
  Engine engine_;
};

Games::Games(unsigned budget) : state_(std::make_unique<State>(budget)) {}
Games::Games(Games&&) noexcept = default;
Games& Games::operator=(Games&&) noexcept = default;
Games::~Games() = default;

std::uint32_t Games::id_of(Game game) const {
  if (game.owner_ != state_->serial) {
    refuse_foreign_game();
  }
  return game.id_;
}

Game Games::handle(std::uint32_t id) const { return {state_->serial, id}; }

Game Games::parse(std::string_view text) {
  return handle(evaluate(state_->engine(), parse_game(text)));
}

std::string Games::to_string(Game game) { return print_game(state_->engine(), id_of(game)); }

Integer Games::encode(std::string_view text) {
  return cgtseq::encode(state_->engine(), parse_game(text));
}

Game Games::from_code(const Integer& code) {
  return handle(Codes(state_->engine()).value_of(code));
}

Integer Games::code(Game game) { return Codes(state_->engine()).code_of(id_of(game)); }

Game Games::make(std::span<const Game> left, std::span<const Game> right) {
  std::vector<GameId>& ids = state_->scratch;
  ids.clear();
  for (const std::span<const Game> side : {left, right}) {
    for (const Game game : side) {
      ids.push_back(id_of(game));
    }
  }
  return handle(
      state_->engine().make(GameList(ids).first(left.size()), GameList(ids).last(right.size())));
}

std::vector<Game> Games::options(Game game, Side side) {
  std::vector<Game> list;
  for (const GameId option : state_->engine().options(id_of(game), side)) {
    list.push_back(handle(option));
  }
  return list;
}

Game Games::sum(Game a, Game b) { return handle(state_->engine().sum(id_of(a), id_of(b))); }

Game Games::negative(Game game) { return handle(state_->engine().negative(id_of(game))); }

Game Games::ordinal_sum(Game base, Game branch) {
  return handle(state_->engine().ordinal_sum(id_of(base), id_of(branch)));
}

bool Games::at_most(Game a, Game b) { return state_->engine().at_most(id_of(a), id_of(b)); }

std::partial_ordering Games::compare(Game a, Game b) {
  return state_->engine().compare(id_of(a), id_of(b));
}

Outcome Games::outcome(Game game) { return state_->engine().outcome(id_of(game)); }

mpz_class Games::birthday(Game game) { return cgtseq::birthday(state_->engine(), id_of(game)); }

mpq_class Games::stop(Game game, Side side) {
  const Engine& engine = state_->engine();
  return engine.value(engine.stop(id_of(game), side)).to_mpq();
}

mpq_class Games::mean(Game game) { return mast_of(state_->engine(), id_of(game)).mean.to_mpq(); }

mpq_class Games::temperature(Game game) {
  return mast_of(state_->engine(), id_of(game)).temperature.to_mpq();
}

std::optional<Game> Games::atomic_weight(Game game) {
  const std::optional<GameId> weight = cgtseq::atomic_weight(state_->engine(), id_of(game));
  return weight ? std::optional(handle(*weight)) : std::nullopt;
}

HackenbushSolution Games::hackenbush(std::string_view position) {
  const Position parsed = parse_position(position);
  Engine& engine = state_->engine();
  Solver solver(engine, parsed, true);
  const auto place = [&](Side side) -> std::optional<std::size_t> {
    const std::optional<EdgeIndex> edge = solver.winning_move(side);
    return edge ? std::optional(*edge + 1) : std::nullopt;
  };
  HackenbushSolution solution{handle(solver.value()),
                              engine.outcome(solver.value()),
                              place(Side::left),
                              place(Side::right),
                              {},
                              {}};
  for (const Solver::Part& part : solver.parts()) {
    solution.parts.push_back(handle(part.value));
  }
  for (const EdgeIndex edge : solver.floating()) {
    solution.floating.push_back(edge + 1);
  }
  return solution;
}

Game Games::hackenbush_value(std::string_view position) {
  const Position parsed = parse_position(position);
  return handle(Solver(state_->engine(), parsed, false).value());
}

}  // namespace cgtseq
