// Thermographs by their definition, sampled at each multiple of 1/256 from 0. They are exact for
// games whose corners lie on that grid, as those of short random games do.
#pragma once

#include <algorithm>
#include <optional>

#include "support/plain_games.hpp"

namespace cgtseq::plain {

struct Walls {
  static constexpr long unit = 256;
  static constexpr long samples = 16 * unit;

  std::vector<long> left;  // times the unit, as are the rest
  std::vector<long> right;
  long temperature = 0;  // 0 for a number too
};

/// For a canonical form. Nothing if it is no number.
inline std::optional<long> number_of(const Games& games, Id game) {
  const Form& form = games[game];
  if (form.left.size() > 1 || form.right.size() > 1) {
    return std::nullopt;
  }
  if (form.left.empty() || form.right.empty()) {
    const long step = form.left.empty() ? -Walls::unit : Walls::unit;
    const std::vector<Id>& only = form.left.empty() ? form.right : form.left;
    return only.empty() ? 0 : number_of(games, only[0]).value_or(0) + step;
  }
  const std::optional<long> low = number_of(games, form.left[0]);
  const std::optional<long> high = number_of(games, form.right[0]);
  return low && high && *low < *high ? std::optional((*low + *high) / 2) : std::nullopt;
}

inline Walls walls_of(const Games& games, Id game) {
  if (const std::optional<long> number = number_of(games, game)) {
    return {std::vector(Walls::samples, *number), std::vector(Walls::samples, *number)};
  }
  Walls walls{std::vector(Walls::samples, -(1L << 40)), std::vector(Walls::samples, 1L << 40)};
  for (const Id option : games[game].left) {
    const Walls after = walls_of(games, option);
    for (std::size_t t = 0; t < walls.left.size(); ++t) {
      walls.left[t] = std::max(walls.left[t], after.right[t] - static_cast<long>(t));
    }
  }
  for (const Id option : games[game].right) {
    const Walls after = walls_of(games, option);
    for (std::size_t t = 0; t < walls.right.size(); ++t) {
      walls.right[t] = std::min(walls.right[t], after.left[t] + static_cast<long>(t));
    }
  }
  const auto [left, right] = std::ranges::mismatch(walls.left, walls.right, std::greater<>());
  walls.temperature = left - walls.left.begin();
  std::fill(right, walls.right.end(), *left);
  std::fill(left, walls.left.end(), walls.right.back());
  return walls;
}

}  // namespace cgtseq::plain
