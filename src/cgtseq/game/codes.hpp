// Converts codes to values, and values to codes.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/tree/tree.hpp"

namespace cgtseq {

class Codes {
 public:
  explicit Codes(Engine& engine) : engine_(engine) {}

  /// The value of tree n.
  [[nodiscard]] GameId value_of(const Integer& n);
  /// The code of the canonical form. Throws LimitError if its tree is too tall or too wide.
  [[nodiscard]] Integer code_of(GameId game);

 private:
  GameId value_of_option(const Integer& n);
  GameId value_of_word(std::uint64_t n);
  std::uint32_t learn_member(std::uint64_t game);
  const Integer& build_code(GameId game);

  Engine& engine_;
  // A pair of sets is one word. Its bit 2i means that early_values_[i] is a Left option, and its
  // bit 2i+1 that it is a Right option.
  std::vector<GameId> early_values_;
  std::array<std::uint32_t, 32> member_of_game_{};  // its bit as a Left option; 0 until it is known
  std::unordered_map<std::uint32_t, GameId> values_of_sets_;
  std::unordered_map<Integer, GameId> large_values_;
  std::unordered_map<GameId, Integer> codes_;
  std::size_t options_built_ = 0;
};

}  // namespace cgtseq
