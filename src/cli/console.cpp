#include "console.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <poll.h>
#include <ctime>
#include <string>
#include <utility>

namespace cgtseq::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;
constexpr std::string_view erase_line = "\r\x1B[K";

struct Console {
  std::string pending;
  const OutputFile* file = nullptr;
  std::time_t second = std::time(nullptr);
  int remarks = STDERR_FILENO;
  unsigned notes = 0;
  bool status_shown = false;
  bool output_is_terminal = ::isatty(STDOUT_FILENO) != 0;
};

Console& console() {
  static Console state;
  return state;
}

// There is nowhere to report a failure of standard error.
void to_error(std::string_view text) { static_cast<void>(write_all(console().remarks, text)); }

void to_output(std::string_view text) {
  if (console().file != nullptr) {
    try {
      console().file->write(text);
    } catch (const IoError& error) {
      throw WriteError(error);
    }
    return;
  }
  if (console().output_is_terminal) {
    erase_status();
  }
  if (!write_all(STDOUT_FILENO, text)) {
    throw WriteError("standard output");
  }
}

}  // namespace

void flush_output() {
  if (!console().pending.empty()) {
    to_output(std::exchange(console().pending, {}));
  }
}

void print(std::string_view text) {
  if (console().pending.size() + text.size() > buffer_bytes) {
    flush_output();
  }
  if (text.size() > buffer_bytes) {
    to_output(text);
    return;
  }
  std::string& pending = console().pending;
  pending += text;
  // Slow results are passed on as they come. An unfinished line waits, or the status would erase
  // it.
  if (const std::time_t now = std::time(nullptr);
      now != console().second && text.find('\n') != std::string_view::npos) {
    console().second = now;
    const std::string lines = std::exchange(pending, pending.substr(pending.rfind('\n') + 1));
    to_output(std::string_view(lines).substr(0, lines.size() - pending.size()));
  }
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
  if (console().output_is_terminal) {
    flush_output();
  }
}

void remark(std::string_view line) {
  flush_output();
  erase_status();
  to_error(formatted("{}\n", line));
}

void complain(std::string_view message) { remark(formatted("cgtseq: {}", message)); }

void note(std::string_view message) {
  constexpr unsigned most_notes = 20;
  if (console().notes <= most_notes) {
    complain(formatted("note: {}",
                       console().notes++ < most_notes ? message : "further notes are left out"));
  }
}

void send_results_to(const OutputFile* file) { console().file = file; }

void send_remarks_to(int descriptor) { console().remarks = descriptor; }

void reserve_standard_streams() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(descriptor, F_GETFD) < 0 &&
        ::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
      throw IoError::from_errno(
          "a standard stream is closed, and /dev/null cannot stand in for it");
    }
  }
}

void erase_status() {
  if (std::exchange(console().status_shown, false)) {
    to_error(erase_line);
  }
}

bool shows_status() {
  static const bool on_terminal = ::isatty(console().remarks) != 0;
  return on_terminal;
}

void show_status(std::string_view line) {
  to_error(formatted("{}{}", erase_line, line));
  console().status_shown = true;
}

// A descriptor that is shared with another program may have been made non-blocking by it.
bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    if (const ssize_t written = ::write(descriptor, text.data(), text.size()); written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EINTR || errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      ::poll(&wanted, 1, -1);
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace cgtseq::cli
