// A tree of n nodes is a root with two sets of smaller trees, so the generating function is
// A(x) = x * product of (1 + x^k)^(2 a(k)). Its logarithmic derivative gives
//
//   n a(n+1) = sum over k = 1..n of s(k) a(n+1-k),
//
// where s(k) is the sum of 2 d a(d) over the divisors d of k, negated where k/d is even.
#include "cgtseq/sequence/tree_count.hpp"

#include <cassert>

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

namespace {

class TreeCounts final : public Terms {
 public:
  Signed term(const Integer& n) override {
    while (counts_.size() <= n.low_word()) {
      check_cancelled();
      extend();
    }
    return Signed(counts_[n.low_word()]);
  }

 private:
  void extend() {
    const unsigned long n = counts_.size() - 1;
    mpz_class& weight = weights_.emplace_back();
    for (unsigned long divisor = 1; divisor <= n; ++divisor) {
      if (n % divisor == 0) {
        weight += counts_[divisor] * divisor * (n / divisor % 2 == 0 ? -2 : 2);
      }
    }
    mpz_class total;
    for (std::size_t k = 1; k <= n; ++k) {
      mpz_addmul(total.get_mpz_t(), weights_[k].get_mpz_t(), counts_[n + 1 - k].get_mpz_t());
    }
    assert(total % n == 0);
    counts_.emplace_back(total / n);
  }

  std::vector<mpz_class> counts_{0, 1};
  std::vector<mpz_class> weights_{0};
};

}  // namespace

std::unique_ptr<Terms> trees_by_edges() { return std::make_unique<TreeCounts>(); }

}  // namespace cgtseq
