// Writing a file so that nothing is lost if the writing fails.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq {
class LockedFile;  // This is declared before the pragma, so that it is not exported.
}

#pragma GCC visibility push(default)
namespace cgtseq {

/// A function that receives text piece by piece, in order, from one thread at a time. It may throw.
using Sink = std::function<void(std::string_view)>;

/// A path that is open for writing. Each call throws IoError if the system refuses it.
class OutputFile {
 public:
  enum class Kind : std::uint8_t {
    /// A regular file, which need not exist, or a link to one. The text goes to a new file beside
    /// it, and commit() puts that in its place, with its owner, group and mode. Whatever stops the
    /// program or the machine, the name holds the old bytes or all of the new.
    replaced,
    /// A device or a named pipe, which is written in place.
    device,
    /// A name such as /dev/stdout or /dev/fd/3. The text goes on from where that stream stands.
    stream,
  };

  /// Throws IoError if another run is extending the file, and so does commit().
  explicit OutputFile(const std::string& path) : OutputFile(path, false) {}
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Removes the new file, unless it has been committed or kept.
  ~OutputFile();

  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();
  /// Keeps what has been written, for work that ends before it can be committed. The file is named
  /// as the path with ".partial" after it, and a number too if that is taken. Returns that name, or
  /// nothing if no text was written. If a write has failed, only the earlier writes are kept, and
  /// only if they took over a second. It is safe in a signal handler.
  std::string_view keep_beside() noexcept;
  /// Removes the new file, unless it has been committed or kept. It is safe in a signal handler.
  void discard() noexcept;

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// The path of the new file until it is committed. It is empty if there is no such file.
  [[nodiscard]] const std::string& unfinished_path() const { return unfinished_; }

 private:
  friend class LockedFile;

  OutputFile(const std::string& path, bool has_lock);
  void open_device();
  void open_replacement();
  [[noreturn]] void fail(std::string_view action = "cannot write") const;

  std::string path_;
  std::string target_;
  std::string unfinished_;
  /// The name for keep_beside(), with room for a number, since a signal handler cannot allocate.
  std::string beside_;
  Kind kind_ = Kind::replaced;
  int descriptor_ = -1;
  bool has_lock_;
  std::atomic<bool> is_settled_ = false;
  std::chrono::steady_clock::time_point opened_at_ = std::chrono::steady_clock::now();
  mutable std::atomic<std::uint64_t> whole_bytes_ = 0;
  mutable std::atomic<bool> has_failed_ = false;
};

}  // namespace cgtseq
#pragma GCC visibility pop
