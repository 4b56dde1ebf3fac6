// The definitions in braces of one formula, as one ruleset for both searches.
#pragma once

#include "cgtseq/formula/exact.hpp"
#include "cgtseq/search/values/valuation.hpp"
#include "cgtseq/search/winners/rulebook.hpp"

namespace cgtseq {

/// The position of a Start is a Value. If the ruleset is impartial, so must be all that it reaches.
class DefinedRules final : public detail::Rulebook, private Valuation {
 public:
  DefinedRules(const Formula& whole, Searches& tables, bool is_impartial);

  [[nodiscard]] std::unique_ptr<detail::Expander> expander(detail::PartStack& stack) override;
  [[nodiscard]] Game value(const void* position) override;

  /// The use of a machine on the caller's thread. Rules that ask about a position need another one
  /// while the first is at work.
  class Loan {
   public:
    explicit Loan(DefinedRules& rules);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { --rules_.machines_lent_; }

    /// The work counts on the meter of the searches.
    [[nodiscard]] const Offers& options_of(const Value& position, std::optional<Side> side);

   private:
    DefinedRules& rules_;
    Exact& machine_;
  };

  [[nodiscard]] std::unique_ptr<Exact> new_machine() const;
  /// The value of a game that is no position of these rules.
  [[nodiscard]] GameId value_of_other(const Value& game) const;

  const Formula& formula;
  Searches& searches;

 private:
  /// Positions are numbered a tile at a time. Short ones share a tile if their keys differ only in
  /// the last bits, so that neighbours lie together.
  static constexpr unsigned tile_bits = 4;
  static constexpr std::uint64_t tile_size = 1 << tile_bits;
  static constexpr std::uint64_t tile_of_others = std::uint64_t{1} << 63;

  struct TileSlot {
    std::uint64_t key = no_key;
    std::uint32_t first_number = 0;
  };

  /// Four neighbouring tiles share a line of the processor's cache.
  static std::size_t hash_of_tile(std::uint64_t key) { return (mix(0, key / 4) * 4) + (key % 4); }

  void expand(std::uint32_t number) override;
  std::string describe(std::uint32_t number) override;
  bool is_astray(std::uint32_t number) override;

  void add_options(const Offers& offers, Side side);
  void add_other(const Value& game, std::uint64_t hash, bool negated, bool ends_option);
  std::uint32_t number_of_short(std::uint64_t key);
  std::uint32_t first_number_of(std::uint64_t tile);
  std::uint32_t number_of_other(const Value& position, std::uint64_t hash);
  std::uint32_t add_short_tile(std::uint64_t key);
  std::uint32_t add_tile(std::uint64_t key);
  [[nodiscard]] Value position_of(std::uint32_t number) const;

  Meter& meter_;
  std::vector<std::unique_ptr<Exact>> machines_;
  std::size_t machines_lent_ = 0;

  /// For a tile of short positions, their key without its last bits. For any other tile, the place
  /// of its first position in `others_`.
  std::vector<std::uint64_t> tiles_;
  SlotArray<TileSlot> tile_slots_{16};
  std::array<TileSlot, 1024> recent_tiles_;
  std::size_t short_tiles_ = 0;
  std::vector<Value> others_;
  /// The first number of each tile of those.
  std::vector<std::uint32_t> other_tiles_;
  IdTable other_index_;
};

/// The size of a value that must be a nimber, since its rules are impartial.
[[nodiscard]] std::uint64_t nim_value_in(const Value& game, const DefinedRules& rules);

[[nodiscard]] std::unique_ptr<detail::Expander> expander_of(const DefinedRules& rules,
                                                            detail::PartStack& stack);

}  // namespace cgtseq
