#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace cgtseq {

/// An array of plain values that are not initialised. A growing std::vector needs both its old and
/// its new memory for a moment. This uses realloc, which moves the pages of a large block without
/// copying them.
template <class Value>
class GrowingArray {
 public:
  [[nodiscard]] Value* data() const { return values_.get(); }
  [[nodiscard]] Value& operator[](std::size_t i) const { return values_.get()[i]; }

  void reserve(std::size_t count) {
    if (count <= capacity_) {
      return;
    }
    Value* const old = values_.release();
    auto* const moved = static_cast<Value*>(std::realloc(old, count * sizeof(Value)));
    values_.reset(moved != nullptr ? moved : old);
    if (moved == nullptr) {
      throw std::bad_alloc();
    }
    capacity_ = count;
  }

 private:
  struct Free {
    void operator()(Value* values) const { std::free(values); }
  };

  std::unique_ptr<Value, Free> values_;
  std::size_t capacity_ = 0;
};

}  // namespace cgtseq
