// The one owner of the limits on steps and memory. Work is counted in steps, not seconds, so a call
// succeeds or fails alike on every machine.
#pragma once

#include <atomic>
#include <cassert>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/request.hpp"

namespace cgtseq {

/// Each Games, Sequence and HeapGame has one Budget, which is current during its calls. Every table
/// that such a call uses, on any thread, leases its memory from that Budget. So the limit bounds
/// the whole call. The limits are those of the Request, or else those of the current Budget.
class Budget : public std::enable_shared_from_this<Budget> {
 public:
  static constexpr std::uint64_t steps_per_unit = 300'000'000;
  static constexpr std::uint64_t bytes_per_unit = 400'000'000;
  /// This count stands for no limit. It would take decades, and 128 times it still fits a word.
  static constexpr std::uint64_t endless_steps = std::uint64_t{1} << 56;

  /// Throws InputError if there are no units.
  explicit Budget(unsigned units = 1);

  /// Makes a Budget current on this thread. A null pointer leaves the present one current.
  class Scope {
   public:
    explicit Scope(Budget* budget) : outer_(chosen) {
      if (budget != nullptr) {
        chosen = budget;
      }
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { chosen = outer_; }

   private:
    Budget* outer_;
  };

  /// A call that belongs to no object has a Budget that its thread keeps for such calls.
  [[nodiscard]] static Budget& current();

  [[nodiscard]] static std::uint64_t most_steps();
  /// How much more memory the tables of this call may take.
  [[nodiscard]] static std::uint64_t bytes_left() { return current().room(); }

  /// Throws BudgetError unless there is room for this much memory, which is needed only briefly.
  static void require_room(std::uint64_t bytes);

  /// Gives the system the memory that has been freed. The allocator would keep what one thread has
  /// freed for that thread, while the budget lends it to another.
  static void return_freed_memory();

  /// These throw BudgetError, with a message that begins with the preface. If the steps or bytes
  /// that the work needs are given, the message states them.
  [[noreturn]] static void refuse_steps(std::string_view preface = "", std::uint64_t needed = 0);
  [[noreturn]] static void refuse_memory(std::string_view preface = "", std::uint64_t more = 0);

  [[nodiscard]] unsigned units() const { return units_; }
  [[nodiscard]] std::uint64_t bytes_leased() const { return leased_; }

 private:
  friend class Lease;

  static inline constinit thread_local Budget* chosen = nullptr;

  [[nodiscard]] unsigned units_in_force() const;
  [[nodiscard]] std::uint64_t most_bytes() const;
  [[nodiscard]] std::uint64_t bytes_for_tables() const;
  [[nodiscard]] std::uint64_t room() const;

  unsigned units_;
  std::atomic<std::uint64_t> leased_ = 0;
};

/// The memory of one table. It is taken from the Budget that is current when the table first grows,
/// and given back when the table dies.
class Lease {
 public:
  Lease() = default;
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { clear(); }

  /// Adds this much. Throws BudgetError, and changes nothing, if there is no room.
  void hold(std::uint64_t bytes) {
    if (held_ + bytes > taken_) [[unlikely]] {
      take(held_ + bytes - taken_);
    }
    held_ += bytes;
  }
  /// Adds whatever is needed to hold this much in all.
  void grow_to(std::uint64_t bytes) { hold(bytes > held_ ? bytes - held_ : 0); }
  void clear();

  [[nodiscard]] std::uint64_t held() const { return held_; }

 private:
  void take(std::uint64_t bytes);

  std::shared_ptr<Budget> budget_;
  std::uint64_t held_ = 0;
  std::uint64_t taken_ = 0;  // It runs a little ahead, so that most growth touches no shared word.
};

/// Adds an element to a vector that is known to have room. The compiler then needs no call.
template <class Element>
[[gnu::flatten, gnu::always_inline]] inline void push_into_room(std::vector<Element>& elements,
                                                                Element element) {
  assert(elements.size() < elements.capacity());
  if (elements.size() == elements.capacity()) {
    __builtin_unreachable();
  }
  elements.push_back(std::move(element));
}

/// Makes room for more elements, and counts it on a lease that serves only this vector.
template <class Element>
[[gnu::always_inline]] inline void reserve_within_budget(std::vector<Element>& elements,
                                                         std::size_t more, Lease& memory) {
  if (elements.size() + more > elements.capacity()) [[unlikely]] {
    const std::size_t capacity = elements.size() + more + (elements.size() / 2) + 16;
    memory.grow_to(capacity * sizeof(Element));
    elements.reserve(capacity);
  }
}

}  // namespace cgtseq
