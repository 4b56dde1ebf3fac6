// Lower bounds on Domineering positions of up to four rows. A band falls into pieces. A piece that
// is small enough is valued, and a larger one is cut between two of its rows, as strip_means.hpp
// explains.
//
// What is kept of a band is the two walls of its thermograph, at a few temperatures. Cooling is
// linear, and in a sum Left can always answer where Right has played. So the right wall of a sum is
// at least the sum of the right walls. For its left wall, any one part may give its left wall
// instead. Left wins by going first if the left wall is positive at any temperature.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/runtime/leased_list.hpp"
#include "cgtseq/runtime/slot_array.hpp"

namespace cgtseq {

class BandMeans {
 public:
  /// Bit 16r + c is set if the square in row r and column c is empty.
  using Band = std::uint64_t;
  static constexpr unsigned row_bits = 16;
  static constexpr unsigned most_rows = 4;
  /// Bounds are rounded down to multiples of 1 / unit.
  static constexpr unsigned unit_bits = 8;
  static constexpr std::int32_t unit = 1 << unit_bits;

  /// The mean of two rows. They have a cache of their own, since they are asked for far more often.
  std::int32_t of_strip(std::uint16_t upper, std::uint16_t lower) {
    const std::uint32_t strip = (std::uint32_t{upper} << row_bits) | lower;
    RecentStrip& slot = strips_[(strip * 0x9e3779b1U) >> 16];
    if (slot.strip != strip) [[unlikely]] {
      slot = {strip, find_walls(strip).top()};
    }
    return slot.mean;
  }

  /// A lower bound on Left's stop in these rows plus any game of mean 0 and at most this
  /// temperature, which may be infinite.
  double least_stop(std::span<const std::uint16_t> rows, double temperature);

 private:
  struct RecentStrip {
    std::uint32_t strip = 0;
    std::int32_t mean = 0;
  };
  using Wall [[gnu::vector_size(16)]] = std::int16_t;
  static constexpr std::size_t wall_points = 8;
  /// The last is above every temperature that a piece has.
  static constexpr Wall temperatures{0, 64, 128, 192, 256, 320, 384, 16 * unit};
  static Wall higher(Wall a, Wall b) { return a > b ? a : b; }

  struct Walls {
    Wall left;
    Wall right;

    [[nodiscard]] Walls plus(const Walls& other) const {
      return {higher(left + other.right, right + other.left), right + other.right};
    }
    void raise_to(const Walls& other) {
      *this = {higher(left, other.left), higher(right, other.right)};
    }
    /// This is a lower bound on the mean.
    [[nodiscard]] std::int16_t top() const { return right[wall_points - 1]; }
  };
  struct RecentBand {
    Band band = 0;
    Walls walls{};
  };
  struct Piece {
    Band band = 0;
    GameId value = no_game;
  };

  [[nodiscard]] RecentBand& recent(Band band) const;
  Walls of_band(Band band);
  Walls find_walls(Band band);
  [[nodiscard]] int most_squares(unsigned rows) const;
  Walls of_piece(Band piece);
  Walls of_value(GameId game);
  [[nodiscard]] Piece& place_of(Band least) const;
  GameId value_of_piece(Band least);
  GameId value(Band band);
  void adapt();

  Lease memory_;
  std::vector<RecentStrip> strips_ = std::vector<RecentStrip>(std::size_t{1} << 16);
  SlotArray<RecentBand> bands_{256};
  /// Each piece that has been valued, under its least image.
  SlotArray<Piece> pieces_{256};
  std::size_t piece_count_ = 0;
  /// The values of recent options of pieces.
  std::vector<Piece> options_ = std::vector<Piece>(std::size_t{1} << 14);

  std::uint64_t cuttings_ = 0;
  std::uint64_t risen_at_ = 0;
  /// The most squares of a piece of four rows that is valued.
  int most_squares_ = 10;
  bool has_room_ = true;

  Engine engine_;
  Thermographs thermographs_{engine_};
  LeasedList<std::optional<Walls>> walls_;  // by the id of a value
};

}  // namespace cgtseq
