// A string wins if and only if it is a losing string with a palindrome put in somewhere. So the
// winning strings of one length are marked from the tables of all shorter lengths.
//
// If the palindrome goes in above the lowest six bits, 64 strings that are neighbours in one table
// are neighbours in the other, and move as one word. Otherwise the losing strings are taken one at
// a time, which is cheap because they are rare.
#include <algorithm>

#include "cgtseq/rulesets/puzzles/puzzles.hpp"
#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {
namespace {

using StringSet = std::vector<std::uint64_t>;
constexpr std::size_t bits_within_word = 6;

std::vector<std::uint64_t> palindromes_of(std::size_t length) {
  std::vector<std::uint64_t> all(bit((length + 1) / 2));
  for (std::uint64_t half = 0; half < all.size(); ++half) {
    all[half] = half | (reversed(half) >> (64 - length));
  }
  return all;
}

void mark_insertions(const StringSet& losing, std::size_t kept, std::size_t added,
                     StringSet& winning) {
  const std::vector<std::uint64_t> palindromes = palindromes_of(added);
  for (std::size_t word = 0; word < losing.size(); ++word) {
    poll_cancelled();
    for_each_bit(losing[word], 64 * word, [&](std::uint64_t string) {
      for (std::size_t at = 0; at < bits_within_word && at <= kept; ++at) {
        const std::uint64_t opened = ((string >> at) << (at + added)) | (string % bit(at));
        for (const std::uint64_t palindrome : palindromes) {
          const std::uint64_t whole = opened | (palindrome << at);
          winning[whole / 64] |= bit(whole % 64);
        }
      }
    });
  }
  for (std::size_t at = 0; at + bits_within_word <= kept; ++at) {
    for (std::size_t first = 0; first < losing.size(); first += bit(at)) {
      poll_cancelled();
      for (const std::uint64_t palindrome : palindromes) {
        const std::span<std::uint64_t> block =
            std::span(winning).subspan((first << added) | (palindrome << at), bit(at));
        std::ranges::transform(block, std::span(losing).subspan(first), block.begin(),
                               std::bit_or());
      }
    }
  }
}

}  // namespace

std::uint64_t PalindromeGame::losing_strings(std::uint64_t length) {
  const std::uint64_t steps = bit(std::min<std::uint64_t>(length, 61)) / 2;
  if (steps > Budget::most_steps()) {
    Budget::refuse_steps("", steps);
  }
  while (losing_.size() <= length) {
    add_length();
  }
  std::uint64_t count = 0;
  for (const std::uint64_t word : losing_[length]) {
    count += static_cast<std::uint64_t>(count_bits(word));
  }
  return count;
}

void PalindromeGame::add_length() {
  const std::size_t length = losing_.size();
  memory_.grow_to(bit(length + 1) / 8);
  StringSet strings((bit(length) + 63) / 64);
  for (std::size_t kept = 0; kept < length; ++kept) {
    mark_insertions(losing_[kept], kept, length - kept, strings);
  }
  const std::uint64_t all = length < bits_within_word ? bit(bit(length)) - 1 : ~std::uint64_t{0};
  for (std::uint64_t& word : strings) {
    word ^= all;
  }
  losing_.push_back(std::move(strings));
}

}  // namespace cgtseq
