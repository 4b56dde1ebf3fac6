#include "cgtseq/rulesets/heaps/far_splits.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {
namespace {

// These constants affect only the speed, and never a value.
constexpr std::size_t brief_search = 32'768;
constexpr std::size_t brief_search_per_rare_heap = 16;
constexpr std::size_t swept_heaps_per_rare_heap = 12;
constexpr unsigned most_ranks_unswept = 50;
constexpr unsigned most_ranks_unswept_with_list = 200;
constexpr std::size_t sample_per_swept_rank = 12;
constexpr std::size_t cycles_to_start_search = 50;
constexpr std::size_t splits_per_cycle = 8;

// The anchors whose distances are at least `least` and below `end`.
std::span<const Anchor> between(std::span<const Anchor> anchors, std::size_t least,
                                std::size_t end) {
  const auto from = std::ranges::lower_bound(anchors, least, {}, &Anchor::distance);
  return {from, std::ranges::lower_bound(from, anchors.end(), end, {}, &Anchor::distance)};
}

}  // namespace

void FarSplits::mark(const HeapBlock& block) {
  block_ = block;
  const HeapKernel& kernel = solver_.kernel();
  const std::span<const Anchor> rare_heaps = solver_.rare_heaps();
  const bool has_few_rare =
      solver_.lists_rare_heaps() && rare_heaps.size() * swept_heaps_per_rare_heap < block.first;
  const bool sweeps =
      kernel.sweep != nullptr &&
      solver_.usual_ranks() > (has_few_rare ? most_ranks_unswept_with_list : most_ranks_unswept);
  const bool uses_list = sweeps ? has_few_rare : solver_.lists_rare_heaps();
  // The cost of marking by windows, as a share of that of marking one by one.
  const double share = (uses_list ? 1.0 : 2.0) * solver_.usual_ranks() /
                       std::max(kernel.most_windows * window_codes, 1U);
  rare_moves_.clear();
  for (std::size_t i = 0; uses_list && i < rule_.leaving_two.size(); ++i) {
    // Larger rare heaps are left out. The other heap of such a split is small, so the split is
    // near.
    const std::size_t total = block.first - rule_.leaving_two[i];
    rare_moves_.push_back(
        {solver_.codes() + total, between(rare_heaps, block.far(), std::min(block.known, total))});
  }
  fit_sample();
  sample_size_ = sweeps ? sample_per_swept_rank * solver_.usual_ranks() : sample_size_;
  const OptionSets::Moves sample{
      solver_.codes() + block.first - rule_.leaving_two.front(),
      between(solver_.sample(), block.far(), block.far() + sample_size_)};
  sampling_ = std::min(share, 1.0) * static_cast<double>(sample.anchors.size() * block.count);
  unsampled_ = block.far() + sample.anchors.size();
  brief_end_ = uses_list
                   ? unsampled_ + brief_search + (brief_search_per_rare_heap * rare_heaps.size())
                   : SIZE_MAX;
  if (share < 1) {
    const std::array rare{solver_.rare_side(block.first), solver_.rare_side(block.first + 1)};
    marks_.clear(solver_.usual_ranks());
    marks_.add_by_windows(kernel, {&sample, 1}, rare);
    marks_.add_by_windows(kernel, uses_list ? rare_moves_ : std::span(&sample, 1),
                          {1 - rare[0], 1 - rare[1]});
  } else {
    mark_one_by_one(sample);
  }
  for (std::size_t lane = 0; lane < block.count; ++lane) {
    complete_[lane] = {};
    complete_[lane][1 - solver_.rare_side(block.first + lane)] = uses_list ? marks_.ranks() : 0;
  }
  if (sweeps) {
    sweep();
  }
}

// A larger sample costs more, but leaves less to search for. The total is least when the two costs
// are about equal.
void FarSplits::fit_sample() {
  const bool is_small = static_cast<double>(std::exchange(searching_, 0)) > 0.7 * sampling_;
  sample_size_ = std::clamp<std::size_t>(sample_size_ * (is_small ? 17 : 15) / 16, 16,
                                         solver_.sample().size());
}

void FarSplits::mark_one_by_one(const OptionSets::Moves& sample) {
  marks_.clear(solver_.rank_bound());
  rare_moves_.push_back(sample);
  marks_.add_one_by_one(rare_moves_, block_.count);
  rare_moves_.pop_back();
  // A split into two equal rare heaps has been marked with the value 0, but Grundy's game forbids
  // it. So the mark is removed, and the search for 0 must go through the sample again.
  if (rule_.splits_unequally) {
    for (const Anchor& rare : between(solver_.rare_heaps(), (block_.first + 1) / 2,
                                      (block_.first + block_.count + 1) / 2)) {
      marks_.remove((2 * std::size_t{rare.distance}) - block_.first, NimCode());
      unsampled_ = block_.far();
    }
  }
}

// The heap's value is most likely common, and only the rare values below it matter. So the common
// side is swept first, and the sweep of the rare side stops at the first missing common value.
void FarSplits::sweep() {
  // With no list, the marks of a lane are all from the splits of one total.
  const std::uint64_t least_taken = rule_.leaving_two.front();
  for (std::size_t lane = block_.count; rare_moves_.empty() && lane-- > 0;) {
    for (const std::uint64_t taken : std::span(rule_.leaving_two).subspan(1)) {
      if (taken - least_taken <= lane) {
        marks_.add_all(lane, lane - (taken - least_taken));
      }
    }
  }
  const auto common_side = [this](std::size_t lane) {
    return 1 - solver_.rare_side(block_.first + lane);
  };
  const unsigned usual = std::min(solver_.usual_ranks() * 5 / 4, marks_.ranks());
  Ends ends{};
  for (unsigned first = 0; rare_moves_.empty() && first < usual; first += sweep_codes) {
    for (std::size_t lane = 0; lane < block_.count; ++lane) {
      ends[lane] = marks_.next_missing(lane, common_side(lane), 0) >= first ? usual : 0;
    }
    sweep(false, first, ends);
  }
  for (std::size_t lane = 0; lane < block_.count; ++lane) {
    const unsigned common = common_side(lane);
    const NimCode candidate = nim_code(common, marks_.next_missing(lane, common, 0));
    ends[lane] = std::min(solver_.coding().others_below(candidate), marks_.ranks());
  }
  for (unsigned first = 0; first < std::ranges::max(ends); first += sweep_codes) {
    sweep(true, first, ends);
  }
}

// If moves may take several numbers, several heaps split the same total. It is swept once, for all
// that any of them lacks. Their rare sides are the same.
void FarSplits::sweep(bool is_rare, unsigned first_rank, const Ends& ends) {
  const std::uint64_t least_taken = rule_.leaving_two.front();
  const std::size_t first_sampled = rare_moves_.empty() ? block_.first - least_taken : SIZE_MAX;
  for (std::size_t total = block_.first - rule_.leaving_two.back();
       total < block_.first + block_.count - least_taken; ++total) {
    const unsigned side = solver_.rare_side(total + least_taken) ^ (is_rare ? 0 : 1);
    const NimCode first = nim_code(side, first_rank);
    const auto for_each_lane = [&](auto&& visit) {
      for (const std::uint64_t taken : rule_.leaving_two) {
        if (const std::size_t lane = total + taken - block_.first;
            lane < block_.count && ends[lane] > first_rank) {
          visit(lane);
        }
      }
    };
    WantedBits wanted{};
    for_each_lane([&](std::size_t lane) { marks_.list_missing(lane, first, ends[lane], wanted); });
    WantedBits not_found = wanted;
    check_cancelled();
    solver_.kernel().sweep(splits_of(total, brief_end_, total >= first_sampled), first, not_found);
    std::ranges::transform(wanted, not_found, wanted.begin(), std::bit_xor());
    for_each_lane([&](std::size_t lane) { marks_.add_found(lane, first, wanted); });
  }
  for (std::size_t lane = 0; lane < block_.count; ++lane) {
    if (ends[lane] > first_rank && brief_end_ >= (block_.first + lane) / 2) {
      complete_[lane][solver_.rare_side(block_.first + lane) ^ (is_rare ? 0 : 1)] =
          std::min(first_rank + sweep_codes, ends[lane]);
    }
  }
}

Splits FarSplits::splits_of(std::size_t total, std::size_t most, bool is_sampled) const {
  return {solver_.codes(), total, is_sampled ? unsampled_ : block_.far(),
          std::min<std::size_t>(most, rule_.largest_half(total))};
}

FarSplits::Answer FarSplits::ask_briefly(std::size_t lane, NimCode code) {
  return ask(lane, code, brief_end_);
}

FarSplits::Answer FarSplits::ask(std::size_t lane, NimCode code, std::size_t most) {
  const std::size_t heap = block_.first + lane;
  if (is_ruled_out(lane, code)) {
    return Answer::no;
  }
  if (!rare_moves_.empty() && side_of(code) != solver_.rare_side(heap)) {
    return is_beside_rare_heap(lane, code) ? Answer::yes : Answer::no;
  }
  for (const std::uint64_t taken : rule_.leaving_two) {
    const Splits splits = splits_of(
        heap - taken, most, taken == rule_.leaving_two.front() && rank_of(code) < marks_.ranks());
    if (const std::size_t found = solver_.kernel().find_split(splits, code); found != 0) {
      searching_ += cycles_to_start_search + ((found - splits.least) / splits_per_cycle);
      return Answer::yes;
    }
    check_cancelled();
  }
  return most >= heap / 2 ? Answer::no : Answer::unknown;
}

bool FarSplits::is_beside_rare_heap(std::size_t lane, NimCode code) const {
  return std::ranges::any_of(rare_moves_, [&](const OptionSets::Moves& moves) {
    return std::ranges::any_of(moves.anchors, [&](const Anchor& rare) {
      return (*(moves.block + lane - rare.distance) ^ rare.code) == code;
    });
  });
}

}  // namespace cgtseq
