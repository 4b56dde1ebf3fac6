// The value of a position is {values of Left's options | values of Right's}, and the value of an
// option is the sum of those of its parts. Each distinct part has a number, and is valued once.
//
// The search is depth first, on a stack of its own, so a game may be as long as memory allows. A
// position that is met while it is still on the stack can follow from itself, which is a cycle.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/game_store.hpp"

namespace cgtseq {

/// A derived class numbers the positions, and lists their options.
class Valuation {
 public:
  /// A GameId, or a nim-value if the game is impartial.
  using Worth = std::uint32_t;

  Valuation(GameStore& games, bool is_impartial);
  Valuation(const Valuation&) = delete;
  Valuation& operator=(const Valuation&) = delete;

  /// How many numbers have been given out.
  [[nodiscard]] std::size_t size() const { return worths_.size(); }

  /// The value of the one option that this function adds. However the call ends, no position is
  /// left half valued. expand() may call this again.
  [[nodiscard]] Game value_of(const std::function<void()>& add_option);

 protected:
  ~Valuation() = default;

  /// Adds the options of the position with this number.
  virtual void expand(std::uint32_t number) = 0;
  /// Names a position in a message. The text may be empty.
  [[nodiscard]] virtual std::string describe(std::uint32_t number) = 0;
  /// Whether a position that is reached after very many moves shows that play has no end.
  [[nodiscard]] virtual bool is_astray(std::uint32_t /*number*/) { return false; }

  /// The engine of the call that is in progress.
  [[nodiscard]] Engine& engine() const { return *engine_; }

  /// Makes room for this many more positions, so that the next call cannot throw.
  void make_room_for_positions(std::size_t count);
  /// Returns the first of that many new numbers.
  std::uint32_t add_positions(std::size_t count) {
    worths_.resize(worths_.size() + count, not_begun);
    return static_cast<std::uint32_t>(worths_.size() - count);
  }

  /// This must come before that many parts and values are added.
  void make_room_for_parts(std::size_t count) { make_room(steps_, 2 * count); }
  void add_part(std::uint32_t number, bool negated, bool ends_option) {
    __builtin_prefetch(worths_.data() + number);
    push_into_room(steps_,
                   (number << 2) | (negated ? is_negated : 0) | (ends_option ? is_last : 0));
  }
  void add_worth(Worth worth, bool ends_option) {
    steps_.push_back(worth_follows | (ends_option ? is_last : 0));
    steps_.push_back(worth);
  }
  void end_left_options() { frames_.back().first_of_right = steps_.size(); }

  /// The worth of an integer, or in an impartial game of the nimber of this size.
  [[nodiscard]] Worth worth_of(std::int64_t count);

  template <class Item>
  void make_room(std::vector<Item>& list, std::size_t more) {
    if (list.size() + more > list.capacity()) [[unlikely]] {
      const std::size_t capacity = 2 * (list.size() + more);
      memory_.hold((capacity - list.capacity()) * sizeof(Item));
      list.reserve(capacity);
    }
  }
  void hold(std::size_t bytes) { memory_.hold(bytes); }
  /// After this, the next insertion into the index cannot throw.
  void make_room(IdTable& index);

 private:
  static constexpr Worth not_begun = ~Worth{0};
  static constexpr Worth on_stack = not_begun - 1;

  /// A step is four times the number of a part, plus two flags. With the highest number, the next
  /// step is a worth.
  using Step = std::uint32_t;
  static constexpr Step is_last = 1;
  static constexpr Step is_negated = 2;
  static constexpr Step worth_follows = ~Step{3};

  /// A position whose options are the steps from `first` on, and the step that was waiting for it.
  struct Frame {
    std::uint32_t number;
    std::uint32_t steps_after_waiting;
    std::size_t first;
    std::size_t first_of_right;
  };

  /// The options of a small position, and the value that they were found to have.
  struct Recent {
    static constexpr std::size_t most_options = 6;
    std::array<GameId, most_options + 1> options{};
    GameId value = no_game;
  };

  void search(std::size_t first_step, std::size_t outer_frames);
  std::size_t begin(std::uint32_t number, std::size_t waiting);
  std::size_t finish();
  Worth sum_of_parts(const Step*& step);
  Worth mex(const Step* step, const Step* end);
  GameId make(std::size_t left_count);
  [[noreturn]] void refuse_cycle(std::uint32_t number);
  void require_ending(const BudgetError& error);

  GameStore& games_;
  Game zero_;
  bool is_impartial_;
  Engine* engine_ = nullptr;

  std::vector<Worth> worths_;  // by number
  Lease memory_;
  std::array<std::pair<std::int64_t, GameId>, 64> integers_{};  // recent ones; 0 is no id
  std::vector<Recent> recent_;

  std::vector<Frame> frames_;
  std::vector<Step> steps_;
  std::vector<GameId> options_;
  std::vector<std::uint8_t> is_taken_;
};

}  // namespace cgtseq
