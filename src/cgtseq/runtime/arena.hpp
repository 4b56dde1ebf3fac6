#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cgtseq {

/// Storage for many short lists, which never move once stored.
template <class T>
class Arena {
 public:
  std::span<const T> store(std::span<const T> items) {
    if (pages_.empty() || pages_.back().capacity() - pages_.back().size() < items.size()) {
      const std::size_t doublings = std::min<std::size_t>(pages_.size(), 10);
      pages_.emplace_back().reserve(std::max(items.size(), std::size_t{1024} << doublings));
    }
    std::vector<T>& page = pages_.back();
    page.insert(page.end(), items.begin(), items.end());
    return std::span<const T>(page).last(items.size());
  }

 private:
  std::vector<std::vector<T>> pages_;
};

}  // namespace cgtseq
