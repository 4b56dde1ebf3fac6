// What `play` needs to know of a position, whether it is Hackenbush or a sum of games.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "cgtseq/hackenbush.hpp"
#include "cgtseq/sums.hpp"

namespace cgtseq::cli {

/// One position of a match. Its moves have numbers, which the user types.
class Stage {
 public:
  using Pointer = std::shared_ptr<const Stage>;

  virtual ~Stage() = default;

  [[nodiscard]] virtual std::string greeting(Side player) const = 0;
  [[nodiscard]] virtual std::string picture() const = 0;
  [[nodiscard]] virtual bool has_move(Side side) const = 0;
  /// The lines that say what each number means, if the picture does not.
  [[nodiscard]] virtual std::string list_of_moves(Side /*player*/) const { return ""; }
  [[nodiscard]] virtual std::string prompt(Side player) const = 0;
  /// What a move is called, such as "edge".
  [[nodiscard]] virtual std::string_view noun() const = 0;
  /// Why the player may not make this move, if they may not.
  [[nodiscard]] virtual std::optional<std::string> objection(Side player,
                                                             std::size_t move) const = 0;

  /// The player must have a move.
  [[nodiscard]] virtual Advice advice(Side side) const = 0;
  [[nodiscard]] virtual std::string announcement(Side side, std::size_t move) const = 0;
  [[nodiscard]] virtual Pointer after(Side side, std::size_t move) const = 0;
};

[[nodiscard]] Stage::Pointer stage_of(Position position);
[[nodiscard]] Stage::Pointer stage_of(GameSum sum);

}  // namespace cgtseq::cli
