#include "cgtseq/rulesets/heaps/split_solver.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "cgtseq/rulesets/heaps/split_block.hpp"

namespace cgtseq {
namespace {

// With a larger share of rare heaps, a search through the splits is quicker than their list.
constexpr std::size_t heaps_per_rare_heap = 5;
constexpr std::size_t most_rare_heaps = bit(20);
constexpr std::size_t most_sampled = bit(17);

// The Walsh-Hadamard transform: entry m becomes the sum of all entries i, each with the sign of
// the parity of i & m.
std::vector<std::int64_t> sums_by_parity(std::vector<std::int64_t> sums) {
  for (std::size_t half = 1; half < sums.size(); half *= 2) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
      if ((i & half) == 0) {
        sums[i + half] = std::exchange(sums[i], sums[i] + sums[i + half]) - sums[i + half];
      }
    }
  }
  return sums;
}

}  // namespace

void SplitSolver::begin_stage(std::size_t end) {
  census_.resize(std::max<std::size_t>(census_.size(), 4));
  if (size() == 0) {
    return;
  }
  choose_mask(end);
  sample_.clear();
  for (std::size_t heap = 1; heap < std::min(size() / 2, most_sampled); ++heap) {
    sample_.push_back({static_cast<std::uint32_t>(heap), codes()[heap]});
  }
  std::size_t value = census_.size() / 2;
  for (std::int64_t above = 0; above <= static_cast<std::int64_t>(size() / 200);) {
    --value;
    above += census_[2 * value] + census_[(2 * value) + 1];
  }
  usual_ranks_ = 1;
  for (unsigned usual = 0; usual <= value; ++usual) {
    usual_ranks_ = std::max(usual_ranks_, rank_of(coding().code_of(usual)) + 1);
  }
}

// For every mask at once, one transform of the census gives the number of rare heaps minus the
// number of common ones.
void SplitSolver::choose_mask(std::size_t end) {
  const bool may_alternate = std::ranges::all_of(rule_.leaving_two, [&](std::uint64_t taken) {
    return (taken + rule_.leaving_two.front()) % 2 == 0;
  });
  const std::vector<std::int64_t> sums = sums_by_parity(census_);
  std::size_t best = 2;
  for (std::size_t choice = 2; choice < sums.size(); choice += may_alternate ? 1 : 2) {
    best = sums[choice] < sums[best] ? choice : best;
  }
  const NimCoding chosen(static_cast<unsigned>(best / 2));
  const bool alternate = best % 2 != 0;
  const auto rare = static_cast<std::size_t>((sums[0] + sums[best]) / 2);
  const bool lists = rare <= std::min(size() / heaps_per_rare_heap, most_rare_heaps);
  rare_heaps_.reserve(lists ? rare + (end - size()) : 0);
  if (chosen != coding() || alternate != sides_alternate_ || lists != lists_rare_heaps_) {
    recode(chosen);
    sides_alternate_ = alternate;
    lists_rare_heaps_ = lists;
    rare_count_ = 0;
    for (std::size_t heap = 1; lists && heap < size(); ++heap) {
      list_if_rare(heap);
    }
  }
  assert(!lists || rare_count_ == rare);
}

bool SplitSolver::list_if_rare(std::size_t heap) {
  const bool is_rare = side_of(codes()[heap]) == rare_side(heap);
  if (is_rare) {
    rare_heaps_[rare_count_] = {static_cast<std::uint32_t>(heap), codes()[heap]};
    ++rare_count_;
  }
  return is_rare;
}

std::uint64_t SplitSolver::count_value(std::size_t heap, unsigned value) {
  const std::size_t entry = (2 * std::size_t{value}) + ((heap + rule_.leaving_two.front()) % 2);
  if (entry >= census_.size()) {
    census_.resize(std::bit_ceil(entry + 1));
  }
  census_[entry] += heap != 0 ? 1 : 0;
  // The more values there are, the longer the searches, and the less a vector gains on the list.
  const std::uint64_t largest = records().back().value;
  std::uint64_t splits = heap / 2;
  if (lists_rare_heaps_) {
    splits = list_if_rare(heap) ? heap / 8 : 0;
    splits += rare_count_.load(std::memory_order_relaxed) * (largest < 400 ? 1 : 3);
  }
  return 256 + (4 * largest) + rule_.leaving_one.size() +
         ((splits + 64) * rule_.leaving_two.size());
}

std::unique_ptr<BlockWork> SplitSolver::make_block_work() const { return split_block(*this); }

}  // namespace cgtseq
