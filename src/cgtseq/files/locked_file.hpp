// A file that one run replaces again and again, while no other may.
//
// The lock is an flock on the file itself, so the system lifts it however the run ends, and nothing
// is left to tidy. Each new copy is locked before it takes the name. A run that has locked a copy
// which has since lost the name tries again.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include "cgtseq/output.hpp"

namespace cgtseq {

/// Closes a file when it dies.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

/// Takes the lock of a file that has just been opened. Throws IoError if the opening failed, or if
/// another run keeps the lock for longer than `patience`.
void lock_alone(const Descriptor& file, const std::string& path,
                std::chrono::milliseconds patience = {});

/// Throws IoError if a LockedFile has this path. None can take it while the result lives.
[[nodiscard]] Descriptor share_lock(const std::string& path);

class LockedFile {
 public:
  /// Makes an empty file if there is none, and removes it again unless it is replaced. Throws
  /// InputError if the path is no regular file, and IoError if another run has it.
  explicit LockedFile(std::string path);
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Passes on the bytes from this offset to the end.
  void read_from(std::uint64_t offset, const Sink& sink) const;
  /// Replaces the file by the text that `write` gives its sink. Throws IoError, and changes
  /// nothing, if a write fails or another program has changed the file.
  void replace(const std::function<void(const Sink&)>& write);

 private:
  [[nodiscard]] bool has_name() const;
  void note_state();

  std::string path_;
  Descriptor locked_;
  bool is_placeholder_ = false;
  std::uint64_t size_ = 0;
  std::filesystem::file_time_type changed_at_;
};

}  // namespace cgtseq
