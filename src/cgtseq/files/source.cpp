#include "cgtseq/files/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <system_error>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

template <class ReadSome>
std::size_t fill(std::span<char> buffer, ReadSome&& read_some) {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const std::size_t got = read_some(buffer.subspan(filled), filled);
    if (got == 0) {
      break;
    }
    filled += got;
  }
  return filled;
}

// A request that can be cancelled never blocks in a read. And a descriptor that is shared with
// another program may have been made non-blocking by it.
template <class SystemCall>
std::size_t bytes_read_by(int descriptor, bool may_block, SystemCall&& call) {
  for (bool waits = may_block && can_be_cancelled();; waits = true) {
    check_cancelled();
    if (pollfd wanted{descriptor, POLLIN, 0}; waits && ::poll(&wanted, 1, 20) <= 0) {
      continue;
    }
    if (const ssize_t got = call(); got >= 0) {
      return static_cast<std::size_t>(got);
    }
    if (errno != EINTR && errno != EAGAIN) {
      throw IoError::from_errno("cannot read");
    }
  }
}

class StreamSource final : public Source {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {
    if (!stream) {
      throw IoError("cannot read: the stream has failed");
    }
  }

  // This reads from the stream's buffer, so that reaching the end never throws, whatever exceptions
  // the stream has enabled.
  std::size_t read_some(std::span<char> buffer) override try {
    check_cancelled();
    return static_cast<std::size_t>(stream_.rdbuf()->sgetn(buffer.data(), std::ssize(buffer)));
  } catch (const std::ios_base::failure& failure) {
    throw IoError("cannot read: " + failure.code().message());
  }
  [[nodiscard]] std::uint64_t size() const override { return 0; }
  [[nodiscard]] std::size_t read_at(std::uint64_t /*offset*/,
                                    std::span<char> /*buffer*/) const override {
    throw std::logic_error("a stream is read only in order");
  }

 private:
  std::istream& stream_;
};

// These times are only compared, so the seconds are reduced to fit a count of nanoseconds.
std::chrono::nanoseconds time_modified(const struct stat& status) {
#ifdef __APPLE__
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  return std::chrono::nanoseconds(time.tv_nsec) + std::chrono::seconds(time.tv_sec % 1'000'000'000);
}

}  // namespace

std::size_t Source::read(std::span<char> buffer) {
  return fill(buffer, [this](std::span<char> rest, std::size_t) { return read_some(rest); });
}

std::string Source::read_all(std::size_t limit) {
  const auto require_room = [limit](std::uint64_t bytes) {
    if (bytes > limit) {
      limits::refuse("the input is too long", limit, "bytes");
    }
  };
  require_room(size());
  std::string text;
  text.reserve(size());
  std::vector<char> buffer(std::size_t{1} << 16);
  while (const std::size_t got = read(buffer)) {
    require_room(text.size() + got);
    text.append(buffer.data(), got);
  }
  return text;
}

FileSource::FileSource(const std::string& path)
    : descriptor_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw IoError::from_errno("cannot open");
  }
  if (struct stat status{}; ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    const off_t start = std::clamp<off_t>(::lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
    start_ = static_cast<std::uint64_t>(start);
    size_ = static_cast<std::uint64_t>(status.st_size - start);
    modified_ = time_modified(status);
  }
}

FileSource::~FileSource() { ::close(descriptor_); }

std::size_t FileSource::read_some(std::span<char> buffer) {
  const std::size_t got = bytes_read_by(
      descriptor_, size_ == 0, [&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
  if (got == 0) {
    require_unchanged();
  }
  return got;
}

// A pipe cannot be checked for changes. Nor can a file in /proc, whose size is reported as 0.
void FileSource::require_unchanged() const {
  struct stat status{};
  if (size_ != 0 && (::fstat(descriptor_, &status) != 0 || time_modified(status) != modified_ ||
                     static_cast<std::uint64_t>(status.st_size) != start_ + size_)) {
    throw IoError("the file changed while it was read");
  }
}

std::size_t FileSource::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return fill(buffer, [&](std::span<char> rest, std::size_t filled) {
    const auto at = static_cast<off_t>(start_ + offset + filled);
    return bytes_read_by(descriptor_, false,
                         [&] { return ::pread(descriptor_, rest.data(), rest.size(), at); });
  });
}

std::size_t TextSource::read_some(std::span<char> buffer) {
  const std::size_t copied = read_at(position_, buffer);
  position_ += copied;
  return copied;
}

std::size_t TextSource::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return text_.copy(buffer.data(), buffer.size(), offset);
}

std::unique_ptr<Source> open(const Input& input) {
  if (input.stream() != nullptr) {
    return std::make_unique<StreamSource>(*input.stream());
  }
  return std::make_unique<FileSource>(input.path());
}

}  // namespace cgtseq
