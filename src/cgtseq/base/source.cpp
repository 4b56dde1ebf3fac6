#include "cgtseq/base/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <vector>

#include "cgtseq/base/format.hpp"
#include "cgtseq/error.hpp"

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

template <class SystemCall>
std::size_t bytes_read_by(SystemCall&& call) {
  while (true) {
    if (const ssize_t got = call(); got >= 0) {
      return static_cast<std::size_t>(got);
    }
    if (errno != EINTR) {
      throw_io_error("cannot read");
    }
  }
}

}  // namespace

std::size_t Source::read(std::span<char> buffer) {
  return fill(buffer, [this](std::span<char> rest, std::size_t) { return read_some(rest); });
}

std::string Source::read_all(std::size_t limit) {
  const auto require_room = [limit](std::uint64_t bytes) {
    if (bytes > limit) {
      throw LimitError(formatted("the input is too long: the limit is {} bytes", limit));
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
    throw_io_error("cannot open");
  }
  if (struct stat status{}; ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    const off_t start = std::clamp<off_t>(::lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
    start_ = static_cast<std::uint64_t>(start);
    size_ = static_cast<std::uint64_t>(status.st_size - start);
  }
}

FileSource::~FileSource() { ::close(descriptor_); }

std::size_t FileSource::read_some(std::span<char> buffer) {
  return bytes_read_by([&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
}

std::size_t FileSource::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return fill(buffer, [&](std::span<char> rest, std::size_t filled) {
    const auto at = static_cast<off_t>(start_ + offset + filled);
    return bytes_read_by([&] { return ::pread(descriptor_, rest.data(), rest.size(), at); });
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

void throw_io_error(std::string_view action) {
  const int reason = errno;
  throw IoError(formatted("{}: {}", action, std::generic_category().message(reason)));
}

}  // namespace cgtseq
