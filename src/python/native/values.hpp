// The one Games that holds the value of every Python Game, so that users need no engine.
//
// A Games only grows. So when it has grown much, the values that Python still holds are moved to a
// new one, and the old one is dropped. Each is held through a Handle, which is updated in place.
#pragma once

#include <algorithm>
#include <vector>

#include "call.hpp"
#include "cgtseq/games.hpp"

namespace cgtseq::python {

/// It may be read only within Values::use.
using Value = Handle<Game>;

class Values {
 public:
  /// Runs work(values) when this thread's turn comes. Call it without the interpreter's lock. If
  /// the work runs out of memory that earlier calls had filled, it is tried once more.
  template <class Work>
  static auto use(Work work) {
    std::optional<decltype(work(std::declval<Values&>()))> result;
    run([&](Values& values) { result.emplace(work(values)); });
    return std::move(*result);
  }

  /// Takes over the values that a long search found in a Games of its own, where it kept no other
  /// thread waiting.
  [[nodiscard]] static std::vector<Value> adopt(Games& other, std::span<const Game> games);
  [[nodiscard]] static Value adopt(Games& other, Game game) { return adopt(other, {&game, 1})[0]; }

  /// The thread that is about to fork takes the turn, and work that has it gives way.
  static void hold_for_fork();
  static void release_after_fork();

  [[nodiscard]] Games& games() { return games_; }

  /// These convert a result, replacing each Game in it by a Value.
  [[nodiscard]] Value kept(Game game);
  [[nodiscard]] std::vector<Value> kept(const std::vector<Game>& games);
  [[nodiscard]] std::optional<Value> kept(const std::optional<Game>& game) {
    return game ? std::optional(kept(*game)) : std::nullopt;
  }
  template <class Other>
  [[nodiscard]] Other kept(const Other& result) {
    return result;
  }

 private:
  static Values& store();
  static void run(const std::function<void(Values&)>& work);
  void drop_unused();
  void forget_dead_handles();

  Turns turns_{true};
  Games games_;
  std::vector<std::weak_ptr<Game>> handles_;
  std::size_t live_handles_ = 0;  // when they were last counted
  std::uint64_t live_bytes_ = 0;  // after the last move
};

}  // namespace cgtseq::python
