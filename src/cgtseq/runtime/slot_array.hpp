#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <type_traits>

namespace cgtseq {

/// Allocates bytes that must be released with std::free. Throws std::bad_alloc.
[[nodiscard]] void* allocate_table(std::size_t bytes);

/// The slots of a hash table. A large one asks for large pages, since
/// otherwise nearly each probe misses the cache of addresses as well as that of data.
template <class Slot>
class SlotArray {
  static_assert(std::is_trivially_copyable_v<Slot>);

 public:
  explicit SlotArray(std::size_t size)
      : slots_(static_cast<Slot*>(allocate_table(size * sizeof(Slot)))), size_(size) {
    std::uninitialized_value_construct(begin(), end());
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Slot); }
  [[nodiscard]] Slot* begin() const { return slots_.get(); }
  [[nodiscard]] Slot* end() const { return begin() + size_; }
  [[nodiscard]] Slot& operator[](std::size_t i) const { return begin()[i]; }

 private:
  struct Free {
    void operator()(Slot* slots) const { std::free(slots); }
  };

  std::unique_ptr<Slot, Free> slots_;
  std::size_t size_;
};

}  // namespace cgtseq
