#include "replacement.hpp"
#include "cgtseq/error.hpp"
#include "text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace cgtseq::cli {
namespace {

// Static, for the signal handler.
std::array<char, PATH_MAX> unfinished_path{};
std::atomic<bool> unfinished = false;

extern "C" void discard_and_die(int signal) {
  discard_unfinished_output();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

// Every signal that would end the program and can be caught. One that is ignored stays so, as under
// nohup.
void discard_on_signals() {
  constexpr std::array harmless{SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction old{};
    if (std::ranges::count(harmless, signal) == 0 && ::sigaction(signal, nullptr, &old) == 0 &&
        old.sa_handler == SIG_DFL) {
      static_cast<void>(std::signal(signal, discard_and_die));
    }
  }
}

// A user who may not give the file away may still be in its group.
void inherit_owner_and_mode(int descriptor, const std::filesystem::path& target) {
  struct stat old{};
  if (::stat(target.c_str(), &old) != 0) {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    ::fchmod(descriptor, 0666 & ~mask);
    return;
  }
  for (const uid_t owner : {old.st_uid, ::geteuid()}) {
    if (::fchown(descriptor, owner, old.st_gid) == 0) {
      break;
    }
  }
  ::fchmod(descriptor, old.st_mode & 0777);
}

// Some file systems cannot do this. The file is whole either way, and only its new name is at
// stake.
void sync_folder(const std::filesystem::path& folder) {
  if (const int descriptor = ::open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC);
      descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

}  // namespace

void discard_unfinished_output() noexcept {
  if (unfinished.exchange(false)) {
    ::unlink(unfinished_path.data());
  }
}

Replacement::Replacement(std::filesystem::path target) : target_(std::move(target)) {
  if (::access(target_.c_str(), W_OK) != 0 && errno != ENOENT) {
    throw IoError::from_errno("cannot write " + one_line(target_.string()));
  }
  unfinished_path = {};
  (target_.parent_path() / ".cgtseq-XXXXXX").string().copy(unfinished_path.data(), PATH_MAX - 1);
  discard_on_signals();
  unfinished = true;
  descriptor_ = ::mkstemp(unfinished_path.data());
  if (descriptor_ < 0) {
    unfinished = false;
    throw IoError::from_errno("cannot write a new file in the folder of " +
                              one_line(target_.string()));
  }
  inherit_owner_and_mode(descriptor_, target_);
}

Replacement::~Replacement() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
  discard_unfinished_output();
}

// The bytes must be on the disk before the name is, or a power cut could leave an empty file.
void Replacement::commit() {
  if ((::fsync(descriptor_) != 0 && errno != EINVAL) ||
      ::close(std::exchange(descriptor_, -1)) != 0 ||
      ::rename(unfinished_path.data(), target_.c_str()) != 0) {
    throw IoError::from_errno("cannot write " + one_line(target_.string()));
  }
  unfinished = false;
  sync_folder(target_.parent_path());
}

}  // namespace cgtseq::cli
