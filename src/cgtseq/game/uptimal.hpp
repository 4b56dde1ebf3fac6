// An uptimal is a number, plus multiples of up, up^2, up^3 and so on, plus a nimber.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>

#include "cgtseq/game/digits.hpp"
#include "cgtseq/game/engine.hpp"

namespace cgtseq {

struct Uptimal {
  GameId number = Engine::zero;
  Digits digits;
  std::uint64_t nimber = 0;

  /// Adds `times` copies of up^power.
  [[nodiscard]] Uptimal plus_power(std::size_t power, std::int64_t times) const;
  /// Adds `times` copies of up + up^2 + ... + up^power.
  [[nodiscard]] Uptimal plus_powers_to(std::size_t power, std::int64_t times) const;
  [[nodiscard]] Uptimal with_nimber(std::uint64_t size) const { return {number, digits, size}; }

  friend auto operator<=>(const Uptimal&, const Uptimal&) = default;
};

/// Converts between uptimals and canonical forms, remembering what it has seen.
class Uptimals {
 public:
  explicit Uptimals(Engine& engine) : engine_(engine) {}

  [[nodiscard]] GameId value_of(const Uptimal& uptimal);
  /// Returns null if the game is not an uptimal.
  [[nodiscard]] const Uptimal* expansion_of(GameId game);

 private:
  std::optional<Uptimal> recognize(GameId game);
  bool fits(const Uptimal& guess, GameId game);

  Engine& engine_;
  Lease memory_;
  std::map<Uptimal, GameId> values_;
  std::unordered_map<GameId, std::optional<Uptimal>> expansions_;
};

}  // namespace cgtseq
