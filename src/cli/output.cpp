#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "cgtseq/base/text.hpp"
#include "cli/console.hpp"

namespace cgtseq::cli {
namespace {

// Static, for the signal handler. A command has one output at a time.
std::array<char, PATH_MAX> unfinished_path{};
std::atomic<bool> unfinished = false;

extern "C" void discard_and_die(int signal) {
  discard_unfinished_output();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void discard_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT}) {
    // An ignored signal stays ignored, as under nohup.
    if (std::signal(signal, discard_and_die) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
}

mode_t mode_of_new_file() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666 & ~mask;
}

// The file at the end of any symbolic links, which need not exist.
std::filesystem::path followed(std::filesystem::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && std::filesystem::is_symlink(path, error); ++links) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

}  // namespace

void discard_unfinished_output() noexcept {
  if (unfinished.exchange(false)) {
    ::unlink(unfinished_path.data());
  }
}

Output::Output(const std::string& path) : name_(one_line(path)) {
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    return;
  }
  struct stat status{};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists ? ::access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
    const std::filesystem::path target = followed(path);
    target_ = target;
    unfinished_path = {};
    (target.parent_path() / ".cgtseq-XXXXXX").string().copy(unfinished_path.data(), PATH_MAX - 1);
    discard_on_signals();
    unfinished = true;
    descriptor_ = ::mkstemp(unfinished_path.data());
  }
  if (descriptor_ < 0) {
    unfinished = false;
    throw_io_error("cannot write " + name_);
  }
  if (!target_.empty()) {
    ::fchmod(descriptor_, exists ? status.st_mode & 0777 : mode_of_new_file());
  }
}

Output::~Output() {
  if (is_file()) {
    ::close(descriptor_);
  }
  discard_unfinished_output();
}

void Output::write(std::string_view text) const {
  if (is_file()) {
    if (!write_all(descriptor_, text)) {
      throw_io_error("cannot write " + name_);
    }
  } else {
    print(text);
  }
}

void Output::commit() {
  if (!is_file()) {
    flush_output();
    return;
  }
  if (::close(std::exchange(descriptor_, -1)) != 0 ||
      (!target_.empty() && ::rename(unfinished_path.data(), target_.c_str()) != 0)) {
    throw_io_error("cannot write " + name_);
  }
  unfinished = false;
}

}  // namespace cgtseq::cli
