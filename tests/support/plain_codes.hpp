// The sequences that need no game values, a bit at a time from their definitions.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <set>
#include <vector>

namespace cgtseq::plain {

inline std::vector<std::uint64_t> set_bits(const mpz_class& n) {
  std::vector<std::uint64_t> bits;
  for (mp_bitcnt_t i = mpz_scan1(n.get_mpz_t(), 0); i != ~mp_bitcnt_t{0};
       i = mpz_scan1(n.get_mpz_t(), i + 1)) {
    bits.push_back(i);
  }
  return bits;
}

inline std::uint64_t edges(const mpz_class& n) {
  std::uint64_t total = 0;
  for (const std::uint64_t i : set_bits(n)) {
    total += 1 + edges(i / 2);
  }
  return total;
}

inline std::uint64_t leaves(const mpz_class& n) {
  std::uint64_t total = n == 0 ? 1 : 0;
  for (const std::uint64_t i : set_bits(n)) {
    total += leaves(i / 2);
  }
  return total;
}

template <class Move>
mpz_class move_bits(const mpz_class& n, Move&& move) {
  mpz_class moved;
  for (const std::uint64_t i : set_bits(n)) {
    mpz_setbit(moved.get_mpz_t(), move(i));
  }
  return moved;
}

/// Only below 2^512.
inline mpz_class negation(const mpz_class& n) {
  return move_bits(n, [](std::uint64_t i) { return (2 * negation(i / 2).get_ui()) + 1 - (i % 2); });
}

inline std::uint64_t grundy(const mpz_class& n) {
  std::set<std::uint64_t> reached;
  for (const std::uint64_t k : set_bits(n)) {
    reached.insert(grundy(k));
  }
  std::uint64_t least = 0;
  while (reached.contains(least)) {
    ++least;
  }
  return least;
}

}  // namespace cgtseq::plain
