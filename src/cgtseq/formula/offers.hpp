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
  Sharing sharing = Sharing::apart;
  std::size_t left_count = 0;

  /// The part, without its sign.
  [[nodiscard]] Value game_in(std::uint64_t part) const {
    return (part & is_other) != 0 ? others[part >> flag_bits]
                                  : Value::of_word(Value::Kind::short_position, part >> flag_bits);
  }

  /// Calls visit(part) for each part of this player's options.
  template <class Visit>
  void for_each(Side side, Visit&& visit) const {
    const bool is_right = side == Side::right;
    const std::span all(parts);
    const std::uint64_t turn = is_right && sharing == Sharing::mirrored ? is_negated : 0;
    for (const std::uint64_t part :
         is_right&& sharing == Sharing::apart ? all.subspan(left_count) : all.first(left_count)) {
      visit(part ^ turn);
    }
  }
};

}  // namespace cgtseq
