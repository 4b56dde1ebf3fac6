#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <filesystem>
#include <utility>
#include <vector>

#include "console.hpp"
#include "text.hpp"

namespace cgtseq::cli {
namespace {

namespace fs = std::filesystem;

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

// The end of any symbolic links, which need not exist, or the first name of a descriptor among
// them.
fs::path followed(fs::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && !names_descriptor(path) && fs::is_symlink(path, error);
       ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool same_file(int a, int b) {
  struct stat first{};
  struct stat second{};
  return ::fstat(a, &first) == 0 && ::fstat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

}  // namespace

Output::Output(const std::string& path) : name_(one_line(path)) {
  if (path.empty() || path == "-") {
    return;
  }
  const fs::path target = followed(path);
  std::error_code error;
  if (names_descriptor(target)) {
    const bool is_ours = fs::equivalent(target.parent_path(), "/dev/fd", error);
    open_stream(is_ours ? ::dup(std::stoi(target.filename()))
                        : ::open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (same_file(descriptor_, STDOUT_FILENO)) {
      ::close(std::exchange(descriptor_, -1));
    } else if (same_file(descriptor_, STDERR_FILENO)) {
      is_standard_error_ = true;
      send_remarks_to(STDOUT_FILENO);
    }
  } else if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
    open_stream(::open(target.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    descriptor_ = replacement_.emplace(target).descriptor();
  }
}

void Output::open_stream(int descriptor) {
  if (descriptor < 0) {
    throw IoError::from_errno("cannot write " + name_);
  }
  descriptor_ = descriptor;
}

// Remarks stay away from a finished result, but the cause of a failure belongs on standard error.
Output::~Output() {
  if (!replacement_ && descriptor_ >= 0) {
    ::close(descriptor_);
  }
  if (std::uncaught_exceptions() != 0) {
    send_remarks_to(STDERR_FILENO);
  }
}

void Output::hold_back() {
  if (!replacement_) {
    held_.reset(std::tmpfile());
    if (!held_) {
      throw IoError::from_errno("cannot make a temporary file");
    }
  }
}

void Output::write(std::string_view text) const {
  if (!held_ && is_standard_output()) {
    print(text);
  } else if (!write_all(held_ ? ::fileno(held_.get()) : descriptor_, text)) {
    throw WriteError(held_ ? "a temporary file" : name_);
  }
}

void Output::commit() {
  if (const auto held = std::move(held_)) {
    std::rewind(held.get());
    std::vector<char> buffer(std::size_t{1} << 17);
    while (const std::size_t got = std::fread(buffer.data(), 1, buffer.size(), held.get())) {
      write({buffer.data(), got});
    }
    if (std::ferror(held.get()) != 0) {
      throw IoError::from_errno("cannot read a temporary file");
    }
  }
  flush_output();
  if (replacement_) {
    replacement_->commit();
  }
}

}  // namespace cgtseq::cli
