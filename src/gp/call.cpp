#include "call.hpp"

#include <pthread.h>

#include <array>
#include <atomic>
#include <csignal>
#include <string_view>

#include "cgtseq/context.hpp"
#include "memory.hpp"
#include "pari.hpp"

namespace cgtseq::gp {
namespace {

/// Text that needs no destructor. The library's messages are far shorter than it holds.
class Message {
 public:
  void add(std::string_view text) { size_ += text.copy(&bytes_.at(size_), most - size_); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const char* text() const { return bytes_.data(); }

 private:
  static constexpr std::size_t most = 2000;
  std::array<char, most + 1> bytes_{};
  std::size_t size_ = 0;
};

struct Answer {
  Object value = nullptr;
  Message notes;
  Message error;
};

// The library's threads inherit the mask, so GP's handlers never run on one of them.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }

  [[nodiscard]] bool has(int signal) const {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, signal) == 1 && sigismember(&before_, signal) == 0;
  }

  /// GP's handler may run now, and not return.
  void release() const { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// If a signal stopped the work, the answer has neither a value nor an error. This must not be
/// inlined: a thread that is cancelled in a function with destructors may abort the process.
[[gnu::noinline]] Answer attempt(Work work, const void* closure, const HeldSignals& signals) {
  Answer answer;
  try {
    const std::uint64_t memory = limits().memory;
    const OwnAllocation allocation;
    const Request request({
        .budget = limits().budget,
        .budget_per_call = true,
        .memory = memory != 0 ? std::optional(memory) : std::nullopt,
        .is_interrupted = [&] { return signals.has(SIGINT) || signals.has(SIGALRM); },
        .on_note =
            [&](const Finding& note) {
              answer.notes.add((answer.notes.empty() ? "" : ". ") + note.text);
            },
    });
    answer.value = work(closure);
  } catch (const Cancelled& stop) {
    answer = {};
    if (const auto done = stop.finding().values.find("done");
        done != stop.finding().values.end() && signals.has(SIGINT)) {
      answer.notes.add("interrupted: " + done->second);
    }
  } catch (const BudgetError& error) {
    answer.error.add(error.what());
    answer.error.add(error.finding().cause == Cause::out_of_steps
                         ? R"(; lift that limit with cgtseq_budget("none"))"
                         : "; give it more with cgtseq_memory(\"" +
                               error.finding().values.at("suggestion") + "\")");
  } catch (const InputError& error) {
    answer.error.add(error.what());
    answer.error.add(error.finding().values.contains("notation")
                         ? "; a second argument of 1 reads it as CGSuite does"
                         : "");
  } catch (const std::bad_alloc&) {
    answer.error.add("out of memory");
  } catch (const std::exception& error) {
    answer.error.add(error.what());
  }
  return answer;
}

}  // namespace

Object run_work(Work work, const void* closure) {
  for (const pari_sp top = avma;; set_avma(top)) {
    // GP stops the threads of a parallel loop by cancelling them, which must wait too. In glibc, a
    // cancellation that is already on its way heeds only the type, and not the state.
    int cancel_type = 0;
    int cancel_state = 0;
    pthread_setcanceltype(PTHREAD_CANCEL_DEFERRED, &cancel_type);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    const HeldSignals signals;
    const Answer answer = attempt(work, closure, signals);
    pthread_setcancelstate(cancel_state, nullptr);
    pthread_setcanceltype(cancel_type, nullptr);
    if (!answer.notes.empty()) {
      pari_warn(warner, "cgtseq: %s", answer.notes.text());
    }
    signals.release();
    if (!answer.error.empty()) {
      set_avma(top);
      pari_err(e_MISC, "cgtseq: %s", answer.error.text());
    }
    if (answer.value != nullptr) {
      return answer.value;
    }
  }
}

Limits& limits() {
  static Limits shared;
  return shared;
}

bool is_in_parallel_loop() { return mt_is_thread() != 0; }

}  // namespace cgtseq::gp
