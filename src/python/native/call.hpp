// How a call from Python runs. Its arguments are converted under the interpreter's lock, its work
// is done without it, and its result is converted under it again.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "convert.hpp"

namespace cgtseq::python {

/// Does the work without the lock, under the settings in force. Ctrl-C stops it, and its notes
/// become warnings.
void run_unlocked(const std::function<void()>& work);
/// For a step of that work which uses Python. It must be on the same thread.
void run_locked(const std::function<void()>& step);

/// The exception for an error. It needs the lock.
[[nodiscard]] py::object exception_of(const Error& error);

template <class Result, class... Arguments>
void define_pointer(py::module_& module, const char* name, Result (*function)(Arguments...)) {
  module.def(name, [function](Arguments... arguments) {
    if constexpr (std::is_void_v<Result>) {
      run_unlocked([&] { function(arguments...); });
    } else {
      std::optional<Result> result;
      run_unlocked([&] { result.emplace(function(arguments...)); });
      return std::move(*result);
    }
  });
}

/// Adds a function, or a lambda that captures nothing, which is run unlocked.
void define(py::module_& module, const char* name, auto function) {
  define_pointer(module, name, +function);
}

/// Gives threads their turns at an object, within unlocked work. Ctrl-C ends a wait. A thread that
/// asks during its own turn, as from a signal handler, gets RuntimeError.
class Turns {
 public:
  /// If it `gives_way`, all the work that takes a turn must be safe to cancel and begin again.
  explicit Turns(bool gives_way = false) : gives_way_(gives_way) {}

  void lock();
  void unlock();
  /// Takes the turn before any other thread. Work that has it and gives way is cancelled, and
  /// run_unlocked begins that work again.
  void lock_urgently();

  /// Whether this thread has a turn that it should give up.
  [[nodiscard]] static bool is_asked_to_give_way();

 private:
  void await_turn();

  bool gives_way_;
  std::atomic<int> urgent_ = 0;  // how many threads wait in lock_urgently
  std::timed_mutex mutex_;
  std::atomic<std::thread::id> holder_;
};

}  // namespace cgtseq::python
