// What every list of summands has: a value, a text and moves.
#pragma once

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// A value as a position. It has the options of its canonical form.
class PlainValue : public Playable {
 public:
  explicit PlainValue(Game game, std::optional<Derivation> from = std::nullopt)
      : game_(game), derivation_(std::move(from)) {}

  [[nodiscard]] std::string key() const override;
  [[nodiscard]] std::string to_string(Searches& searches) const override;
  [[nodiscard]] bool has_name() const override { return false; }
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::optional<Integer> nim_heap(Searches& searches) const override;
  [[nodiscard]] Summands lowered_to(const Integer& size, Searches& searches) const override;
  [[nodiscard]] const Derivation* derivation() const override {
    return derivation_ ? &*derivation_ : nullptr;
  }

 private:
  [[nodiscard]] Game find_value(Searches& /*searches*/) const override { return game_; }

  Game game_;
  std::optional<Derivation> derivation_;
};

/// The keys of the summands, with their signs and in their order.
[[nodiscard]] std::string key_of(const Summands& sum);
/// What a derivation adds to the key of a value.
[[nodiscard]] std::string key_of(const Derivation* derivation);
/// The derivation of this many copies of a sum.
[[nodiscard]] Derivation copies_of(const Summands& sum, const mpz_class& count);
/// Puts the games that were added in place of each derived value. Under misere play, it throws
/// InputError for a derived value that is no such sum.
[[nodiscard]] Summands as_written(const Summands& summands, Convention convention);
[[noreturn]] void refuse_in_misere(std::string_view what);

[[nodiscard]] Summand summand_of(GameId value, Searches& searches,
                                 std::optional<Derivation> derivation = std::nullopt);
/// What a move to this value leaves, which is nothing if it is 0.
[[nodiscard]] Summands left_by_move_to(GameId value, Searches& searches);

/// The sum after a move that leaves these parts in the place of one summand.
[[nodiscard]] Summands with_parts(Summands sum, std::size_t place, const Summands& parts);
/// The parts that such a move has left, given the sums before and after it.
[[nodiscard]] std::span<const Summand> parts_left(const Summands& before, const Summands& after,
                                                  std::size_t place);

[[nodiscard]] Summands negated_if(bool negates, Summands summands);
[[nodiscard]] GameId value_of(const Summands& summands, Searches& searches);
/// The sum as text that can be read back.
[[nodiscard]] std::string text_of(const Summands& summands, Searches& searches);

/// Goes through the options of a summand, with regard to its sign.
void for_each_option(const Summand& summand, Side side, Searches& searches,
                     const Playable::Visit& visit);

}  // namespace cgtseq
