// Finds the values of one block of heaps, in a game with splits.
//
// For each heap, it goes up through the values until one is surely not a far option. That is the
// heap's value, unless a near move has it. A long search is put off until the near moves have been
// tried, since they may make it needless.
#include "cgtseq/rulesets/heaps/split_block.hpp"

#include <algorithm>
#include <cassert>

#include "cgtseq/rulesets/heaps/far_splits.hpp"

namespace cgtseq {
namespace {

// Below this heap, trying every split is as quick.
constexpr std::size_t first_searched = 2048;

class SplitBlock final : public BlockWork {
 public:
  explicit SplitBlock(const SplitSolver& solver)
      : solver_(solver), rule_(solver.rule()), far_(solver) {}

  void find_far_options(const HeapBlock& block) override {
    if (block.first < first_searched) {
      return;
    }
    far_.mark(block);
    was_near_.resize(2 * std::size_t{solver_.rank_bound()});
    for (std::size_t lane = 0; lane < block.count; ++lane) {
      pass_far_options(lane);
    }
  }

  unsigned nim_value(const HeapBlock& block, std::size_t lane) override {
    const std::size_t heap = block.first + lane;
    if (block.first < first_searched) {
      return plain_mex(heap);
    }
    for (Ascent ascent = starts_[lane]; true; step(ascent, lane)) {
      const NimCode code = ascent.code();
      const bool is_near = is_near_option(block, heap, code);
      if (place_of(code) < was_near_.size()) {
        was_near_[place_of(code)] = is_near ? 1 : 0;
      }
      if (!is_near && (code == not_far_[lane] || !far_.has(lane, code))) {
        return ascent.value();
      }
    }
  }

 private:
  using Answer = FarSplits::Answer;

  /// The least value on each side that has not yet been passed.
  struct Ascent {
    std::array<unsigned, 2> ranks{};
    std::array<unsigned, 2> values{};

    [[nodiscard]] unsigned side() const { return values[1] < values[0] ? 1 : 0; }
    [[nodiscard]] unsigned value() const { return values[side()]; }
    [[nodiscard]] NimCode code() const { return nim_code(side(), ranks[side()]); }
  };

  void skip_marked(Ascent& ascent, std::size_t lane, unsigned side, unsigned from) {
    ascent.ranks[side] = far_.marks().next_missing(lane, side, from);
    ascent.values[side] = solver_.coding().value_of(nim_code(side, ascent.ranks[side]));
  }
  void step(Ascent& ascent, std::size_t lane) {
    skip_marked(ascent, lane, ascent.side(), ascent.ranks[ascent.side()] + 1);
  }

  void pass_far_options(std::size_t lane) {
    Ascent ascent;
    skip_marked(ascent, lane, 0, 0);
    skip_marked(ascent, lane, 1, 0);
    for (bool is_put_off = false; true; step(ascent, lane)) {
      const NimCode code = ascent.code();
      if (!is_put_off) {
        starts_[lane] = ascent;
      }
      const Answer answer = seems_near(lane, code) ? Answer::unknown : far_.ask_briefly(lane, code);
      if (answer == Answer::no) {
        not_far_[lane] = code;
        return;
      }
      if (answer == Answer::yes && is_put_off && rank_of(code) < far_.marks().ranks()) {
        far_.marks().add(lane, code);
      }
      is_put_off = is_put_off || answer == Answer::unknown;
    }
  }

  // In a game that nearly repeats, some values are given again and again by a small heap alone.
  [[nodiscard]] bool seems_near(std::size_t lane, NimCode code) const {
    return !far_.is_ruled_out(lane, code) && place_of(code) < was_near_.size() &&
           was_near_[place_of(code)] != 0;
  }

  // No move takes the whole of a heap this large.
  [[nodiscard]] bool is_near_option(const HeapBlock& block, std::size_t heap, NimCode code) const {
    assert(rule_.most_taken() < heap);
    const NimCode* const codes = solver_.codes();
    return std::ranges::any_of(rule_.leaving_one,
                               [&](std::uint64_t taken) { return codes[heap - taken] == code; }) ||
           std::ranges::any_of(rule_.leaving_two, [&](std::uint64_t taken) {
             const std::size_t most =
                 std::min<std::size_t>(block.far(), rule_.largest_half(heap - taken));
             return solver_.kernel().find_split({codes, heap - taken, 1, most}, code) != 0;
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
      const std::size_t total = heap - std::min<std::size_t>(taken, heap);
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
  FarSplits far_;
  std::array<Ascent, block_heaps> starts_;      // all values below these are options
  std::array<NimCode, block_heaps> not_far_{};  // a value that no far split gives
  std::vector<std::uint8_t> was_near_;          // by place: when it was last in doubt
  std::vector<std::uint8_t> is_option_;
};

}  // namespace

std::unique_ptr<BlockWork> split_block(const SplitSolver& solver) {
  return std::make_unique<SplitBlock>(solver);
}

}  // namespace cgtseq
