#include "cgtseq/rulesets/hackenbush/bush.hpp"

#include <algorithm>
#include "cgtseq/rulesets/hackenbush/winners.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string Bush::key() const { return formatted("hackenbush({})", edges_.to_string()); }

Game Bush::find_value(Searches& searches) const { return value_of(searches.games(), edges_); }

void Bush::for_each_option(Side side, Searches& /*searches*/, const Visit& visit) const {
  for (const Position::Edge& edge : edges_.edges()) {
    if (can_cut(side, edge.colour)) {
      const Position rest = edges_.cut(edge.number);
      visit(rest.empty() ? Summands() : Summands{{std::make_shared<const Bush>(rest)}});
    }
  }
}

std::string Bush::name_of(const Choice& move, Searches& /*searches*/) const {
  std::vector<Position::Edge> edges = edges_.edges();
  std::erase_if(edges,
                [&](const Position::Edge& edge) { return !can_cut(move.side, edge.colour); });
  return formatted("cut the edge ({})", excerpt(edges_.describe(edges.at(move.ordinal).number)));
}

bool Bush::is_impartial(Searches& /*searches*/) const {
  return std::ranges::all_of(
      edges_.edges(), [](const Position::Edge& edge) { return edge.colour == Colour::green; });
}

// The positions are set side by side as one. A negative has blue and red exchanged.
Outcome Bush::outcome_of_all(const Summands& bushes, GameId beside, Engine& engine) {
  const auto edges_of = [&](std::size_t i) {
    return static_cast<const Bush&>(*bushes[i].game).edges_;
  };
  if (bushes.size() == 1 && !bushes[0].negated) {
    return outcome_beside(engine, edges_of(0), beside);
  }
  Position all;
  for (std::size_t i = 0; i < bushes.size(); ++i) {
    const auto renamed = [i](const std::string& vertex) {
      return vertex == "0" ? vertex : formatted("{}:{}:", i, vertex);
    };
    for (const auto& [number, from, to, colour] : edges_of(i).edges()) {
      const Colour other = colour == Colour::blue ? Colour::red : Colour::blue;
      all.add(renamed(from), renamed(to),
              bushes[i].negated && colour != Colour::green ? other : colour);
    }
  }
  return outcome_beside(engine, all, beside);
}

}  // namespace cgtseq
