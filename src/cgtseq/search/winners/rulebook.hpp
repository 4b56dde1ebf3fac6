// The interface between the compiled search for winners and the rules, whose types it does not
// know. Clients use it through Search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/search/rules.hpp"

namespace cgtseq {
class Referee;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq::detail {

/// One part of one option.
struct Part {
  enum class Kind : std::uint8_t {
    value,     ///< An integer or a nim-value, which is key.low.
    small,     ///< The rules want it replaced by its value.
    large,     ///< The rules want it searched.
    unjudged,  ///< The rules do not say.
    whole,     ///< A whole option, which has no key since it has not been split.
  };

  Fingerprint key;
  Bounds mean;
  float score = 0;
  float size = 0;
  Kind kind = Kind::value;
  bool negated = false;
  bool ends_option = false;
  /// The number of its Expander, which the search fills in.
  std::uint32_t ruleset = 0;
};

/// What is known of a move, in means as its player counts them.
struct Prospect {
  /// The mean of the option is at most this.
  double most = 0;
  /// The mean of the rest of the sum is below minus this. So the option needs at least this mean.
  double least = 0;
  /// The rest of the sum is no hotter than this.
  double temperature = 0;
};

/// The parts of the options of every position on one thread's current line of play, and the count
/// of that thread's steps.
class PartStack {
 public:
  PartStack(const PartStack&) = delete;
  PartStack& operator=(const PartStack&) = delete;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Part& operator[](std::size_t index) { return parts_[index]; }
  [[nodiscard]] std::span<Part> from(std::size_t first) {
    return std::span(parts_).subspan(first, size_ - first);
  }
  /// Adds a part with the usual fields, which the caller then sets.
  [[gnu::always_inline]] Part& push() {
    if (size_ == room_) [[unlikely]] {
      grow();
    }
    return parts_[size_++] = Part();
  }
  /// Adds parts that the caller must set whole.
  [[nodiscard]] std::span<Part> push(std::size_t count) {
    while (size_ + count > room_) [[unlikely]] {
      grow();
    }
    size_ += count;
    return from(size_ - count);
  }
  void truncate(std::size_t size) { size_ = size; }

  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// Throws if the work is to stop.
  void spend(std::uint64_t steps) {
    if (steps_ += steps; steps_ >= next_tick_) [[unlikely]] {
      next_tick_ = steps_ + steps_per_tick;
      tick();
    }
  }

  /// Throws if the budget does not allow a list of positions to move to a larger place.
  virtual void require_growth(std::size_t old_bytes, std::size_t new_bytes) = 0;

 protected:
  PartStack() = default;
  ~PartStack() = default;

  /// Throws if the budget does not allow a stack of this size.
  virtual void require_room(std::size_t parts) = 0;

  virtual void tick() = 0;

 private:
  static constexpr std::uint64_t steps_per_tick = 8192;

  void grow();

  std::vector<Part> parts_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t next_tick_ = steps_per_tick;
};

/// One thread's use of a ruleset. It keeps the position of each part that it pushes, under the
/// part's index in the stack.
class Expander {
 public:
  Expander() = default;
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  virtual ~Expander() = default;

  /// Pushes the parts of a position, as one option.
  virtual void push_start(const void* position) = 0;
  /// Pushes the parts of each option of the part with this index.
  virtual void push_options(std::size_t index, Side side) = 0;
  /// If the rules can bound the options without splitting them, this pushes each one whole, unless
  /// the mover's mean there is surely below `least`. Otherwise it returns false.
  virtual bool push_whole_options(std::size_t /*index*/, Side /*side*/, double /*least*/) {
    return false;
  }
  /// Pushes the parts of the whole option with this index, unless a closer look shows that the move
  /// to it loses.
  virtual void push_parts(std::size_t /*index*/, Side /*side*/, const Prospect& /*prospect*/) {}
  /// Adds the text of the part with this index, as one word. Returns false if the rules cannot.
  virtual bool write(std::size_t /*index*/, std::string& /*text*/) { return false; }
  /// Pushes the parts of such a word as one option. Returns false unless it is a position of these
  /// rules, on the board or graph of this start.
  virtual bool push_written(std::string_view /*word*/, const void* /*start*/) { return false; }
  /// Forgets what it can if it holds more than this many bytes. Returns the most that it may now
  /// hold.
  virtual std::size_t keep_within(std::size_t bytes) = 0;
};

/// A ruleset, with the values that have been found for it.
class Rulebook {
 public:
  struct Traits {
    bool is_impartial = false;
    bool allows_threads = false;
    /// Whether the rules guide the search, which is then expected to be far quicker than a value.
    bool guides_search = false;
    /// Whether play might not end. A position less itself may then be a draw, so it is searched.
    bool may_be_endless = false;
    /// Whether the move that looks best is often far harder to settle than another that wins.
    bool moves_take_turns = false;
  };

  explicit Rulebook(Traits given) : traits(given) {}
  Rulebook(const Rulebook&) = delete;
  Rulebook& operator=(const Rulebook&) = delete;
  virtual ~Rulebook() = default;

  [[nodiscard]] virtual std::unique_ptr<Expander> expander(PartStack& stack) = 0;
  /// Finds a value from the values of all the followers.
  [[nodiscard]] virtual Game value(const void* position) = 0;

  const Traits traits;
  /// If this is set, a fingerprint means the same position in every Rulebook with this identity, in
  /// any process. Only then can processes share a search.
  std::optional<Fingerprint> identity;
};

/// A position of some ruleset, or its negative.
struct Start {
  Rulebook* rules = nullptr;
  std::shared_ptr<const void> position;
  bool negated = false;
  /// The graph that it is played on, if one Rulebook serves many.
  const void* setting = nullptr;
};

/// Answers questions about sums of positions, and remembers what it has learnt. The GameStore and
/// the Rulebooks must outlive it.
class SumSolver {
 public:
  explicit SumSolver(GameStore& games);
  SumSolver(const SumSolver&) = delete;
  SumSolver& operator=(const SumSolver&) = delete;
  ~SumSolver();

  /// Whether this player wins by starting in the sum of the positions and `added`, less `taken`.
  [[nodiscard]] bool wins(Side starter, std::span<const Start> positions, Game added, Game taken);
  [[nodiscard]] bool wins(Side starter, const Start& position);
  [[nodiscard]] Outcome outcome(const Start& position);
  /// The positions must be impartial.
  [[nodiscard]] std::uint64_t nim_value(std::span<const Start> positions);
  /// Finds a value in whichever way is likely to be quickest.
  [[nodiscard]] Game value(const Start& position);

 private:
  std::unique_ptr<Referee> referee_;
};

}  // namespace cgtseq::detail

#pragma GCC visibility pop
