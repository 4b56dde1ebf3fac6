// Loopy values as positions, and the values of loopy positions.
#pragma once

#include "cgtseq/game/loopy/values.hpp"
#include "cgtseq/sums/atlas.hpp"

namespace cgtseq {

/// A value that is not short. A stopper has the options of its canonical form, and dud has a pass
/// for each player. Any other value has only its two sides.
class LoopyValue final : public Playable {
 public:
  /// The error for the moves of a value that has only its sides.
  struct NoMoves : InputError {
    NoMoves();
  };

  /// The token is any value of the store to which the sides belong.
  LoopyValue(Sides value, Game token, std::optional<Derivation> from)
      : sides(value), token_(token), derivation_(std::move(from)) {}

  [[nodiscard]] std::string key() const override;
  [[nodiscard]] std::string to_string(Searches& searches) const override;
  [[nodiscard]] bool has_name() const override { return false; }
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] const Derivation* derivation() const override {
    return derivation_ ? &*derivation_ : nullptr;
  }
  [[nodiscard]] const void* loopy_rules() const override { return &typeid(LoopyValue); }

  const Sides sides;

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override;

  Game token_;
  std::optional<Derivation> derivation_;
};

/// A value as a position, which is a PlainValue if it is short.
[[nodiscard]] Summand summand_of(Sides value, Searches& searches,
                                 std::optional<Derivation> derivation = std::nullopt);

/// Finds the value of a position from all its followers.
[[nodiscard]] Sides sides_of(Atlas::Node node, Atlas& atlas);

/// Throws InputError with Cause::cycle, because this value is not short.
[[noreturn]] void refuse_as_loopy(std::string_view value);

}  // namespace cgtseq
