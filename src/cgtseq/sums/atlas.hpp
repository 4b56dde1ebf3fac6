// The positions that play can reach, as a graph that grows as it is explored. Each position has the
// moves of its rules, and nothing is replaced by a value. So it serves any convention, and any
// position is in it with no code of its own.
#pragma once

#include <unordered_map>

#include "cgtseq/runtime/leased_list.hpp"
#include "cgtseq/sums/summands.hpp"

namespace cgtseq {

class Atlas {
 public:
  /// Four times the number of a position. Its bit 1 is set if the rules say that it is impartial.
  /// Otherwise bit 0 is set for its negative.
  using Node = std::uint32_t;
  /// The sum of no games.
  static constexpr Node nothing = 2;

  /// Lists the options of positions that it knows by words.
  class Source {
   public:
    virtual ~Source() = default;
    /// Adds the options of Left, and those of Right unless the position is impartial.
    virtual void add_options(std::uint64_t position, std::array<std::vector<Node>, 2>& options) = 0;
  };

  /// There is one for each convention, since misere play refuses some games.
  [[nodiscard]] static Atlas& of(Searches& searches, Convention convention);
  Atlas(Searches& tables, Convention convention);

  [[nodiscard]] Node node_of(const Summands& summands);
  [[nodiscard]] Node node_at(Source& source, std::uint64_t position, bool is_impartial);
  /// Sorts and flattens the parts.
  [[nodiscard]] Node sum(std::vector<Node>& parts);
  [[nodiscard]] static Node negated_if(bool negates, Node node) {
    return negates && (node & 2) == 0 ? node ^ 1 : node;
  }

  template <class Visit>
  void for_each_option(Node node, Side side, Visit&& visit) {
    const bool is_negated = node % 2 != 0;
    for (const Node option : options_of(node, is_negated ? opposite(side) : side)) {
      visit(negated_if(is_negated, option));
    }
  }
  /// Visits the games that are added in a sum, or else the node itself.
  template <class Visit>
  void for_each_part(Node node, Visit&& visit) const {
    for (const Node part :
         is_sum(node) ? sums_[entries_[node / 4].position] : std::span(&node, 1)) {
      visit(is_sum(node) ? negated_if(node % 2 != 0, part) : part);
    }
  }
  [[nodiscard]] bool is_sum(Node node) const { return entries_[node / 4].source == of_sums; }
  /// Returns null if it is a sum, or has a Source.
  [[nodiscard]] const Playable* playable(Node node) const;
  /// The number of Left's options, if they have been listed.
  [[nodiscard]] std::optional<std::uint32_t> known_option_count(Node node) const;

  /// Whether the players have the same options throughout. If there are very many positions, only
  /// the rules can show that.
  [[nodiscard]] bool is_impartial(Node node);
  /// Whether a position can come back. It goes through all of them.
  [[nodiscard]] bool has_cycle(Node node);

  Searches& searches;
  Meter& meter;

 private:
  // The sources that follow these two are in `sources_`.
  static constexpr std::uint16_t of_sums = 0;
  static constexpr std::uint16_t of_playables = 1;

  struct Entry {
    std::uint64_t position = 0;
    const Node* options = nullptr;
    std::array<std::uint32_t, 2> counts = {};
    std::uint16_t source = 0;
    bool is_expanded = false;
    /// Each of these is set only once it is known.
    bool has_same_moves = false;
    bool must_end = false;
  };

  Node unsigned_node_of(const Summand& summand);
  Node add(std::uint16_t source, std::uint64_t position, bool is_impartial);
  void index(std::uint64_t hash, Node node);
  std::span<const Node> options_of(Node node, Side side) {
    if (!entries_[node / 4].is_expanded) {
      expand(node & ~Node{1});
    }
    const Entry& entry = entries_[node / 4];
    const bool is_second = side == Side::right && (node & 2) == 0;
    return {entry.options + (is_second ? entry.counts[0] : 0), entry.counts[is_second ? 1 : 0]};
  }
  void expand(Node node);
  void add_options_of_sum(Node node, Side side, std::vector<Node>& options);

  Convention convention_;
  Lease memory_;
  Lease index_memory_;
  LeasedList<Entry> entries_;
  Arena<Node> lists_;
  IdTable index_;
  LeasedList<std::span<const Node>> sums_;
  LeasedList<Playable::Pointer> playables_;
  std::unordered_map<std::string, Node> by_key_;
  std::vector<Source*> sources_;
  bool is_in_rules_ = false;
};

}  // namespace cgtseq
