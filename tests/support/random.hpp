#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <cstdlib>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "cgtseq/integer.hpp"

namespace cgtseq::test {

/// The rounds of a property test: the usual number, times CGTSEQ_TEST_SCALE if that is set.
inline int rounds(int usual) {
  const char* const scale = std::getenv("CGTSEQ_TEST_SCALE");
  return usual * (scale != nullptr ? std::stoi(scale) : 1);
}

/// The same values on every run and machine.
class Random {
 public:
  std::uint64_t word() { return engine_(); }
  std::uint64_t below(std::uint64_t bound) { return word() % bound; }
  bool one_in(std::uint64_t cases) { return below(cases) == 0; }

  template <class List>
  auto pick(const List& list) {
    return list[below(list.size())];
  }

  mpz_class dense(std::uint64_t bits) {
    std::vector<std::uint64_t> limbs((bits / 64) + 1);
    for (std::uint64_t& limb : limbs) {
      limb = word();
    }
    mpz_class n;
    mpz_import(n.get_mpz_t(), limbs.size(), -1, 8, 0, 0, limbs.data());
    return n >> (64 - (bits % 64));
  }

  /// Dense, sparse, or near a power of 2, so that each size of Integer is met, and each boundary.
  mpz_class number(std::uint64_t most_bits) {
    const std::vector<std::uint64_t> boundaries{1, 8, 64, 128, 512, 1024};
    const std::uint64_t bits = one_in(3) ? pick(boundaries) + below(3) - 1 : below(most_bits);
    if (one_in(3)) {
      return dense(bits);
    }
    mpz_class n = mpz_class(1) << bits;
    if (one_in(4)) {
      return n - below(2);
    }
    for (std::uint64_t more = below(8); more > 0; --more) {
      mpz_setbit(n.get_mpz_t(), one_in(2) ? below(bits + 1) : bits - below(1 + (bits / 200)));
    }
    return n;
  }

  Integer tree(int height, std::uint64_t most_options = 3) {
    std::vector<Option> options;
    for (std::uint64_t count = height == 0 ? 0 : below(most_options + 1); count > 0; --count) {
      options.push_back({tree(height - 1, most_options), one_in(2) ? Side::left : Side::right});
    }
    return from_options(std::move(options));
  }

 private:
  std::mt19937_64 engine_{106486};
};

inline std::string random_octal_code(Random& random) {
  std::string code = random.one_in(5) ? "4." : "0.";
  for (std::uint64_t digits = 1 + random.below(5); digits > 0; --digits) {
    code += static_cast<char>('0' + random.below(8));
  }
  return code;
}

}  // namespace cgtseq::test
