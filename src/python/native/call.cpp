#include "call.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <utility>
#include <vector>

#include "cgtseq/context.hpp"
#include "cgtseq/journal.hpp"

namespace cgtseq::python {
namespace {

// This is set only while this thread has released the interpreter's lock.
constinit thread_local PyThreadState* resting = nullptr;

constinit thread_local const Turns* turn_that_gives_way = nullptr;

void give_up_lock() { resting = PyEval_SaveThread(); }
void take_lock() { enter_python(PyEval_RestoreThread, std::exchange(resting, nullptr)); }

void between(void (*before)(), const std::function<void()>& work, void (*after)()) {
  before();
  try {
    work();
  } catch (...) {
    after();
    throw;
  }
  after();
}

void run_signal_handlers() {
  run_locked([] { throw_if_failed(PyErr_CheckSignals() != 0); });
}

// Beside a busy thread the lock takes 5 ms to get, so it is seldom asked for.
class Interruption {
 public:
  bool has_come() {
    if (resting == nullptr) {  // A locked step lets other threads run.
      give_up_lock();
      take_lock();
    }
    if (const auto now = Clock::now(); now >= next_look_) {
      next_look_ = now + interval;
      try {
        run_signal_handlers();
      } catch (const py::error_already_set&) {
        raised_ = std::current_exception();
      }
    }
    return raised_ != nullptr;
  }

  /// The exception that a signal handler raised comes before the error that it caused.
  void rethrow(const Finding* stop = nullptr) const {
    if (!raised_) {
      return;
    }
    try {
      std::rethrow_exception(raised_);
    } catch (const py::error_already_set& error) {
      if (stop != nullptr) {
        call(package_item("cgtseq._errors", "add_progress"), error.value(), *stop);
      }
      throw;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{40};

  Clock::time_point next_look_ = Clock::now() + interval;
  std::exception_ptr raised_;
};

Context context_in_force() {
  // The lock guards it, and it is never freed. A static with an initializer could deadlock.
  static constinit PyObject* get_settings = nullptr;
  if (get_settings == nullptr) {
    get_settings =
        py::object(package_item("cgtseq._settings", "in_force").attr("get")).release().ptr();
  }
  const py::object settings = checked(PyObject_CallNoArgs(get_settings));
  const auto setting = [&settings](Py_ssize_t place) {
    return PyLong_AsUnsignedLongLong(PyTuple_GetItem(settings.ptr(), place));
  };
  const std::uint64_t bytes = setting(2);
  PyObject* const state = PyTuple_GetItem(settings.ptr(), 3);
  return {.budget = static_cast<unsigned>(setting(0)),
          .budget_per_call = true,
          .memory = bytes != 0 ? std::optional(bytes) : std::nullopt,
          .threads = static_cast<unsigned>(setting(1)),
          .journal = state == Py_None
                         ? nullptr
                         : static_cast<StateFile*>(PyCapsule_GetPointer(state, nullptr))};
}

void warn(const Finding& note) { call(package_item("cgtseq._errors", "warn"), note); }

// Returns false if the work gave way to another thread.
bool try_unlocked(const std::function<void()>& work, std::vector<Finding>& notes) {
  Interruption interruption;
  Context context = context_in_force();
  bool gives_way = false;
  context.is_interrupted = [&] {
    gives_way = Turns::is_asked_to_give_way();
    return gives_way || interruption.has_come();
  };
  context.on_note = [&](const Finding& note) {
    // These two cannot wait: one comes before long work, and the other before an exception.
    if (note.cause == Cause::rechecking || note.values.contains("kept")) {
      run_locked([&] { warn(note); });
    } else {
      notes.push_back(note);
    }
  };
  try {
    const Request request(std::move(context));
    between(give_up_lock, work, take_lock);
  } catch (const Cancelled& stop) {
    interruption.rethrow(&stop.finding());
    if (!gives_way) {
      throw;
    }
    return false;
  } catch (const std::exception&) {
    interruption.rethrow();
    throw;
  }
  interruption.rethrow();
  return true;
}

}  // namespace

void run_unlocked(const std::function<void()>& work) {
  std::vector<Finding> notes;
  while (!try_unlocked(work, notes)) {
    notes.clear();
  }
  std::ranges::for_each(notes, warn);
}

void run_locked(const std::function<void()>& step) {
  if (resting == nullptr) {
    assert(PyGILState_Check() != 0);
    step();
  } else {
    between(take_lock, step, give_up_lock);
  }
}

py::object exception_of(const Error& error) {
  return call(package_item("cgtseq._errors", "exception"), static_cast<int>(error.kind()),
              error.finding());
}

void Turns::lock() {
  while (urgent_ != 0 && holder_ != std::this_thread::get_id()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  await_turn();
  turn_that_gives_way = gives_way_ ? this : turn_that_gives_way;
}

void Turns::lock_urgently() {
  ++urgent_;
  try {
    await_turn();
  } catch (...) {
    --urgent_;
    throw;
  }
  --urgent_;
}

bool Turns::is_asked_to_give_way() {
  return turn_that_gives_way != nullptr && turn_that_gives_way->urgent_ != 0;
}

void Turns::await_turn() {
  if (holder_ == std::this_thread::get_id()) {
    throw std::runtime_error("cgtseq was asked to use an object in the middle of its own call");
  }
  while (!mutex_.try_lock() && !mutex_.try_lock_for(std::chrono::milliseconds(40))) {
    run_signal_handlers();
  }
  holder_ = std::this_thread::get_id();
}

void Turns::unlock() {
  turn_that_gives_way = gives_way_ ? nullptr : turn_that_gives_way;
  holder_ = std::thread::id();
  mutex_.unlock();
}

}  // namespace cgtseq::python
