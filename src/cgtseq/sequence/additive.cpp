#include "cgtseq/sequence/additive.hpp"

#include <utility>
#include <vector>

#include "cgtseq/integer/store.hpp"

namespace cgtseq {
namespace {

class AdditiveTerms final : public Terms {
 public:
  AdditiveTerms(Integer (*formula)(const Integer&), unsigned low_bits)
      : term_(formula), low_bits_(low_bits) {}

  Signed term(const Integer& n) override { return term_(n); }

  [[nodiscard]] TermCost cost() const override { return {2, 0}; }

  Run run(const Integer& n, std::uint64_t /*wanted*/) override {
    if (n == 0) {
      return Run::alone(term_(n));
    }
    while (table_.size() < bit(low_bits_)) {
      const std::size_t half = table_.size();
      const std::uint64_t weight = term_(half).low_word();
      for (std::size_t i = 0; i < half; ++i) {
        table_.push_back(static_cast<std::uint16_t>(table_[i] + weight));
      }
    }
    const std::uint64_t low = n.low_word() % table_.size();
    return {n == low ? 0 : term_(n - low), std::span(table_).subspan(low)};
  }

 private:
  Integer (*term_)(const Integer&);
  unsigned low_bits_;
  std::vector<std::uint16_t> table_{0};
};

// Exchanges the bits under `lower` with those `distance` above them.
constexpr std::uint64_t swap_bits(std::uint64_t word, std::uint64_t lower, unsigned distance) {
  return ((word & lower) << distance) | ((word >> distance) & lower);
}

template <class MoveOption>
Integer permute(const Integer& n, std::uint64_t lower, unsigned distance, MoveOption move) {
  if (n.is_word()) {
    return swap_bits(n.low_word(), lower, distance);
  }
  if (is_tower(n)) {
    std::vector<Option> moved = options(n);
    for (Option& option : moved) {
      move(option);
    }
    return from_options(std::move(moved));
  }
  mpz_class result = n.to_mpz();
  const auto size = static_cast<mp_size_t>(mpz_size(result.get_mpz_t()));
  for (mp_limb_t& limb :
       std::span(mpz_limbs_modify(result.get_mpz_t(), size), static_cast<std::size_t>(size))) {
    limb = swap_bits(limb, lower, distance);
  }
  return result;
}

}  // namespace

std::unique_ptr<Terms> additive_terms(Integer (*term)(const Integer&), unsigned low_bits) {
  return std::make_unique<AdditiveTerms>(term, low_bits);
}

Integer swap_sides(const Integer& n) {
  return permute(n, 0x5555555555555555, 1,
                 [](Option& option) { option.side = opposite(option.side); });
}

Integer swap_pairs(const Integer& n) {
  return permute(n, 0x3333333333333333, 2, [](Option& option) {
    option.game = is_odd(option.game) ? option.game - 1 : option.game + 1;
  });
}

Integer swap_upper_pairs(const Integer& n) {
  if (!is_tower(n)) {
    const Integer quarter =
        n.is_word() ? Integer(n.low_word() / 4) : mpz_class(Dense(n).value() >> 2);
    return (swap_pairs(quarter) * 4) + (n.low_word() % 4);
  }
  std::vector<Option> moved = options(n);
  for (Option& option : moved) {
    if (option.game != 0) {
      option.game = is_odd(option.game) ? option.game + 1 : option.game - 1;
    }
  }
  return from_options(std::move(moved));
}

Integer swap_sides_and_upper_pairs(const Integer& n) { return swap_sides(swap_upper_pairs(n)); }

}  // namespace cgtseq
