// Games whose options are spelt out: braces, calls of definitions, and codes. A code and an ordinal
// sum depend on that form, and not only on the value.
#pragma once

#include "cgtseq/sums/summands.hpp"

namespace cgtseq {

class Atlas;

class SpeltGame : public Playable {
 public:
  /// Goes through the options as they are spelt.
  virtual void for_each_spelt_option(Side side, Searches& searches, const Visit& visit) const = 0;

  /// Rules that can list their options in an Atlas more quickly than as summands do so here.
  [[nodiscard]] virtual std::optional<std::uint32_t> node_in(Atlas& /*atlas*/) const {
    return std::nullopt;
  }

  /// In braces with no name, each short option that calls no definition is shown and played as its
  /// value. That is not so under misere play.
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string to_string(Searches& searches) const override;
  [[nodiscard]] bool has_name() const override { return false; }
  [[nodiscard]] bool is_impartial(Searches& searches) const override;

  [[nodiscard]] std::vector<GameId> values_of_options(Side side, Searches& searches) const;
};

/// Returns null unless the sum is one spelt game, or its negative.
[[nodiscard]] const SpeltGame* spelt_game_in(const Summands& summands);
[[nodiscard]] bool calls_definition(const Summand& summand);

/// The tree that has this code.
[[nodiscard]] Summand coded_game(Integer code);

/// The code of the tree. Anything but a spelt game stands for the canonical form of its value.
[[nodiscard]] Integer code_of(const Summands& summands, Searches& searches);

/// A spelt base keeps its options, and any other is taken in its canonical form.
[[nodiscard]] Summand ordinal_sum(Summands base, Summands branch, Searches& searches);

}  // namespace cgtseq
