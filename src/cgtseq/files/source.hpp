// A source of bytes, which may be a file, a pipe or a stream.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/files/input_file.hpp"

namespace cgtseq {

class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Reads the bytes that are ready, and waits if there are none. Returns 0 at the end. Throws
  /// IoError if the read fails.
  virtual std::size_t read_some(std::span<char> buffer) = 0;
  /// The size in bytes, or 0 if it is unknown.
  [[nodiscard]] virtual std::uint64_t size() const = 0;
  /// Fills the buffer from this offset, unless the end comes first. The size must be known. Several
  /// threads may call this at once.
  [[nodiscard]] virtual std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const = 0;
  /// Throws IoError if the bytes are no longer those that were there when it was opened. Reading to
  /// the end checks this.
  virtual void require_unchanged() const {}

  /// Fills the buffer, unless the end comes first.
  std::size_t read(std::span<char> buffer);
  /// Throws LimitError past `limit` bytes.
  std::string read_all(std::size_t limit);
};

/// A file, or standard input for the path "-". Messages leave it to the caller to name the path.
class FileSource final : public Source {
 public:
  explicit FileSource(const std::string& path);
  ~FileSource() override;
  std::size_t read_some(std::span<char> buffer) override;
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override;
  void require_unchanged() const override;

 private:
  int descriptor_;
  std::uint64_t start_ = 0;  // standard input may have been read in part
  std::uint64_t size_ = 0;
  std::chrono::nanoseconds modified_{};
};

class TextSource final : public Source {
 public:
  explicit TextSource(std::string_view text) : text_(text) {}
  std::size_t read_some(std::span<char> buffer) override;
  [[nodiscard]] std::uint64_t size() const override { return text_.size(); }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override;

 private:
  std::string_view text_;
  std::size_t position_ = 0;
};

/// Opens the input for reading. Throws IoError if that fails.
[[nodiscard]] std::unique_ptr<Source> open(const Input& input);

}  // namespace cgtseq
