// The machine that evaluates a formula at one index, in exact arithmetic, and lists the options of
// rulesets. This defines the meaning of a formula. formula/words.hpp is a faster way to the same
// results, to which it hands the rounds of long loops.
#pragma once

#include "cgtseq/formula/offers.hpp"
#include "cgtseq/formula/positions.hpp"
#include "cgtseq/formula/program.hpp"
#include "cgtseq/formula/words.hpp"

namespace cgtseq {

class Exact {
 public:
  /// Evaluates the whole formula, or one part of it that is outside every loop.
  explicit Exact(const Formula& formula, std::optional<Formula::Place> part = std::nullopt,
                 Workspace::Setting setting = {});

  /// An Error names the index and the part that failed.
  [[nodiscard]] Rational at(const Integer& index);
  /// The same value in brief. It may be of any kind.
  [[nodiscard]] std::string brief_at(const Integer& index);
  /// Passes the value itself to `take`, while any games in it are still valid.
  void with_value(const Integer& index, const std::function<void(const Value&)>& take);
  /// The value of a formula that has no n in it.
  [[nodiscard]] Value constant();

  /// The options of one player, or of both. They are valid until the next call. The machine must
  /// have the role of rules.
  [[nodiscard]] const Offers& options_of(const Value& position, std::optional<Side> side);

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] Words& words() { return words_ ? *words_ : words_.emplace(workspace_); }

 private:
  using Node = Formula::Node;

  static constexpr std::uint64_t ticks_of_instruction = 4;
  static constexpr std::size_t very_deep = 10'000;
  static constexpr std::string_view first_term_advice =
      "a first term seems to be missing; give it as in a(n) = if(n==0, 1, 2*a(n-1))";

  /// A call of a definition that has not yet returned.
  struct Frame {
    const Instruction* call = nullptr;
    std::uint64_t first_tick = 0;
    std::uint32_t base = 0;         // where its arguments are on the stack
    std::uint32_t loose_bytes = 0;  // in the registers of its caller
  };

  // These are in exact.cpp.
  template <class Take>
  auto evaluate(const Integer& index, Take&& take);
  void begin(const Integer& index);
  Rational directly(const Node& node, const Integer& n);
  void unwind();
  void free_tables();
  [[noreturn]] void blame(const Error& error, const Value* position = nullptr) const;
  Value operate(Operation operation, const Value& a, const Value& b);
  Value apply(const Node& node, std::span<const Value> operands);
  Rational compute(const Node& node, const Rational& a, const Rational& b);
  Rational compute(Operation operation, const Rational& a, const Rational& b);
  void hold_loose(std::uint64_t bytes) { loose_memory_.grow_to(loose_bytes_ += bytes); }

  // This is in run.cpp, with the quick case of each instruction.
  template <bool is_outermost>
  class Runner;
  Value run(std::uint32_t entry);

  // These are in frames.cpp. Each returns the instruction to go on from.
  const Instruction* call(const Instruction& instruction);
  const Instruction* finish_call(const Value& result);
  void make_room_for_call(std::size_t first);
  void require_no_cycle() const;
  [[nodiscard]] bool lacks_first_term() const;
  [[nodiscard]] std::span<const Value> arguments_of(const Frame& frame) const;
  [[nodiscard]] std::string described(const Frame& frame) const;
  [[nodiscard]] std::size_t base() const {
    return frames_.empty() ? constant_count_ : frames_.back().base;
  }
  [[nodiscard]] std::span<Value> outermost() { return std::span(stack_).subspan(constant_count_); }

  // These are in loops.cpp. Each tells whether the loop goes on.
  bool begin_range(const Instruction& instruction, Value* own);
  bool next_in_range(const Instruction& instruction, Value* own);
  bool begin_burst(const Instruction& instruction, Value* own);
  bool run_in_words(const Node& loop, const Program::Loop& place, Value* own);
  bool fold_words(const Node& loop, std::span<const Word> words, Value& total, Value& variable);

  // These are in lists.cpp.
  void add_items(const Value& value, bool is_spread);
  Value end_list(const Node& node, std::size_t first);
  void offer(const Value& game, std::uint64_t flags, bool may_be_list);
  [[gnu::always_inline]] void offer_part(std::uint64_t part) {
    if (offers_.parts.size() == offers_.parts.capacity()) [[unlikely]] {
      reserve_within_budget(offers_.parts, 1, part_memory_);
    }
    push_into_room(offers_.parts, part);
  }
  void offer_other(Value&& game, std::uint64_t flags);

  Workspace workspace_;
  std::optional<Words> words_;
  Program program_;
  bool has_n_ = true;
  /// Whether long numbers can pile up, so that their memory must be counted.
  bool counts_memory_;

  /// This is set if the part is plain arithmetic on n and on terms, which needs no machine.
  const Node* direct_ = nullptr;

  const Node* current_ = nullptr;
  /// Where a word is put for an operation on exact numbers.
  std::array<Rational, 2> spare_;
  /// It starts with the constants.
  std::vector<Value> stack_;
  std::size_t constant_count_ = stack_.size();
  std::vector<Frame> frames_;
  /// The elements of the lists that are being made.
  std::vector<Value> items_;
  Lease stack_memory_;
  Lease frame_memory_;
  Lease item_memory_;
  /// No register from here on has been used since the stack was last cleared.
  std::size_t registers_used_ = 0;
  std::uint64_t loose_bytes_ = 0;
  Lease loose_memory_;
  std::vector<Word> outer_words_;
  std::vector<std::uint8_t> seen_;

  std::optional<Side> wanted_side_;
  Packer packer_;
  Offers offers_;
  Lease part_memory_;
  Lease other_memory_;
};

}  // namespace cgtseq
