// A sum as it lies on a table: a picture of each part, and the clicks that make each move.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cgtseq/draw.hpp"
#include "cgtseq/rulesets/sketch.hpp"
#include "cgtseq/sums.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// One way to make a move on a picture. It counts the spots of a sketch, or the edges of a
/// Hackenbush position, from 0.
struct Gesture {
  /// The move's place among GameSum::options.
  std::size_t option = 0;
  /// The part in which it is made, and the number of parts that it leaves there.
  std::size_t part = 0;
  std::size_t parts_left = 0;
  /// The spots that the move changes, and those that are clicked. Both lists are empty if the
  /// picture does not show the move.
  std::vector<std::size_t> changed = {};
  std::vector<std::size_t> clicks = {};
  /// Whether the clicks must come in this order. One spot may then be clicked twice.
  bool is_ordered = false;
};

class Tabletop {
 public:
  /// One of the games that are added. It has no picture if it is too large, or is only a value.
  struct Part {
    /// The part as text, without the sign before it.
    std::string text;
    bool is_negated = false;
    /// The rules in words. They are empty for a value, and for a user's definition.
    std::string rules = {};
    std::optional<Sketch> sketch = std::nullopt;
    /// A Hackenbush position has these in place of a sketch.
    std::vector<DrawnEdge> edges = {};
    /// Where the sum's text calls the part's ruleset, in bytes, so that an editor can replace that
    /// call. The range is empty if the part is written in any other way.
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  explicit Tabletop(GameSum sum);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

  struct Moves {
    /// The player's options, as GameSum::options lists them.
    std::vector<GameSum> options;
    /// Every way to make one of them by clicking. Several ways may make the same move, as in two
    /// equal heaps, and several moves may take the same clicks.
    std::vector<Gesture> gestures;
  };
  [[nodiscard]] Moves moves(Side side) const;
  /// The gesture that leads to an option of this sum. Its member `option` is not set. Throws
  /// InputError for any other game.
  [[nodiscard]] Gesture gesture_to(const GameSum& option) const;

 private:
  GameSum sum_;
  std::vector<Part> parts_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
