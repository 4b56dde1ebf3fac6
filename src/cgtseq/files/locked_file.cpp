#include "cgtseq/files/locked_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

[[noreturn]] void refuse_file_in_use(const std::string& path) {
  throw IoError({Cause::in_use,
                 formatted("{} is locked by another run that is writing it; wait for that one, or "
                           "stop it",
                           one_line(path))});
}

}  // namespace

void lock_alone(const Descriptor& file, const std::string& path,
                std::chrono::milliseconds patience) {
  if (file.number() < 0) {
    throw IoError::from_errno("cannot write " + one_line(path));
  }
  constexpr std::chrono::milliseconds pause(20);
  for (; ::flock(file.number(), LOCK_EX | LOCK_NB) != 0; patience -= pause) {
    if (errno != EWOULDBLOCK) {
      throw IoError::from_errno("cannot lock " + one_line(path));
    }
    if (patience < pause) {
      refuse_file_in_use(path);
    }
    std::this_thread::sleep_for(pause);
  }
}

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    ::close(number_);
  }
}

// A file that cannot be opened or locked at all is not being extended.
Descriptor share_lock(const std::string& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (file.number() >= 0 && ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK) {
    refuse_file_in_use(path);
  }
  return file;
}

LockedFile::LockedFile(std::string path) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (path_ == "-" || (fs::exists(path_, error) && !fs::is_regular_file(path_, error)) ||
      OutputFile(path_).kind() != OutputFile::Kind::replaced) {
    throw InputError(
        formatted("only a regular file can be extended, and {} is not one", one_line(path_)));
  }
  do {
    is_placeholder_ = !fs::exists(path_, error);
    locked_ = Descriptor(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    lock_alone(locked_, path_);
  } while (!has_name());
  note_state();
  is_placeholder_ = is_placeholder_ && size_ == 0;
}

// The lock is lifted outright, since a child of fork may still share the descriptor.
LockedFile::~LockedFile() {
  std::error_code error;
  if (is_placeholder_ && has_name() && std::filesystem::is_empty(path_, error)) {
    std::filesystem::remove(std::filesystem::canonical(path_, error), error);
  }
  ::flock(locked_.number(), LOCK_UN);
}

bool LockedFile::has_name() const {
  struct stat named{};
  struct stat held{};
  return ::stat(path_.c_str(), &named) == 0 && ::fstat(locked_.number(), &held) == 0 &&
         named.st_dev == held.st_dev && named.st_ino == held.st_ino;
}

void LockedFile::note_state() {
  std::error_code error;
  size_ = std::filesystem::file_size(path_, error);
  changed_at_ = std::filesystem::last_write_time(path_, error);
}

void LockedFile::read_from(std::uint64_t offset, const Sink& sink) const {
  std::string piece(std::min<std::uint64_t>(size_, 1 << 20), '\0');
  while (offset < size_) {
    const ssize_t got =
        ::pread(locked_.number(), piece.data(), piece.size(), static_cast<off_t>(offset));
    if (got == 0) {
      return;  // The file has been cut short, which replace() notices.
    }
    if (got > 0) {
      sink(std::string_view(piece).substr(0, static_cast<std::size_t>(got)));
      offset += static_cast<std::uint64_t>(got);
    } else if (errno != EINTR) {
      throw IoError::from_errno("cannot read " + one_line(path_));
    }
  }
}

void LockedFile::replace(const std::function<void(const Sink&)>& write) {
  OutputFile copy(path_, /*has_lock=*/true);
  write(copy.sink());
  Descriptor next(::open(copy.unfinished_path().c_str(), O_RDWR | O_CLOEXEC));
  lock_alone(next, path_);
  if (std::error_code error; !has_name() || std::filesystem::file_size(path_, error) != size_ ||
                             std::filesystem::last_write_time(path_, error) != changed_at_) {
    throw IoError(formatted("{} was changed by another program, so no more terms are added to it",
                            one_line(path_)));
  }
  copy.commit();
  locked_ = std::move(next);
  is_placeholder_ = false;
  note_state();
}

}  // namespace cgtseq
