#include "cgtseq/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <filesystem>
#include <random>
#include <utility>

#include "cgtseq/files/locked_file.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

namespace fs = std::filesystem;

constexpr int milliseconds_between_checks = 50;
constexpr std::size_t digits_of_partial = 6;

// Such a name stands for a file that some process has open, and which must not be replaced.
bool names_descriptor(const fs::path& path) {
  std::error_code error;
  const std::string name = path.filename();
  if (!all_digits(name) || name.size() > 9) {
    return false;
  }
  const fs::path folder = fs::canonical(path.parent_path() / ".", error);
  return folder.filename() == "fd" &&
         (folder == "/dev/fd" || folder.string().starts_with("/proc/"));
}

// The end of any symbolic links, which need not exist, or the first descriptor's name among them.
fs::path followed(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && !names_descriptor(path) && fs::is_symlink(path, error);
       ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

// A user who may not give the file away may still be in its group.
void inherit_owner_and_mode(int descriptor, const struct stat& old) {
  for (const uid_t owner : {old.st_uid, ::geteuid()}) {
    if (::fchown(descriptor, owner, old.st_gid) == 0) {
      break;
    }
  }
  ::fchmod(descriptor, old.st_mode & 0777);
}

// Some file systems cannot sync a folder. The file is whole either way, and only its new name could
// be lost.
void sync_folder(const fs::path& folder) {
  if (const int descriptor = ::open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC);
      descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

}  // namespace

OutputFile::OutputFile(const std::string& path, bool has_lock)
    : path_(path), target_(followed(path)), has_lock_(has_lock) {
  const fs::path target = target_;
  std::error_code error;
  if (path.empty()) {
    errno = ENOENT;
  } else if (names_descriptor(target)) {
    kind_ = Kind::stream;
    descriptor_ = fs::equivalent(target.parent_path(), "/dev/fd", error)
                      ? ::fcntl(std::stoi(target.filename()), F_DUPFD_CLOEXEC, 0)
                      : ::open(target_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
    open_device();
  } else {
    open_replacement();
  }
  if (descriptor_ < 0) {
    fail();
  }
}

// A named pipe opens only once it has a reader, and the wait for one can be cancelled.
void OutputFile::open_device() {
  kind_ = Kind::device;
  std::error_code error;
  const bool is_pipe = fs::is_fifo(target_, error);
  while ((descriptor_ = ::open(target_.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)) < 0 &&
         is_pipe && errno == ENXIO) {
    ::poll(nullptr, 0, milliseconds_between_checks);
    check_cancelled();
  }
}

void OutputFile::open_replacement() {
  if (::access(target_.c_str(), W_OK) != 0 && errno != ENOENT) {
    fail();
  }
  if (!has_lock_) {
    const Descriptor unused = share_lock(path_);
  }
  beside_ = target_ + ".partial" + std::string(digits_of_partial + 1, '\0');
  struct stat old{};
  const bool exists = ::stat(target_.c_str(), &old) == 0;
  std::random_device random;
  std::string name;
  do {
    name = fs::path(target_).parent_path() / formatted(".cgtseq-{:06x}", random() % 0x1000000);
    descriptor_ =
        ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
  } while (descriptor_ < 0 && errno == EEXIST);
  if (descriptor_ < 0) {
    fail("cannot write a new file in the folder of");
  }
  unfinished_ = std::move(name);
  if (exists) {
    inherit_owner_and_mode(descriptor_, old);
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
  discard();
}

void OutputFile::discard() noexcept {
  if (!is_settled_.exchange(true) && !unfinished_.empty()) {
    ::unlink(unfinished_.c_str());
  }
}

// A pipe may be full for as long as its reader likes, so that wait can be cancelled too.
void OutputFile::write(std::string_view text) const {
  const std::uint64_t bytes = text.size();
  while (!text.empty()) {
    if (pollfd wanted{descriptor_, POLLOUT, 0};
        kind_ != Kind::replaced && descriptor_ >= 0 &&
        ::poll(&wanted, 1, milliseconds_between_checks) <= 0) {
      check_cancelled();
    } else if (const ssize_t written = ::write(descriptor_, text.data(), text.size());
               written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR && errno != EAGAIN) {
      has_failed_ = true;
      fail();
    }
  }
  whole_bytes_ += bytes;
}

// The bytes must be on the disk before the name is, or a power cut could leave an empty file.
void OutputFile::commit() {
  if (unfinished_.empty() || is_settled_) {
    return;
  }
  if ((::fsync(descriptor_) != 0 && errno != EINVAL) ||
      ::close(std::exchange(descriptor_, -1)) != 0) {
    has_failed_ = true;
    fail();
  }
  const Descriptor lock = has_lock_ ? Descriptor() : share_lock(path_);
  if (::rename(unfinished_.c_str(), target_.c_str()) != 0) {
    fail();
  }
  is_settled_ = true;
  unfinished_.clear();
  sync_folder(fs::path(target_).parent_path());
}

// After a failed write the disk is probably full, and quick work is not worth the room.
std::string_view OutputFile::keep_beside() noexcept {
  const bool is_quick = std::chrono::steady_clock::now() - opened_at_ < std::chrono::seconds(1);
  // A signal may come after the first write and before it is counted, so the file is asked too.
  struct stat status{};
  const bool has_text =
      whole_bytes_ != 0 ||
      (!has_failed_ && ::stat(unfinished_.c_str(), &status) == 0 && status.st_size != 0);
  if (unfinished_.empty() || !has_text || (has_failed_ && is_quick) ||
      (has_failed_ && ::truncate(unfinished_.c_str(), static_cast<off_t>(whole_bytes_)) != 0) ||
      is_settled_.exchange(true)) {
    return {};
  }
  char* const number = &beside_[beside_.size() - digits_of_partial - 1];
  int taken = -1;
  for (int next = 2;
       (taken = ::open(beside_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) < 0;
       ++next) {
    if (errno != EEXIST ||
        std::to_chars(number, number + digits_of_partial, next).ec != std::errc{}) {
      return unfinished_;
    }
  }
  ::close(taken);
  return ::rename(unfinished_.c_str(), beside_.c_str()) == 0 ? beside_.c_str()
                                                             : unfinished_.c_str();
}

void OutputFile::fail(std::string_view action) const {
  const int reason = errno;
  const std::string message = formatted("{} {}", action, one_line(path_));
  errno = reason;
  throw IoError::from_errno(message);
}

}  // namespace cgtseq
