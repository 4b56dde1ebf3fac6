#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cgtseq/files/decoded_source.hpp"

namespace cgtseq {

/// The lines of a text file, each as soon as it has arrived. LF, CRLF and CR each end a line.
/// Throws InputError if the file is not plain text, and LimitError for a line that is too long.
class LineSource {
 public:
  /// `before_waiting` is called before each read.
  LineSource(const Input& input, std::function<void()> before_waiting)
      : source_(open(input)), before_waiting_(std::move(before_waiting)) {}

  /// Adds the next line, without its end. The last line may be empty.
  void append_line(std::string& text);
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// How many lines have been read.
  [[nodiscard]] std::uint64_t count() const { return count_; }

  /// What has arrived after those. A caller may pass over some whole lines of it.
  [[nodiscard]] std::string_view unread() const { return unread_; }
  void pass(std::size_t bytes, std::uint64_t lines) {
    unread_.remove_prefix(bytes);
    is_after_cr_ = is_after_cr_ && lines == 0;
    count_ += lines;
  }

 private:
  bool has_more();

  std::unique_ptr<Source> source_;
  std::function<void()> before_waiting_;
  DecodedSource text_{*source_};
  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16);
  std::string_view unread_;
  std::uint64_t count_ = 0;
  bool is_after_cr_ = false;
  bool has_started_ = false;
  bool has_ended_ = false;
};

}  // namespace cgtseq
