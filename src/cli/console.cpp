#include "cli/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <string>
#include <utility>

#include "cgtseq/base/format.hpp"

namespace cgtseq::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;
constexpr std::string_view erase_line = "\r\x1B[K";

struct Console {
  std::string pending;
  int remarks = STDERR_FILENO;
  unsigned notes = 0;
  bool bar_shown = false;
  bool output_is_terminal = ::isatty(STDOUT_FILENO) != 0;
};

Console& console() {
  static Console state;
  return state;
}

// There is nowhere to report a failure of standard error.
void to_error(std::string_view text) { static_cast<void>(write_all(console().remarks, text)); }

void erase_bar() {
  if (std::exchange(console().bar_shown, false)) {
    to_error(erase_line);
  }
}

void to_output(std::string_view text) {
  if (console().output_is_terminal) {
    erase_bar();
  }
  if (!write_all(STDOUT_FILENO, text)) {
    throw IoError::from_errno("cannot write standard output");
  }
}

std::string with_prefix(double amount) {
  std::string_view prefixes = " kMGT";
  for (; amount >= 1000 && prefixes.size() > 1; prefixes.remove_prefix(1)) {
    amount /= 1000;
  }
  return formatted("{:.1f}{}", amount, prefixes.substr(0, prefixes[0] == ' ' ? 0 : 1));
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
  } else {
    console().pending += text;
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
  erase_bar();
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

ProgressBar::ProgressBar(std::string_view unit, bool total_is_limit)
    : unit_(unit), total_is_limit_(total_is_limit) {}

ProgressBar::~ProgressBar() { erase_bar(); }

Progress ProgressBar::callback() {
  static const bool on_terminal = ::isatty(console().remarks) != 0;
  if (!on_terminal) {
    return {};
  }
  return [this](std::uint64_t done, std::uint64_t total) { show(done, total); };
}

void ProgressBar::show(std::uint64_t done, std::uint64_t total) {
  const Clock::time_point now = Clock::now();
  if (now < next_show_ || done == 0) {
    return;
  }
  next_show_ = now + std::chrono::milliseconds(100);
  const auto amount = static_cast<double>(done);
  const double rate = amount / std::chrono::duration<double>(now - start_).count();
  std::string line = formatted("{} {}, {} a second", with_prefix(amount), unit_, with_prefix(rate));
  if (total >= done) {
    constexpr std::size_t width = 20;
    const double fraction = amount / static_cast<double>(total);
    const auto seconds = static_cast<std::uint64_t>(static_cast<double>(total - done) / rate) + 1;
    line = formatted("[{:-<{}}] {:3.0f}% {}, {}{}:{:02} left",
                     std::string(static_cast<std::size_t>(fraction * width), '#'), width,
                     100 * fraction, line, total_is_limit_ ? "at most " : "", seconds / 60,
                     seconds % 60);
  }
  to_error(std::string(erase_line) + line);
  console().bar_shown = true;
}

}  // namespace cgtseq::cli
