#pragma once

#include "cgtseq/formula/defined_rules.hpp"
#include "cgtseq/sums/atlas.hpp"

namespace cgtseq {

/// Gives an Atlas the positions of definitions. A short position is known by its key, and any other
/// by its place in a list.
class DefinedSource final : public Atlas::Source {
 public:
  DefinedSource(DefinedRules& rules, Atlas& atlas) : rules_(rules), atlas_(atlas) {}

  /// The game has no sign, and is no sum.
  [[nodiscard]] Atlas::Node node_of(const Value& game);
  void add_options(std::uint64_t position,
                   std::array<std::vector<Atlas::Node>, 2>& options) override;

 private:
  static constexpr std::uint64_t is_listed = bit(63);

  [[nodiscard]] bool is_impartial(const Value& position) const {
    return rules_.formula.definitions[definition_of(position)].is_impartial;
  }

  DefinedRules& rules_;
  Atlas& atlas_;
  Lease memory_;
  LeasedList<Value> listed_;
  IdTable index_;
  std::vector<Atlas::Node> parts_;
};

}  // namespace cgtseq
