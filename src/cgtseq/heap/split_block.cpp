// A block of heaps of a game with splits. A split is far if its smaller heap is at least
// HeapBlock::far(), since the larger is then known, and so the smaller too.
//
// First the splits with a rare heap, and those with a heap of the sample, are marked for the whole
// block. Then each heap goes up through the values that are not marked, and looks for each among
// its far splits, until one is surely not there. That is its value, unless a near move gives it. A
// search that may be needless is put off until the near moves have been tried.
#include "cgtseq/heap/split_block.hpp"

#include <algorithm>
#include <cassert>

#include "cgtseq/base/request.hpp"
#include "cgtseq/heap/option_sets.hpp"

namespace cgtseq {
namespace {

// Below this heap, trying every split is as quick.
constexpr std::size_t first_searched = 2048;

// Few searches that get this far without success will have any.
constexpr std::size_t short_search = 32'768;

// In a table that has both sides.
unsigned place_of(NimCode code) { return (2 * rank_of(code)) + side_of(code); }

// Those whose distances are in least..end-1.
std::span<const Anchor> between(std::span<const Anchor> anchors, std::size_t least,
                                std::size_t end) {
  const auto from = std::ranges::lower_bound(anchors, least, {}, &Anchor::distance);
  return {from, std::ranges::lower_bound(from, anchors.end(), end, {}, &Anchor::distance)};
}

class SplitBlock final : public BlockWork {
 public:
  explicit SplitBlock(const SplitSolver& solver) : solver_(solver), rule_(solver.rule()) {}

  void find_far_options(const HeapBlock& block) override {
    if (block.first < first_searched) {
      return;
    }
    const double marking = mark(block);
    searching_ = 0;
    usually_near_.resize(2 * std::size_t{solver_.rank_bound()});
    for (std::size_t lane = 0; lane < block.count; ++lane) {
      pass_far_options(block, lane);
    }
    // A larger sample leaves less to search for. Their sum is least about where they are alike.
    const bool is_small = static_cast<double>(searching_) > 0.7 * marking;
    sampled_ = std::clamp<std::size_t>(is_small ? sampled_ + (sampled_ / 16) : sampled_ * 15 / 16,
                                       16, solver_.sample().size());
  }

  unsigned nim_value(const HeapBlock& block, std::size_t lane) override {
    const std::size_t heap = block.first + lane;
    if (block.first < first_searched) {
      return plain_mex(heap);
    }
    Ascent ascent = starts_[lane];
    for (; true; step(ascent, lane)) {
      const NimCode code = ascent.code();
      const bool is_near = is_near_option(block, heap, code);
      if (!is_listed(heap, code) && place_of(code) < usually_near_.size()) {
        usually_near_[place_of(code)] = is_near ? 1 : 0;
      }
      if (!is_near && (code == not_far_[lane] || !is_far_option(block, lane, code, heap))) {
        return ascent.value();
      }
    }
  }

 private:
  /// Where a heap stands on each side. All values below these are options.
  struct Ascent {
    std::array<unsigned, 2> ranks{};
    std::array<unsigned, 2> values{};

    [[nodiscard]] unsigned side() const { return values[1] < values[0] ? 1 : 0; }
    [[nodiscard]] unsigned value() const { return values[side()]; }
    [[nodiscard]] NimCode code() const { return nim_code(side(), ranks[side()]); }
  };

  // Returns about how many cycles the sample takes.
  double mark(const HeapBlock& block) {
    rare_moves_.clear();
    for (const std::uint64_t taken : rule_.leaving_two) {
      // What is left beside a rare heap that is cut off here is small, so that split is near.
      rare_moves_.push_back(
          {solver_.codes() + block.first - taken,
           between(solver_.rare_heaps(), block.far(), std::min(block.known, block.first - taken))});
    }
    const std::span<const Anchor> sample =
        between(solver_.sample(), block.far(), block.far() + sampled_);
    unsampled_ = block.far() + sample.size();
    const OptionSets::Moves sampled{rare_moves_.front().block, sample};

    const HeapKernel& kernel = solver_.kernel();
    const unsigned sides_sampled = solver_.lists_rare_heaps() ? 1 : 2;
    const double share = static_cast<double>(sides_sampled * solver_.usual_ranks()) /
                         std::max(kernel.most_windows * window_codes, 1U);
    if (share < 1) {
      const std::array rare{solver_.rare_side(block.first), solver_.rare_side(block.first + 1)};
      sets_.clear(solver_.usual_ranks());
      sets_.add_by_windows(kernel, {&sampled, 1}, rare);
      sets_.add_by_windows(kernel, sides_sampled == 1 ? rare_moves_ : std::span(&sampled, 1),
                           {1 - rare[0], 1 - rare[1]});
    } else {
      sets_.clear(solver_.rank_bound());
      rare_moves_.push_back(sampled);
      sets_.add_one_by_one(rare_moves_, block.count);
      rare_moves_.pop_back();
      if (rule_.splits_unequally) {
        unmark_twins(block);
      }
    }
    return std::min(share, 1.0) * static_cast<double>(sample.size() * block.count);
  }

  // A rare heap may have been marked beside its twin, which gives 0 and is no move. Then the search
  // for 0 must go through the sample too.
  void unmark_twins(const HeapBlock& block) {
    for (const Anchor& rare : between(solver_.rare_heaps(), (block.first + 1) / 2,
                                      (block.first + block.count + 1) / 2)) {
      sets_.remove((2 * std::size_t{rare.distance}) - block.first, NimCode());
      unsampled_ = block.far();
    }
  }

  void step(Ascent& ascent, std::size_t lane, unsigned side, unsigned from) const {
    ascent.ranks[side] = sets_.next_missing(lane, side, from);
    ascent.values[side] = solver_.coding().value_of(nim_code(side, ascent.ranks[side]));
  }
  void step(Ascent& ascent, std::size_t lane) const {
    step(ascent, lane, ascent.side(), ascent.ranks[ascent.side()] + 1);
  }

  void pass_far_options(const HeapBlock& block, std::size_t lane) {
    const std::size_t heap = block.first + lane;
    const std::size_t most = solver_.lists_rare_heaps() ? unsampled_ + short_search : heap;
    Ascent ascent;
    step(ascent, lane, 0, 0);
    step(ascent, lane, 1, 0);
    for (bool is_put_off = false; true; step(ascent, lane)) {
      const NimCode code = ascent.code();
      starts_[lane] = is_put_off ? starts_[lane] : ascent;
      const bool is_tried = is_listed(heap, code) || place_of(code) >= usually_near_.size() ||
                            usually_near_[place_of(code)] == 0;
      if (is_tried && is_far_option(block, lane, code, most)) {
        if (is_put_off && rank_of(code) < sets_.ranks()) {
          sets_.add(lane, code);
        }
      } else if (is_tried && (is_listed(heap, code) || 2 * most >= heap)) {
        not_far_[lane] = code;
        return;
      } else {
        is_put_off = true;
      }
    }
  }

  // Whether only a split with a heap of the list can give it.
  [[nodiscard]] bool is_listed(std::size_t heap, NimCode code) const {
    return solver_.lists_rare_heaps() && side_of(code) != solver_.rare_side(heap);
  }

  // For a code that is not marked. A search goes up to a smaller heap of `most`.
  bool is_far_option(const HeapBlock& block, std::size_t lane, NimCode code, std::size_t most) {
    const std::size_t heap = block.first + lane;
    const bool is_marked = rank_of(code) < sets_.ranks();
    if (is_listed(heap, code)) {
      return !is_marked && is_beside_rare_heap(lane, code);
    }
    std::size_t least = is_marked ? unsampled_ : block.far();
    return std::ranges::any_of(rule_.leaving_two, [&](std::uint64_t taken) {
      constexpr std::size_t cycles_to_start = 50;
      constexpr std::size_t splits_per_cycle = 12;
      const std::size_t found =
          solver_.kernel().find_split(solver_.codes(), heap - taken, least,
                                      std::min(most, rule_.largest_half(heap - taken)), code);
      searching_ += found != 0 ? cycles_to_start + ((found - least) / splits_per_cycle) : 0;
      if (found == 0) {
        check_cancelled();
      }
      least = block.far();
      return found != 0;
    });
  }

  [[nodiscard]] bool is_beside_rare_heap(std::size_t lane, NimCode code) const {
    return std::ranges::any_of(rare_moves_, [&](const OptionSets::Moves& moves) {
      return std::ranges::any_of(moves.anchors, [&](const Anchor& rare) {
        return (*(moves.block + lane - rare.distance) ^ rare.code) == code;
      });
    });
  }

  // No move takes the whole of a heap this large.
  [[nodiscard]] bool is_near_option(const HeapBlock& block, std::size_t heap, NimCode code) const {
    assert(rule_.most_taken() < heap);
    const NimCode* const codes = solver_.codes();
    return std::ranges::any_of(rule_.leaving_one,
                               [&](std::uint64_t taken) { return codes[heap - taken] == code; }) ||
           std::ranges::any_of(rule_.leaving_two, [&](std::uint64_t taken) {
             const std::size_t most = std::min(block.far(), rule_.largest_half(heap - taken));
             return solver_.kernel().find_split(codes, heap - taken, 1, most, code) != 0;
           });
  }

  unsigned plain_mex(std::size_t heap) {
    const NimCode* const codes = solver_.codes();
    is_option_.assign(2 * std::size_t{solver_.rank_bound()}, 0);
    is_option_[0] = std::ranges::binary_search(rule_.leaving_none, heap) ? 1 : 0;
    for (const std::uint64_t taken : rule_.leaving_one) {
      if (taken < heap) {
        is_option_[place_of(codes[heap - taken])] = 1;
      }
    }
    for (const std::uint64_t taken : rule_.leaving_two) {
      const std::size_t total = heap - std::min(taken, heap);
      for (std::size_t a = rule_.largest_half(total); a != 0; --a) {
        is_option_[place_of(codes[a] ^ codes[total - a])] = 1;
      }
    }
    for (unsigned value = 0; true; ++value) {
      if (const unsigned at = place_of(solver_.coding().code_of(value));
          at >= is_option_.size() || is_option_[at] == 0) {
        return value;
      }
    }
  }

  const SplitSolver& solver_;
  const HeapRule& rule_;
  std::vector<OptionSets::Moves> rare_moves_;  // by the number taken
  OptionSets sets_;
  std::array<Ascent, block_heaps> starts_;      // at the first value not known to be an option
  std::array<NimCode, block_heaps> not_far_{};  // a value that no far split gives
  std::vector<std::uint8_t> usually_near_;      // by place: as it was when last in doubt
  std::size_t sampled_ = 256;
  std::size_t unsampled_ = 0;  // the first far heap after the sample
  std::size_t searching_ = 0;  // about how many cycles the searches that succeed have taken
  std::vector<std::uint8_t> is_option_;
};

}  // namespace

std::unique_ptr<BlockWork> split_block(const SplitSolver& solver) {
  return std::make_unique<SplitBlock>(solver);
}

}  // namespace cgtseq
