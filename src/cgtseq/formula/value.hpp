// What a part of a formula gives: a number, or a list of such values.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cgtseq/formula/word_operations.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {

/// A number that fits a Word is always held as one. Any other value is shared between its copies.
class Value {
 public:
  Value(Word word = 0) : word_(word) {}
  /// If the number `is_counted`, its memory counts against the budget, as that of any list does.
  Value(Rational&& number, bool is_counted);
  /// Throws LimitError if lists are nested too deeply.
  explicit Value(std::vector<Value> elements);

  [[nodiscard]] bool is_word() const { return word_ != no_word; }
  /// Returns no_word for any other value.
  [[nodiscard]] Word word() const { return word_; }
  /// Replaces a word, and is quicker than assigning one.
  void set_word(Word word) { word_ = word; }
  [[nodiscard]] bool is_list() const;

  /// These throw InputError for a value of the other kind. A word is written to `spare`.
  [[nodiscard]] const Rational& number(Rational& spare) const;
  [[nodiscard]] Rational number() const;
  [[nodiscard]] std::span<const Value> elements() const;
  [[nodiscard]] std::vector<Signed> integers() const;

  [[nodiscard]] std::uint64_t hash() const;
  /// The value in at most a few dozen characters, for a message.
  [[nodiscard]] std::string brief() const;

  friend bool operator==(const Value& a, const Value& b) {
    return a.word_ == b.word_ && (a.box_ == b.box_ || a.has_equal_box(b));
  }

 private:
  struct Box;
  [[nodiscard]] bool has_equal_box(const Value& other) const;

  Word word_;
  std::shared_ptr<const Box> box_;
};

struct ValuesHash {
  using is_transparent = void;
  std::size_t operator()(std::span<const Value> values) const;
};

/// Each value in brief, with commas between them.
[[nodiscard]] std::string brief_list(std::span<const Value> values);

/// Makes room for more elements, and counts it on a lease that serves only this vector.
template <class Element>
void reserve_within_budget(std::vector<Element>& elements, std::size_t more, Lease& memory) {
  if (elements.size() + more > elements.capacity()) [[unlikely]] {
    const std::size_t capacity = elements.size() + more + (elements.size() / 2) + 16;
    memory.grow_to(capacity * sizeof(Element));
    elements.reserve(capacity);
  }
}

}  // namespace cgtseq
