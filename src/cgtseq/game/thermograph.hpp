#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "cgtseq/game/engine.hpp"

namespace cgtseq {

struct Mast {
  Dyadic mean;
  Dyadic temperature;
};

/// The thermographs of games and their followers, which it remembers.
class Thermographs {
 public:
  /// The line `at_zero + slope * t`, from t = start to the next piece.
  struct Piece {
    Dyadic start;
    Dyadic at_zero;
    int slope = 0;  // 0 or -1

    [[nodiscard]] Dyadic at(const Dyadic& t) const { return slope == 0 ? at_zero : at_zero - t; }
  };
  /// A wall gives one player's stop at each temperature, from the lowest up. Right's wall is
  /// negated, so that higher is better for both.
  using Wall = std::vector<Piece>;

  /// The lowest temperature to compute. A mast needs only the walls from 0 up, where those of a
  /// number are straight.
  enum class From : std::uint8_t { zero, minus_one };

  explicit Thermographs(Engine& engine, From from = From::zero) : engine_(engine), from_(from) {}

  [[nodiscard]] std::uint64_t bytes() const { return memory_.held(); }
  [[nodiscard]] Mast mast(GameId game);
  [[nodiscard]] const Wall& wall(GameId game, Side side) { return of(game).walls[index_of(side)]; }

 private:
  struct Graph {
    std::array<Wall, 2> walls;
    Mast mast;
  };

  const Graph& of(GameId game);
  GameId short_likeness(GameId game);
  void admit(Wall& scaffold, Wall reply);
  void raise_mast(Graph& graph);

  Engine& engine_;
  Lease memory_;
  From from_;
  std::unordered_map<GameId, Graph> known_;
};

[[nodiscard]] inline Mast mast_of(Engine& engine, GameId game) {
  return Thermographs(engine).mast(game);
}

}  // namespace cgtseq
