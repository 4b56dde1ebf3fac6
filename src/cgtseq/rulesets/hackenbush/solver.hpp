// Values a position block by block, from the top down to the ground (solver.cpp), and follows a
// winning move back up from the ground (moves.cpp).
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "cgtseq/rulesets/hackenbush/green.hpp"
#include "cgtseq/rulesets/hackenbush/search.hpp"

namespace cgtseq {

class Solver {
 public:
  /// What hangs from the ground by one block.
  struct Part {
    EdgeIndex first_edge = no_edge;
    GameId value = no_game;
  };

  /// Finds the value. Throws BudgetError, with the size of the core, if a search is too long.
  Solver(CoreSearch& search, const Graph& graph, bool wants_parts = false);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] CoreSearch& search() const { return search_; }
  [[nodiscard]] bool is_blue_red_forest() const {
    return blocks_.list.size() == blocks_.edges.size() &&
           std::ranges::none_of(graph_.edges, &Edge::is_green);
  }
  [[nodiscard]] GameId value() const { return value_; }
  /// The parts, in order of their first edges.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  /// An edge whose cut leaves `side` at least the target, if there is one. The target is 0, or a
  /// canonical option of the value. In a blue-red forest the move is the best.
  [[nodiscard]] std::optional<EdgeIndex> move_reaching(Side side, GameId target = Engine::zero);

 private:
  using BlockIndex = std::uint32_t;
  static constexpr BlockIndex no_block = ~BlockIndex{0};

  /// A player's best move in a sum of numbers, which costs them 2^-exponent. In a searched block it
  /// is taken to cost what the canonical option does.
  struct Cheapest {
    BlockIndex block = no_block;
    std::uint32_t exponent = 0;
  };

  /// The sum of what hangs from a vertex. Numbers and nimbers stay outside the engine, so that a
  /// long stalk leaves no trail of values behind.
  struct Hanging {
    Dyadic number;
    std::array<Cheapest, 2> cheapest;
    std::uint64_t nimber = 0;
    GameId other = Engine::zero;
    BlockIndex last_block = no_block;  // of those that make up `nimber` and `other`
  };

  /// The value of a block and all that is above it. A green block has a nimber, and one that needed
  /// the engine has a GameId.
  struct Valued {
    std::uint64_t nimber = 0;
    GameId value = no_game;
    BlockIndex previous = no_block;
  };

  /// Where a move is being sought, and the value that it must reach.
  struct Goal {
    Vertex vertex = ground;
    GameId target = Engine::zero;
    EdgeIndex edge = no_edge;  // once found
  };

  // These are defined in solver.cpp.
  void evaluate(BlockIndex index);
  [[nodiscard]] bool is_green(const Blocks::Block& block) const;
  [[nodiscard]] Vertex top_of(const Blocks::Block& single_edge) const;
  GameId total(Vertex vertex);
  void hang_number(Vertex root, Dyadic number, std::array<Cheapest, 2> moves);
  void raise_number(BlockIndex index, Hanging& top);
  const GreenCore& green_core(const Blocks::Block& block);
  const Core<GameId>& core(const Blocks::Block& block);
  [[noreturn]] static void refuse_core(const Blocks::Block& block, const BudgetError& cause);

  // These are defined in moves.cpp.
  Goal step_at_vertex(Side side, const Goal& goal);
  Goal step_in_block(Side side, BlockIndex index, GameId target);
  std::optional<std::uint64_t> nimber_reaching(Side side, std::uint64_t from, GameId rest,
                                               GameId target);
  EdgeIndex green_cut(Vertex vertex, std::uint64_t target);

  Engine& engine_;
  const Graph& graph_;
  CoreSearch& search_;
  Blocks blocks_;
  std::vector<Hanging> hanging_;
  std::vector<Valued> valued_;
  CoreExtractor extractor_;
  GreenCore green_core_;
  Core<GameId> core_;
  bool wants_parts_;
  std::vector<Part> parts_;
  GameId value_ = no_game;
};

}  // namespace cgtseq
