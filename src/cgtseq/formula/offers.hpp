#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// The options of one position, as the parts that are added in each.
struct Offers {
  /// A part is a word with these flags. Above them is the key of a short position, or the place of
  /// any other game among `others`.
  static constexpr std::uint64_t is_last = 1;
  static constexpr std::uint64_t is_negated = 2;
  static constexpr std::uint64_t is_other = 4;
  static constexpr unsigned flag_bits = 3;

  std::vector<std::uint64_t> parts;
  /// None of these is a sum, or has a sign.
  std::vector<Value> others;
  std::vector<std::uint64_t> hashes;  // of those
  Sharing sharing = Sharing::apart;
  std::size_t left_count = 0;

  /// The part, without its sign.
  [[nodiscard]] Value game_in(std::uint64_t part) const {
    return (part & is_other) != 0 ? others[part >> flag_bits]
                                  : Value::of_word(Value::Kind::short_position, part >> flag_bits);
  }

  /// The parts of this player's options, which turn_of() must still be applied to.
  [[nodiscard]] std::span<const std::uint64_t> parts_of(Side side) const {
    const bool has_own = side == Side::right && sharing == Sharing::apart;
    return has_own ? std::span(parts).subspan(left_count) : std::span(parts).first(left_count);
  }
  /// The flags to flip in each of those.
  [[nodiscard]] std::uint64_t turn_of(Side side) const {
    return side == Side::right && sharing == Sharing::mirrored ? is_negated : 0;
  }

  /// Calls visit(part) for each part of this player's options.
  template <class Visit>
  void for_each(Side side, Visit&& visit) const {
    for (const std::uint64_t part : parts_of(side)) {
      visit(part ^ turn_of(side));
    }
  }
};

}  // namespace cgtseq
