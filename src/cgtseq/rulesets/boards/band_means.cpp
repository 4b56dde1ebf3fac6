#include "cgtseq/rulesets/boards/band_means.hpp"

#include <array>
#include <bit>

namespace cgtseq {
namespace {

using Band = BandMeans::Band;

constexpr unsigned row_bits = BandMeans::row_bits;
constexpr Band first_row = bit(row_bits) - 1;
constexpr Band first_column = 0x0001'0001'0001'0001;
// There are 2.4 times as many pieces of two rows with each further column.
constexpr unsigned longest_strip = 11;

Band first_rows(Band band, std::uint64_t count) { return band % bit(count * row_bits); }

// The first squares of Right's dominoes.
Band flat_moves(Band band) { return band & ((band & ~first_column) >> 1); }

// Calls visit(piece) for each connected piece that has a move. In an addition, a carry runs along a
// row to the end of its run.
template <class Visit>
void for_each_piece(Band band, Visit&& visit) {
  const Band flat = flat_moves(band);
  for (Band rest = band & (flat | (flat << 1) | (band << row_bits) | (band >> row_bits));
       rest != 0;) {
    Band piece = rest & -rest;
    for (Band before = 0; piece != before && piece != rest;) {
      before = piece;
      for (int round = 0; round < 2; ++round) {
        piece |= (((piece << row_bits) | (piece >> row_bits)) & band) | ((piece >> 1) & flat);
        piece |= ((piece & flat) + flat) ^ flat;
      }
    }
    rest ^= piece;
    visit(piece);
  }
}

Band columns_of(Band band) {
  band |= band >> (2 * row_bits);
  return (band | (band >> row_bits)) & first_row;
}

Band in_corner(Band piece) {
  return piece >> ((lowest_bit(piece) / row_bits * row_bits) + lowest_bit(columns_of(piece)));
}

// The piece must lie in the corner.
Band least_image(Band piece) {
  const unsigned below = (64 - width_in_bits(piece)) / row_bits * row_bits;
  const auto upside_down = [below](Band band) {
    constexpr Band even_rows = first_row * 0x1'0000'0001;
    return std::rotl(((band & even_rows) << row_bits) | ((band >> row_bits) & even_rows), 32) >>
           below;
  };
  const Band turned = reversed(piece) >> (below + row_bits - width_in_bits(columns_of(piece)));
  return std::min(std::min(piece, upside_down(piece)), std::min(turned, upside_down(turned)));
}

}  // namespace

double BandMeans::least_stop(std::span<const std::uint16_t> rows, double temperature) {
  if (++cuttings_ % 1024 == 0) {
    adapt();
  }
  // Entry i holds the four rows above line i, upside down, and the best cuttings of all the rows
  // above it.
  std::array<Band, row_bits + 1> bands;
  std::array<Walls, row_bits + 1> best;
  bands[0] = 0;
  for (std::size_t i = 1; i <= rows.size(); ++i) {
    bands[i] = (bands[i - 1] << row_bits) | rows[i - 1];
    __builtin_prefetch(&recent(bands[i]));
    __builtin_prefetch(&recent(first_rows(bands[i], 3)));
  }
  // A band is never worse than the same rows with a cut. So the first rows need none.
  for (std::size_t i = 1; i <= rows.size(); ++i) {
    if (i <= most_rows) {
      best[i] = of_band(bands[i]);
      continue;
    }
    best[i] = best[i - most_rows].plus(of_band(bands[i]));
    for (std::size_t count = 1; count < most_rows; ++count) {
      best[i].raise_to(best[i - count].plus(of_band(first_rows(bands[i], count))));
    }
  }
  // The wall of the other game is never further from its mean than it is from freezing.
  const Walls& whole = best[rows.size()];
  const auto heat = static_cast<std::int16_t>((std::min(temperature, 32.0) * unit) + 1);
  const Wall stops = whole.left - higher(heat - temperatures, Wall{});
  std::int16_t stop = whole.top();
  for (std::size_t t = 0; t < wall_points && temperature < 32; ++t) {
    stop = std::max(stop, stops[t]);
  }
  return static_cast<double>(stop) / unit;
}

BandMeans::RecentBand& BandMeans::recent(Band band) const {
  return bands_[((band * 0x9e3779b97f4a7c15U) >> 40) & (bands_.size() - 1)];
}

inline BandMeans::Walls BandMeans::of_band(Band band) {
  RecentBand& slot = recent(band);
  if (slot.band != band) {
    const Walls walls = find_walls(band);
    slot = {band, walls};
  }
  return slot.walls;
}

// This work is bounded by that of the search, so it is not counted.
BandMeans::Walls BandMeans::find_walls(Band band) {
  Walls total{};
  for_each_piece(band, [&](Band piece) { total = total.plus(of_piece(in_corner(piece))); });
  static_cast<void>(engine_.meter().take_steps());
  return total;
}

// There are far fewer pieces of three rows than of four, and a board of odd height needs them. So
// in a long search their limit rises faster, until it takes in a whole band of 3 x 9.
int BandMeans::most_squares(unsigned rows) const {
  return rows == 3 ? std::min(most_squares_ + (2 * std::max(most_squares_ - 14, 0)), 27)
                   : most_squares_;
}

BandMeans::Walls BandMeans::of_piece(Band piece) {
  const unsigned rows = (width_in_bits(piece) + row_bits - 1) / row_bits;
  if (rows <= 2 ? rows == 1 || width_in_bits(columns_of(piece)) <= longest_strip
                : count_bits(piece) <= most_squares(rows)) {
    const Band least = least_image(piece);
    if (rows <= 2 || has_room_ || place_of(least).band == least) {
      return of_value(value_of_piece(least));
    }
  }
  const auto cut_below = [&](unsigned row) {
    return of_band(first_rows(piece, row)).plus(of_band(piece >> (row * row_bits)));
  };
  Walls best = cut_below(1);
  for (unsigned row = 2; row < rows; ++row) {
    best.raise_to(cut_below(row));
  }
  return best;
}

// A wall follows the best option, less the tax, until it meets the mast.
BandMeans::Walls BandMeans::of_value(GameId game) {
  if (game < walls_.size() && walls_[game]) {
    return *walls_[game];
  }
  const Wall mast =
      Wall{} + static_cast<std::int16_t>(thermographs_.mast(game).mean.scaled(unit_bits).get_si());
  Walls walls{mast, mast};
  if (!engine_.is_simple(game)) {
    for (const GameId option : engine_.options(game, Side::left)) {
      walls.left = higher(walls.left, of_value(option).right - temperatures);
    }
    for (const GameId option : engine_.options(game, Side::right)) {
      walls.right = -higher(-walls.right, -(of_value(option).left + temperatures));
    }
  }
  walls_.resize(std::max<std::size_t>(walls_.size(), game + 1));
  return *(walls_[game] = walls);
}

BandMeans::Piece& BandMeans::place_of(Band least) const {
  const std::size_t mask = pieces_.size() - 1;
  std::size_t at = mix(0, least) & mask;
  while (pieces_[at].band != least && pieces_[at].band != 0) {
    at = (at + 1) & mask;
  }
  return pieces_[at];
}

GameId BandMeans::value_of_piece(Band least) {
  if (const Piece known = place_of(least); known.band == least) {
    return known.value;
  }
  std::array<GameId, 128> options;
  std::size_t count = 0;
  for_each_bit(least & (least >> row_bits), 0, [&](std::uint64_t square) {
    options[count++] = value(least ^ bit(square) ^ bit(square + row_bits));
  });
  const std::size_t left_count = count;
  for_each_bit(flat_moves(least), 0, [&](std::uint64_t square) {
    options[count++] = value(least ^ (Band{3} << square));
  });
  const GameList all(options.data(), count);
  const GameId game = engine_.make(all.first(left_count), all.subspan(left_count));
  if (2 * piece_count_ >= pieces_.size()) {
    memory_.hold(pieces_.bytes());
    for (const Piece& piece : std::exchange(pieces_, SlotArray<Piece>(2 * pieces_.size()))) {
      if (piece.band != 0) {
        place_of(piece.band) = piece;
      }
    }
  }
  ++piece_count_;
  place_of(least) = {least, game};
  return game;
}

GameId BandMeans::value(Band band) {
  Piece& slot = options_[((band * 0x9e3779b97f4a7c15U) >> 40) % options_.size()];
  if (slot.band != band || band == 0) {
    GameId total = Engine::zero;
    for_each_piece(band, [&](Band piece) {
      const GameId own = value_of_piece(least_image(in_corner(piece)));
      total = total == Engine::zero ? own : engine_.sum(total, own);
    });
    slot = {band, total};
  }
  return slot.value;
}

// Larger pieces give better bounds, but there are three times as many with every two more squares.
// So the limit rises with the length of the search, while the pieces take a small share of its
// time.
void BandMeans::adapt() {
  constexpr std::uint64_t cuttings_per_piece = 10;
  constexpr int largest_piece = 22;
  constexpr std::uint64_t most_recent_bands = 1 << 17;
  const std::uint64_t held = memory_.held() + engine_.bytes() + thermographs_.bytes();
  has_room_ = held < Budget::bytes_left();
  const bool rises = has_room_ && most_squares_ < largest_piece &&
                     piece_count_ * cuttings_per_piece < cuttings_ &&
                     cuttings_ >= 3 * risen_at_ / 2;
  const bool grows = has_room_ && bands_.size() < std::min(4 * cuttings_, most_recent_bands);
  if (rises) {
    ++most_squares_;
    risen_at_ = cuttings_;
  }
  if (rises || grows) {
    memory_.hold(grows ? bands_.bytes() : 0);
    bands_ = SlotArray<RecentBand>(bands_.size() * (grows ? 2 : 1));
  }
}

}  // namespace cgtseq
