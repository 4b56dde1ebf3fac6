// Solves a subtraction game by trying every move. Each move is an anchor with nothing beside it.
// There is no mask, so each value is on side 0 and is its own rank.
#include "cgtseq/rulesets/heaps/subtraction_solver.hpp"

#include <algorithm>

#include "cgtseq/rulesets/heaps/option_sets.hpp"

namespace cgtseq {
namespace {

class SubtractionSolver final : public HeapSolver {
 public:
  SubtractionSolver(HeapRule rule, const HeapKernel& kernel)
      : rule_(std::move(rule)), kernel_(kernel) {}

 private:
  class Block;

  void begin_stage(std::size_t end) override {
    rule_ = rule_.up_to(end);
    for (const std::uint64_t taken : std::span(rule_.leaving_one).subspan(moves_.size())) {
      if (taken < end) {
        moves_.push_back({static_cast<std::uint32_t>(taken), NimCode()});
      }
    }
  }

  [[nodiscard]] std::unique_ptr<BlockWork> make_block_work() const override;

  // With few values, a vector tries a move for many heaps at once.
  std::uint64_t count_value(std::size_t /*heap*/, unsigned /*value*/) override {
    return 128 + (moves_.size() * std::min(records().back().value + 16, 256U) / 256);
  }

  HeapRule rule_;
  const HeapKernel& kernel_;
  std::vector<Anchor> moves_;
};

class SubtractionSolver::Block final : public BlockWork {
 public:
  explicit Block(const SubtractionSolver& solver) : solver_(solver) {}

  void find_far_options(const HeapBlock& block) override {
    const std::vector<Anchor>& all = solver_.moves_;
    const auto far = std::ranges::lower_bound(all, block.far(), {}, &Anchor::distance);
    const auto late = std::ranges::lower_bound(far, all.end(), block.first, {}, &Anchor::distance);
    near_ = {all.begin(), far};
    late_ = {late, all.end()};
    const std::array moves{OptionSets::Moves{solver_.codes() + block.first, {far, late}}};
    sets_.clear(solver_.rank_bound());
    if (sets_.ranks() <= solver_.kernel_.most_windows * window_codes) {
      sets_.add_by_windows(solver_.kernel_, moves, {0, 0});
    } else {
      sets_.add_one_by_one(moves, block.count);
    }
  }

  unsigned nim_value(const HeapBlock& block, std::size_t lane) override {
    const std::size_t heap = block.first + lane;
    last_met_.resize(solver_.rank_bound() + 1);
    for (const std::span<const Anchor> moves : {near_, late_}) {
      for (std::size_t i = 0; i < moves.size() && moves[i].distance < heap; ++i) {
        last_met_[bits_of(solver_.codes()[heap - moves[i].distance])] = heap + 1;
      }
    }
    if (std::ranges::binary_search(solver_.rule_.leaving_none, heap)) {
      last_met_[0] = heap + 1;
    }
    unsigned value = sets_.next_missing(lane, 0, 0);
    while (last_met_[value] == heap + 1) {
      value = sets_.next_missing(lane, 0, value + 1);
    }
    return value;
  }

 private:
  const SubtractionSolver& solver_;
  OptionSets sets_;
  std::span<const Anchor> near_;
  std::span<const Anchor> late_;       // too long for the first heap of the block
  std::vector<std::size_t> last_met_;  // by value: the heap after the last with it as an option
};

std::unique_ptr<BlockWork> SubtractionSolver::make_block_work() const {
  return std::make_unique<Block>(*this);
}

}  // namespace

std::unique_ptr<HeapSolver> subtraction_solver(const HeapRule& rule, const HeapKernel& kernel) {
  return std::make_unique<SubtractionSolver>(rule, kernel);
}

}  // namespace cgtseq
