#include "cgtseq/integer/store.hpp"

#include <pthread.h>
#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <limits>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "cgtseq/runtime/gmp_call.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using detail::Access;
using detail::Node;

// Freeing a tower may free its subtrees. They wait in a list, since a destructor cannot refuse to
// go deeper.
void free_without_recursion(const Node* dead) {
  static constinit thread_local const Node* waiting = nullptr;
  static constinit thread_local bool freeing = false;
  dead->next_dead = std::exchange(waiting, dead);
  if (!std::exchange(freeing, true)) {
    while (waiting != nullptr) {
      delete std::exchange(waiting, waiting->next_dead);
    }
    freeing = false;
  }
}

/// Holds every tower that is in use, so that equal towers share one node. A tower is removed when
/// its last copy is destroyed.
class TreeStore {
 public:
  static std::shared_ptr<const Node> intern(std::unique_ptr<Node> node) {
    // It is never destroyed, since static Integers may outlive it.
    static auto* const store = new TreeStore;
    // A child process must not inherit the lock from a thread that it does not have.
    constexpr auto unlock = [] { store->mutex_.unlock(); };
    [[maybe_unused]] static const int is_registered =
        ::pthread_atfork([] { store->mutex_.lock(); }, unlock, unlock);
    const std::shared_ptr<const Node> fresh(node.release(), [](const Node* dead) {
      store->erase(dead);
      free_without_recursion(dead);  // outside the lock, as this releases subtrees
    });
    return store->find_or_insert(fresh);
  }

 private:
  struct Entry {
    const Node* node;
    std::weak_ptr<const Node> owner;
  };

  std::shared_ptr<const Node> find_or_insert(const std::shared_ptr<const Node>& fresh) {
    const std::lock_guard lock(mutex_);
    for (auto [at, end] = entries_.equal_range(fresh->hash); at != end; ++at) {
      if (at->second.node->options == fresh->options) {
        if (auto living = at->second.owner.lock()) {
          return living;
        }
      }
    }
    entries_.emplace(fresh->hash, Entry{fresh.get(), fresh});
    return fresh;
  }

  void erase(const Node* dead) {
    const std::lock_guard lock(mutex_);
    for (auto [at, end] = entries_.equal_range(dead->hash); at != end; ++at) {
      if (at->second.node == dead) {
        entries_.erase(at);
        return;
      }
    }
  }

  std::mutex mutex_;
  std::unordered_multimap<std::size_t, Entry> entries_;
};

// The position of an option's bit. The option's game must be below 2^63.
std::uint64_t word_position(const Option& option) {
  return (2 * option.game.low_word()) + index_of(option.side);
}

std::uint64_t length_with_top(const Option& top) {
  const bool near = top.game.is_word() && top.game.low_word() < bit(62);
  return near ? word_position(top) + 1 : std::numeric_limits<std::uint64_t>::max();
}

Wide low_bits(const std::vector<Option>& options) {
  Wide bits = 0;
  for (std::size_t i = 0; i < options.size() && length_with_top(options[i]) <= 128; ++i) {
    bits |= Wide{1} << word_position(options[i]);
  }
  return bits;
}

mpz_class as_limbs(const std::vector<Option>& options) {
  require_memory_for(length_with_top(options.back()));
  mpz_class n;
  for (auto option = options.rbegin(); option != options.rend(); ++option) {
    mpz_setbit(n.get_mpz_t(), word_position(*option));
  }
  return n;
}

Integer make_tower(std::vector<Option> options) {
  require_option_count(options.size());
  auto node = std::make_unique<Node>();
  // Height never falls as the code grows, so the last option is a tallest one.
  node->height = levels_of(options.back().game) + 1;
  if (node->height > limits::nesting) {
    limits::refuse_nesting();
  }
  for (const Option& option : options) {
    poll_cancelled();
    node->hash = mix(node->hash + index_of(option.side), option.game.hash());
  }
  const Wide low = low_bits(options);
  node->options = std::move(options);
  return Access::make(low, TreeStore::intern(std::move(node)));
}

// Counts set bits only until the answer is known.
bool has_set_bits(Limbs limbs, std::uint64_t wanted) {
  std::uint64_t found = 0;
  while (!limbs.empty() && found < wanted) {
    const std::size_t piece = std::min<std::size_t>(limbs.size(), 4096);
    found += mpn_popcount(limbs.data(), static_cast<mp_size_t>(piece));
    limbs = limbs.subspan(piece);
  }
  return found >= wanted;
}

std::uint64_t options_to_be_dense(std::uint64_t bits) {
  return (bits + dense_bits_per_option - 1) / dense_bits_per_option;
}

}  // namespace

Integer::Integer(mpz_class n) {
  if (n < 0) {
    detail::refuse_negative();
  }
  low_ = mpz_getlimbn(n.get_mpz_t(), 0);
  high_ = mpz_getlimbn(n.get_mpz_t(), 1);
  const std::uint64_t bits = mpz_sizeinbase(n.get_mpz_t(), 2);
  if (bits <= 128) {
    return;
  }
  const Limbs limbs = limbs_of(n);
  if (bits <= limits::dense_bits && has_set_bits(limbs, options_to_be_dense(bits))) {
    node_ = std::make_shared<Node>(Node{std::move(n), {}, 0, bits <= 512 ? 3U : 4U});
    return;
  }
  if (bits > limits::dense_bits && has_set_bits(limbs, limits::options + 1)) {
    refuse_size();
  }
  std::vector<Option> options;
  for (std::size_t i = 0; i < limbs.size(); ++i) {
    poll_cancelled();
    for_each_bit(limbs[i], 64 * i, [&](std::uint64_t at) { options.push_back(option_at(at)); });
  }
  *this = make_tower(std::move(options));
}

bool Integer::is_sparse() const { return is_tower(*this); }

mpz_class Integer::to_mpz() const {
  if (!node_) {
    return high_ == 0 ? mpz_class(gmp_word(low_))
                      : mpz_class((mpz_class(gmp_word(high_)) << 64) + gmp_word(low_));
  }
  if (!fits_dense(*this)) {
    limits::refuse_as("the number is too large to hold as bits: the limit is 2^32 bits", "2^32");
  }
  if (is_tower(*this)) {
    return as_limbs(node_->options);
  }
  require_memory_for(bit_length(*this));
  return node_->limbs;
}

Dense::Dense(const Integer& n) {
  if (is_small(n) || is_tower(n)) {
    own_ = n.to_mpz();
  } else {
    shared_ = &Access::node(n)->limbs;
  }
}

std::uint64_t bit_length(const Integer& n) {
  if (is_small(n)) {
    return width_in_bits(to_wide(n));
  }
  return is_tower(n) ? length_with_top(tower_options(n).back())
                     : mpz_sizeinbase(Access::node(n)->limbs.get_mpz_t(), 2);
}

bool fits_dense(const Integer& n) { return bit_length(n) <= limits::dense_bits; }

std::uint64_t option_count(const Integer& n) {
  if (is_small(n)) {
    return static_cast<std::uint64_t>(std::popcount(n.low_word())) +
           static_cast<std::uint64_t>(std::popcount(high_word(to_wide(n))));
  }
  return is_tower(n) ? tower_options(n).size() : mpz_popcount(Access::node(n)->limbs.get_mpz_t());
}

std::vector<Option> bits_of(const Integer& n) {
  const std::uint64_t count = option_count(n);
  require_option_count(count);
  std::vector<Option> list;
  list.reserve(count);
  for_each_option(n, [&](const Option& option) { list.push_back(option); });
  return list;
}

Integer from_sorted_options(std::vector<Option> options) {
  assert(std::ranges::adjacent_find(options, std::greater_equal<>()) == options.end());
  const std::uint64_t bits = options.empty() ? 0 : length_with_top(options.back());
  if (bits <= 128) {
    return from_wide(low_bits(options));
  }
  if (bits <= limits::dense_bits && options.size() >= options_to_be_dense(bits)) {
    return as_limbs(options);
  }
  return make_tower(std::move(options));
}

void sort_options(std::vector<Option>& options) {
  std::ranges::sort(options, [](const Option& a, const Option& b) {
    poll_cancelled();
    return a < b;
  });
}

std::size_t levels_of(const Integer& n) {
  if (!is_small(n)) {
    return Access::node(n)->height;
  }
  return n == 0 ? 0 : 1 + levels_of((bit_length(n) - 1) / 2);
}

void detail::refuse_negative() { throw InputError("the number is negative; codes start at 0"); }

void refuse_size() {
  limits::refuse_as(
      "the number is too large to hold: the limit is 2^32 bits, or 2^23 set bits of any height",
      "2^32");
}

void require_option_count(std::uint64_t count) {
  if (count > limits::options) {
    limits::refuse_as(
        formatted("the tree is too large to hold: a node has {} options, and the limit is 2^23",
                  count),
        "2^23");
  }
}

}  // namespace cgtseq
