#pragma once

#include <vector>

#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// A vector whose memory counts against the budget.
template <class Element>
class LeasedList : std::vector<Element> {
  using Base = std::vector<Element>;

 public:
  using Base::back, Base::begin, Base::clear, Base::data, Base::empty, Base::end, Base::pop_back,
      Base::size, Base::operator[];

  /// After this, adding so many elements cannot throw.
  void make_room(std::size_t more) { reserve_within_budget<Element>(*this, more, memory_); }
  void push_back(Element element) {
    make_room(1);
    push_into_room<Element>(*this, std::move(element));
  }
  void resize(std::size_t count, const Element& added = {}) {
    make_room(count > size() ? count - size() : 0);
    Base::resize(count, added);
  }

 private:
  Lease memory_;
};

}  // namespace cgtseq
