#include "cgtseq/formula/pairing.hpp"

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {

std::pair<Integer, Integer> Pairing::pair_at(const Integer& index) const {
  if (kind == Kind::rectangle) {
    return {first_n + (index / width), first_k + (index % width)};
  }
  const auto [falling, rising] = antidiagonal_place(index);
  return kind == Kind::rows ? std::pair(falling + rising, rising) : std::pair(rising, falling);
}

bool Pairing::fill(std::uint64_t index, std::span<std::int64_t> ns,
                   std::span<std::int64_t> ks) const {
  const auto [start_n, start_k] = pair_at(index);
  if (start_n >= bit(62) || first_k + width >= bit(62)) {
    return false;
  }
  auto n = static_cast<std::int64_t>(start_n.low_word());
  auto k = static_cast<std::int64_t>(start_k.low_word());
  const auto least_k = static_cast<std::int64_t>(first_k.low_word());
  const std::int64_t last_k = least_k + static_cast<std::int64_t>(width) - 1;
  for (std::size_t i = 0; i < ns.size(); ++i) {
    ns[i] = n;
    ks[i] = k;
    if (kind == Kind::antidiagonals) {
      std::tie(n, k) = k == 0 ? std::pair(k, n + 1) : std::pair(n + 1, k - 1);
    } else if (k++ == (kind == Kind::rows ? n : last_k)) {
      ++n;
      k = least_k;
    }
  }
  return true;
}

}  // namespace cgtseq
