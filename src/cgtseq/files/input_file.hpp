// Names the file or the stream that a call should read.
#pragma once

#include <concepts>
#include <iosfwd>
#include <string>
#include <utility>

#include "cgtseq/error.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// A path, "-" for standard input, or a stream. A stream must outlive the reading. Error messages
/// do not include the path, so that the caller can present it in its own way.
class Input {
 public:
  template <std::convertible_to<std::string> Path>
  Input(const Path& path) : path_(path) {}
  Input(std::istream& stream) : stream_(&stream) {}
  /// Takes a file that is already open. The path is kept because it may name the file's sequence.
  Input(std::istream& stream, std::string path) : path_(std::move(path)), stream_(&stream) {}

  /// The path is empty for a stream that was given none.
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::istream* stream() const { return stream_; }

 private:
  std::string path_;
  std::istream* stream_ = nullptr;
};

}  // namespace cgtseq
#pragma GCC visibility pop
