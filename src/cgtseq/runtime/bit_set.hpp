#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// A set of small numbers, which grows as it must.
class BitSet {
 public:
  [[nodiscard]] bool has(std::size_t member) const {
    return member / 64 < words_.size() && (words_[member / 64] & bit(member % 64)) != 0;
  }
  void insert(std::size_t member) {
    if (member / 64 >= words_.size()) {
      words_.resize((member / 64) + 1);
    }
    words_[member / 64] |= bit(member % 64);
  }
  void insert_all(const BitSet& other) {
    words_.resize(std::max(words_.size(), other.words_.size()));
    for (std::size_t i = 0; i < other.words_.size(); ++i) {
      words_[i] |= other.words_[i];
    }
  }

  [[nodiscard]] bool meets(const BitSet& other) const {
    for (std::size_t i = std::min(words_.size(), other.words_.size()); i-- > 0;) {
      if ((words_[i] & other.words_[i]) != 0) {
        return true;
      }
    }
    return false;
  }
  [[nodiscard]] bool lies_in(const BitSet& other) const {
    return words_.size() <= other.words_.size() &&
           std::equal(words_.begin(), words_.end(), other.words_.begin(),
                      [](std::uint64_t own, std::uint64_t more) { return (own & ~more) == 0; });
  }

  /// The members, in ascending order.
  [[nodiscard]] std::vector<std::uint32_t> members() const {
    std::vector<std::uint32_t> all;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for_each_bit(words_[i], 64 * i, [&](std::uint64_t member) {
        all.push_back(static_cast<std::uint32_t>(member));
      });
    }
    return all;
  }

 private:
  /// The last word is never 0.
  std::vector<std::uint64_t> words_;
};

}  // namespace cgtseq
