// Evaluates a formula at one index, in exact arithmetic. This defines the meaning of a formula, and
// formula/words.hpp is a faster way to the same results, to which it hands the rounds of long
// loops.
#pragma once

#include "cgtseq/formula/program.hpp"
#include "cgtseq/formula/words.hpp"

namespace cgtseq {

class Exact {
 public:
  /// Evaluates the whole formula, or one part of it that is outside every loop.
  explicit Exact(const Formula& formula, std::optional<Formula::Place> part = std::nullopt);

  /// An Error names the index and the part that failed.
  [[nodiscard]] Rational at(const Integer& index);
  /// The value of a formula that has no n in it. For the second, it must be a list of integers.
  [[nodiscard]] Rational constant();
  [[nodiscard]] std::vector<Signed> constant_list();

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] Words& words() { return words_; }

 private:
  using Node = Formula::Node;

  static constexpr std::size_t very_deep = 10'000;
  static constexpr std::string_view first_term_advice =
      "a first term seems to be missing; give it as in a(n) = if(n==0, 1, 2*a(n-1))";

  /// A call of a definition that has not yet returned.
  struct Frame {
    const Instruction* call = nullptr;
    std::size_t base = 0;  // where its arguments are on the stack
  };

  template <class Result>
  Result evaluate(const Integer& index, Result (Value::*take)() const);
  void begin(const Integer& index);
  void run();
  Rational directly(const Node& node, const Integer& n);
  void unwind();
  [[noreturn]] void blame(const Error& error) const;

  void push(const Value& value) { stack_[size_++] = value; }
  void drop(std::size_t count) {
    for (; count != 0; --count) {
      if (!stack_[--size_].is_word()) {
        stack_[size_] = {};
      }
    }
  }
  [[nodiscard]] std::span<Value> top(std::size_t count) {
    return std::span(stack_).subspan(size_ - count, count);
  }
  void replace(std::size_t count, Value result) {
    drop(count);
    stack_[size_++] = std::move(result);
  }
  [[nodiscard]] std::size_t base() const { return frames_.empty() ? 0 : frames_.back().base; }
  void make_room_for_call();

  Value operate(Operation operation, const Value& a, const Value& b);
  Value apply(const Node& node, std::span<const Value> operands);
  Rational compute(const Node& node, const Rational& a, const Rational& b);
  Rational compute(Operation operation, const Rational& a, const Rational& b);
  bool take_zero();

  // These are in calls.cpp. Each returns the instruction to go on from.
  const Instruction* call(const Instruction& instruction);
  const Instruction* finish_call();
  void require_no_cycle() const;
  [[nodiscard]] bool lacks_first_term() const;
  [[nodiscard]] std::span<const Value> arguments_of(const Frame& frame) const;
  [[nodiscard]] std::string described(const Frame& frame) const;

  // These are in loops.cpp. Those that return a bool tell whether the loop goes on.
  void begin_loop(const Node& loop);
  bool next_round(const Node& loop, const Program::Loop& place);
  bool run_in_words(const Node& loop, const Program::Loop& place);
  bool fold_words(const Node& loop, std::span<const Word> words);
  bool fold(const Node& loop);
  void advance(const Node& loop);

  // These are in lists.cpp.
  void add_item(const Node& node);
  Value end_list(const Node& node, std::size_t first);
  Value of_list(ListOperation operation, std::span<const Value> operands);

  Workspace workspace_;
  Words words_;
  Program program_;
  bool has_n_ = true;
  /// Whether long numbers can pile up, so that their memory must be counted.
  bool counts_memory_;

  /// This is set if the part is plain arithmetic on n and on terms, which needs no machine.
  const Node* direct_ = nullptr;

  const Node* current_ = nullptr;
  /// Where a word is put for an operation on exact numbers.
  std::array<Rational, 2> spare_;
  /// The values from size_ on are words.
  std::vector<Value> stack_;
  std::size_t size_ = 0;
  std::vector<Frame> frames_;
  /// The elements of the lists that are being made.
  std::vector<Value> items_;
  Lease stack_memory_;
  Lease frame_memory_;
  Lease item_memory_;
  std::vector<Word> outer_words_;
  std::vector<std::uint8_t> seen_;
};

}  // namespace cgtseq
