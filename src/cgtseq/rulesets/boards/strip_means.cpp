#include "cgtseq/rulesets/boards/strip_means.hpp"

namespace cgtseq {
namespace {

constexpr std::uint32_t both_rows = 0x10001;
// There are 2.4 times as many pieces with each further column.
constexpr unsigned longest_piece = 11;

// Calls visit(piece, length) for each connected piece of a strip, moved to column 0.
template <class Visit>
void for_each_strip_piece(std::uint32_t strip, Visit&& visit) {
  const std::uint32_t upper = strip >> 16;
  const std::uint32_t lower = strip & 0xffff;
  const std::uint64_t joined_to_next = (upper & (upper >> 1)) | (lower & (lower >> 1));
  for (std::uint64_t columns = upper | lower; columns != 0;) {
    const unsigned first = lowest_bit(columns);
    const unsigned length = lowest_bit(~(joined_to_next >> first)) + 1;
    const auto mask = static_cast<std::uint32_t>(bit(length) - 1);
    visit((strip >> first) & (mask * both_rows), length);
    columns &= ~(std::uint64_t{mask} << first);
  }
}

// Right's moves in one row, in which Left has none.
std::int32_t dominoes_in(std::uint32_t row) {
  std::int32_t count = 0;
  for_each_strip_piece(row, [&](std::uint32_t /*run*/, unsigned length) {
    count += static_cast<std::int32_t>(length / 2);
  });
  return count;
}

}  // namespace

// A piece that is too long to value is cut into its two rows.
std::int32_t StripMeans::find_mean(Strip strip) {
  std::int32_t total = 0;
  for_each_strip_piece(strip, [&](Strip connected, unsigned length) {
    total += length <= longest_piece
                 ? piece(connected).mean
                 : -unit * (dominoes_in(connected >> 16) + dominoes_in(connected & 0xffff));
  });
  // This work is bounded by the number of pieces, so it is not counted.
  static_cast<void>(engine_.meter().take_steps());
  return total;
}

const StripMeans::Piece& StripMeans::piece(Strip connected) {
  const unsigned length = width_in_bits(std::uint64_t{(connected | (connected >> 16)) & 0xffff});
  const auto half_turned = static_cast<Strip>(reversed(std::uint64_t{connected}) >> (48 - length));
  const Strip least =
      std::min({connected, std::rotl(connected, 16), half_turned, std::rotl(half_turned, 16)});
  if (const auto found = pieces_.find(least); found != pieces_.end()) {
    return found->second;
  }
  std::vector<GameId> left;
  std::vector<GameId> right;
  for_each_bit(least & (least >> 16), 0,
               [&](std::uint64_t column) { left.push_back(value(least ^ (both_rows << column))); });
  for_each_bit(least & (least >> 1), 0,
               [&](std::uint64_t square) { right.push_back(value(least ^ (Strip{3} << square))); });
  const GameId game = engine_.make(left, right);
  const auto mean =
      static_cast<std::int32_t>(thermographs_.mast(game).mean.scaled(unit_bits).get_si());
  return pieces_.emplace(least, Piece{game, mean}).first->second;
}

GameId StripMeans::value(Strip strip) {
  GameId total = Engine::zero;
  for_each_strip_piece(strip, [&](Strip connected, unsigned /*length*/) {
    total = engine_.sum(total, piece(connected).value);
  });
  return total;
}

}  // namespace cgtseq
