// Writing a file so that nothing is lost if the writing fails.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"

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

  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Removes the new file, unless it has been committed.
  ~OutputFile();

  void write(std::string_view text) const;
  [[nodiscard]] Sink sink() const {
    return [this](std::string_view text) { write(text); };
  }
  void commit();

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// The path of the new file until it is committed, for a signal handler to remove. It is empty if
  /// there is no such file.
  [[nodiscard]] const std::string& unfinished_path() const { return unfinished_; }

 private:
  void open_device();
  void open_replacement();
  [[noreturn]] void fail(std::string_view action = "cannot write") const;

  std::string path_;
  std::string target_;
  std::string unfinished_;
  Kind kind_ = Kind::replaced;
  int descriptor_ = -1;
};

}  // namespace cgtseq
#pragma GCC visibility pop
