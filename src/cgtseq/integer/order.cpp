// Equality, order and hashing of Integers.
#include <algorithm>

#include "cgtseq/integer/store.hpp"

namespace cgtseq {
namespace {

// A tower and a dense number of one length differ within the tower's few set bits.
std::strong_ordering compare_with_dense(const std::vector<Option>& tower, const mpz_class& dense) {
  const Limbs limbs = limbs_of(dense);
  auto option = tower.rbegin();
  for (std::size_t i = limbs.size(); i-- > 0;) {
    std::uint64_t limb = 0;
    for (; option != tower.rend() && option->game.low_word() / 32 == i; ++option) {
      limb |= bit((2 * (option->game.low_word() % 32)) + index_of(option->side));
    }
    if (limb != limbs[i]) {
      return limb <=> limbs[i];
    }
  }
  return std::strong_ordering::equal;
}

// The highest bits that differ decide. Equal towers are one node, so only that one pair of subtrees
// is followed, and by a loop.
std::strong_ordering compare_towers(const Integer* a, const Integer* b) {
  do {
    const std::vector<Option>& x = tower_options(*a);
    const std::vector<Option>& y = tower_options(*b);
    const auto [p, q] = std::mismatch(x.rbegin(), x.rend(), y.rbegin(), y.rend());
    if (p == x.rend() || q == y.rend()) {
      return x.size() <=> y.size();
    }
    if (p->game == q->game) {
      return p->side <=> q->side;
    }
    a = &p->game;
    b = &q->game;
  } while (is_tower(*a) && is_tower(*b) && levels_of(*a) == levels_of(*b));
  return *a <=> *b;
}

}  // namespace

bool operator==(const Integer& a, const Integer& b) {
  if (a.low_ != b.low_ || a.high_ != b.high_) {
    return false;
  }
  return a.node_ == b.node_ ||
         (a.node_ && b.node_ && !is_tower(a) && !is_tower(b) && a.node_->limbs == b.node_->limbs);
}

std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
  if (a.node_ == b.node_) {
    return to_wide(a) <=> to_wide(b);
  }
  if (!a.node_ || !b.node_) {
    return a.node_ ? std::strong_ordering::greater : std::strong_ordering::less;
  }
  if (a.node_->height != b.node_->height) {
    return a.node_->height <=> b.node_->height;
  }
  if (is_tower(a) && is_tower(b)) {
    return compare_towers(&a, &b);
  }
  if (bit_length(a) != bit_length(b)) {
    return bit_length(a) <=> bit_length(b);
  }
  if (is_tower(a)) {
    return compare_with_dense(a.node_->options, b.node_->limbs);
  }
  if (is_tower(b)) {
    return 0 <=> compare_with_dense(b.node_->options, a.node_->limbs);
  }
  return cmp(a.node_->limbs, b.node_->limbs) <=> 0;
}

std::size_t Integer::hash() const {
  if (is_tower(*this)) {
    return node_->hash;
  }
  std::size_t hash = mix(mix(0, low_), high_);
  if (node_) {
    for (const std::uint64_t limb : limbs_of(node_->limbs)) {
      hash = mix(hash, limb);
    }
  }
  return hash;
}

}  // namespace cgtseq
