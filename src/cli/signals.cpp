#include "signals.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

#include "console.hpp"

namespace cgtseq::cli {
namespace {

std::atomic<OutputFile*> unfinished = nullptr;
std::atomic<bool> is_worth_keeping = false;
std::atomic<int> interruption = 0;

// The handler is set without SA_RESTART, so that a call which waits returns.
void handle_with(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  ::sigaction(signal, &action, nullptr);
}

// A signal that is ignored stays so, as under nohup.
bool has_default_action(int signal) {
  struct sigaction old{};
  return ::sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL;
}

extern "C" void tidy_and_die(int signal) {
  const int cause = signal == SIGALRM && interruption != 0 ? interruption.load() : signal;
  put_away_unfinished_output();
  handle_with(cause, SIG_DFL);
  static_cast<void>(std::raise(cause));
}

// A second signal changes nothing, since `timeout` sends its signal twice.
extern "C" void ask_to_stop(int signal) {
  constexpr unsigned seconds_to_finish = 3;
  if (int none = 0; interruption.compare_exchange_strong(none, signal)) {
    handle_with(SIGALRM, tidy_and_die);
    ::alarm(seconds_to_finish);
  }
}

}  // namespace

void watch_for_interruption() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (has_default_action(signal)) {
      handle_with(signal, ask_to_stop);
    }
  }
}

bool is_interrupted() { return interruption != 0; }

void end_if_interrupted() {
  if (is_interrupted()) {
    tidy_and_die(interruption);
  }
}

void open_with_signals_handled(std::optional<OutputFile>& file, const std::string& path,
                               bool keeps_unfinished) {
  constexpr std::array harmless{SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
  for (int signal = 1; signal < NSIG; ++signal) {
    if (std::ranges::count(harmless, signal) == 0 && has_default_action(signal)) {
      handle_with(signal, tidy_and_die);
    }
  }
  is_worth_keeping = keeps_unfinished;
  unfinished = &file.emplace(path);
}

void forget_unfinished_output() noexcept { unfinished = nullptr; }

void put_away_unfinished_output() noexcept {
  OutputFile* const file = unfinished.exchange(nullptr);
  if (file == nullptr) {
    return;
  }
  const std::string_view kept = is_worth_keeping ? file->keep_beside() : "";
  if (kept.empty()) {
    file->discard();
    return;
  }
  for (const std::string_view piece :
       std::to_array<std::string_view>({"cgtseq: the finished results are kept in ", kept, "\n"})) {
    static_cast<void>(write_all(STDERR_FILENO, piece));
  }
}

}  // namespace cgtseq::cli
