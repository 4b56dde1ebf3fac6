// A graph on which Node-Kayles, Snort or Col is being played.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cgtseq/rulesets/graphs/graph.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

enum class GraphGame : std::uint8_t { node_kayles, snort, col };

/// Starts the text of a position in a Journal, as in "col(grid(3,4),". A graph with a long name is
/// known by @ and the hash of that name.
void append_heading(GraphGame game, const SimpleGraph& graph, std::string& text);

class GraphPosition final : public Playable {
 public:
  /// No move has been made.
  GraphPosition(GraphGame game, std::shared_ptr<const SimpleGraph> graph);

  /// The letter that marks a vertex which this player has taken.
  [[nodiscard]] char letter_of(Side side) const;
  /// A neighbour whose mark forbids this player to take the vertex, if there is one.
  [[nodiscard]] std::optional<unsigned> obstacle(unsigned vertex, Side side) const;
  /// The vertex must be free, and have no obstacle.
  void take(unsigned vertex, Side side) { marks_[vertex] = letter_of(side); }
  /// Lets only this player take a free vertex.
  void tint(unsigned vertex, Side side) { marks_[vertex] = tint_of(side); }
  [[nodiscard]] static char tint_of(Side side) { return side == Side::left ? 'l' : 'r'; }

  [[nodiscard]] std::string key() const override;
  [[nodiscard]] std::uint64_t steps() const override;
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override;

  [[nodiscard]] std::optional<detail::Start> start(Searches& searches) const override;
  [[nodiscard]] std::optional<detail::Start> faithful_start(Searches& searches) const override;
  [[nodiscard]] bool is_impartial(Searches& /*searches*/) const override {
    return has_same_moves();
  }
  [[nodiscard]] bool is_plainly_won(Side player, Side starter) const override;
  [[nodiscard]] Picture picture() const override;

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override;
  [[nodiscard]] bool is_plainly_zero() const {
    return is_plainly_won(Side::left, Side::right) && is_plainly_won(Side::right, Side::left);
  }
  /// Node-Kayles is partizan while a tinted vertex is in play.
  [[nodiscard]] bool has_same_moves() const {
    return game_ == GraphGame::node_kayles && open_to(Side::left) == open_to(Side::right);
  }
  /// Whether this player may take each vertex.
  [[nodiscard]] std::vector<bool> open_to(Side side) const;
  template <std::size_t words>
  [[nodiscard]] detail::Start start_with(Searches& searches) const;
  [[nodiscard]] detail::Start start_on_three_rows(Searches& searches) const;

  GraphGame game_;
  std::shared_ptr<const SimpleGraph> graph_;
  std::string marks_;
};

}  // namespace cgtseq
