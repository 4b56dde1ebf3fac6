// Chomp. A move takes a square of a bar of chocolate, with all the squares below it and to its
// right. The top left square is poisoned, and may not be taken.
#pragma once

#include <cstdint>
#include <vector>

#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

class ChompBar final : public Playable {
 public:
  static constexpr std::uint64_t longest_side = 10'000;

  /// Takes the lengths of the rows, from the top. They must be positive, and must not rise.
  explicit ChompBar(std::vector<std::uint16_t> rows) : rows_(std::move(rows)) {}

  [[nodiscard]] std::string key() const override;
  [[nodiscard]] std::uint64_t steps() const override { return 2 * rows_.size(); }
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override;

  [[nodiscard]] std::optional<detail::Start> start(Searches& searches) const override;
  [[nodiscard]] std::optional<detail::Start> faithful_start(Searches& searches) const override {
    return start(searches);
  }
  [[nodiscard]] bool is_plainly_won(Side player, Side starter) const override;
  [[nodiscard]] Picture picture() const override;

 private:
  std::vector<std::uint16_t> rows_;
};

}  // namespace cgtseq
