#pragma once

#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// A Hackenbush position in a sum. It offers Hackenbush's own search for the winner.
class Bush final : public Playable {
 public:
  explicit Bush(Position edges) : edges_(std::move(edges)) {}

  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Picture picture() const override { return edges_; }
  [[nodiscard]] std::uint64_t steps() const override { return 10 * edges_.size(); }
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override;
  [[nodiscard]] bool is_impartial(Searches& searches) const override;

  [[nodiscard]] OwnSearch own_search() const override { return outcome_of_all; }

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override;
  static Outcome outcome_of_all(const Summands& bushes, GameId beside, Engine& engine);

  Position edges_;
};

}  // namespace cgtseq
