#include "cgtseq/sequence/code_class.hpp"

#include <algorithm>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"

namespace cgtseq {
namespace {

constexpr int most_runs_passed = 64;

}  // namespace

CodeClass::State CodeClass::state_of(Flags flags) {
  if ((flags & rule_.fatal) != 0) {
    return ruled_out;
  }
  const auto [entry, fresh] = state_numbers_.try_emplace(flags, states_.size());
  if (fresh) {
    states_.push_back(flags);
  }
  return entry->second;
}

void CodeClass::learn_bits(std::size_t count) {
  while (mask_of_bit_.size() < count) {
    const Flags mask = rule_.flags_of_bit(mask_of_bit_.size());
    const auto known = std::ranges::find(masks_, mask);
    mask_of_bit_.push_back(static_cast<std::uint32_t>(known - masks_.begin()));
    if (known == masks_.end()) {
      masks_.push_back(mask);
      transitions_.push_back({ruled_out});
    }
  }
  for (State state = start; state < states_.size(); ++state) {  // the list grows meanwhile
    for (std::size_t i = 0; i < masks_.size(); ++i) {
      if (transitions_[i].size() == state) {
        transitions_[i].push_back(state_of(states_[state] | masks_[i]));
      }
    }
  }
}

// A mask leaves unchanged the states that it leads to. So one row of counts serves: the states that
// it moves are updated first, and the step can be undone.
void CodeClass::add_bit(std::size_t position) {
  const std::vector<State>& next = transitions_[mask_of_bit_[position]];
  for (const bool moved : {true, false}) {
    for (State state = start; state < next.size(); ++state) {
      if ((next[state] != state) == moved && sgn(counts_[next[state]]) != 0) {
        counts_[state] += counts_[next[state]];
        bits_needed_[state] =
            std::min(bits_needed_[state], static_cast<std::uint32_t>(position + 1));
      }
    }
  }
}

void CodeClass::remove_bit(std::size_t position) {
  const std::vector<State>& next = transitions_[mask_of_bit_[position]];
  for (State state = start; state < next.size(); ++state) {
    if (next[state] == state && sgn(counts_[state]) != 0) {
      counts_[state] >>= 1;
    }
  }
  for (State state = start; state < next.size(); ++state) {
    if (next[state] != state && sgn(counts_[next[state]]) != 0) {
      counts_[state] -= counts_[next[state]];
    }
  }
}

// Adds known bits until they make more than `rank` codes.
bool CodeClass::count_up(const mpz_class& rank, std::size_t& bits) {
  constexpr std::uint32_t too_many = ~std::uint32_t{0};
  counts_.resize(states_.size());
  bits_needed_.assign(states_.size(), too_many);
  counted_bits_ = 0;
  for (State state = start; state < states_.size(); ++state) {
    counts_[state] = rule_.accepts(states_[state]) ? 1 : 0;
    bits_needed_[state] = counts_[state] != 0 ? 0 : too_many;
  }
  for (bits = 0; bits < low_bits || counts_[start] <= rank; ++bits) {
    check_cancelled();
    if (bits == mask_of_bit_.size()) {
      return false;
    }
    add_bit(bits);
  }
  counted_bits_ = bits;
  return true;
}

const std::vector<std::uint16_t>& CodeClass::endings(State state) {
  const auto [entry, fresh] = endings_.try_emplace(state);
  if (fresh) {
    std::vector<State> reached{state};
    for (std::size_t position = 0; position < low_bits; ++position) {
      for (std::size_t low = 0; low < bit(position); ++low) {
        reached.push_back(after_bit(reached[low], position));
      }
    }
    std::vector<bool> accepted{false};
    for (State other = start; other < states_.size(); ++other) {
      accepted.push_back(rule_.accepts(states_[other]));
    }
    for (std::size_t low = 0; low < reached.size(); ++low) {
      if (accepted[reached[low]]) {
        entry->second.push_back(static_cast<std::uint16_t>(low));
      }
    }
  }
  return entry->second;
}

// Finds the run after the last one, without counting. Returns nothing if that needs a bit that has
// not been counted. As when adding 1, it sets the lowest clear bit that can be set. Below that, it
// sets a bit only if the code could not be completed without it.
std::optional<Run> CodeClass::next_run() {
  mpz_class base = last_run_.base.to_mpz();
  std::size_t raised = 0;
  State raised_state = ruled_out;
  State state = start;
  for (std::size_t position = counted_bits_; position-- > low_bits;) {
    const State next = after_bit(state, position);
    if (mpz_tstbit(base.get_mpz_t(), position) != 0) {
      state = next;
    } else if (bits_needed_[next] <= position) {
      raised = position;
      raised_state = next;
    }
  }
  if (raised_state == ruled_out) {
    return std::nullopt;
  }
  base = ((base >> raised) + 1) << raised;
  for (state = raised_state; bits_needed_[state] > low_bits;) {
    const std::size_t position = bits_needed_[state] - 1;
    mpz_setbit(base.get_mpz_t(), position);
    state = after_bit(state, position);
  }
  return Run{std::move(base), endings(state)};
}

Run CodeClass::run(const Integer& rank) {
  const Integer end = last_rank_ + last_run_.offsets.size();
  if (rank >= last_rank_ && rank < end) {
    return {last_run_.base, last_run_.offsets.subspan(rank.low_word() - last_rank_.low_word())};
  }
  if (bit_length(rank) > 33'000 && rank >= power(10, 10'000)) {
    limits::refuse_as("the index is beyond reach: counting codes goes up to n = 10^10000",
                      "10^10000", Cause::beyond_reach);
  }
  // Another thread may have taken the runs between, and passing a few is cheaper than counting.
  for (int passed = 0; passed < most_runs_passed && rank > last_rank_ && rank < end + bit(16);
       ++passed) {
    std::optional<Run> next = next_run();
    if (!next) {
      break;
    }
    last_rank_ = last_rank_ + last_run_.offsets.size();
    last_run_ = std::move(*next);
    if (rank < last_rank_ + last_run_.offsets.size()) {
      return run(rank);
    }
  }
  last_run_ = counted_run(rank);
  last_rank_ = rank;
  return last_run_;
}

Run CodeClass::counted_run(const Integer& rank) {
  mpz_class remaining = rank.to_mpz();
  std::size_t bits = 0;
  learn_bits(low_bits + (bit_length(rank) * 3 / 2));
  while (!count_up(remaining, bits)) {
    learn_bits(bits + 8 + (bits / 2));
  }
  mpz_class base;
  State state = start;
  while (bits-- > low_bits) {
    check_cancelled();
    remove_bit(bits);
    if (remaining >= counts_[state]) {
      remaining -= counts_[state];
      state = after_bit(state, bits);
      mpz_setbit(base.get_mpz_t(), bits);
    }
  }
  counts_ = std::vector<mpz_class>();  // a table keeps thousands of classes
  return {std::move(base), std::span(endings(state)).subspan(remaining.get_ui())};
}

}  // namespace cgtseq
