// Writes a range of terms as text, on all threads. The bytes are the same for any number of
// threads.
#pragma once

#include <exception>
#include "cgtseq/output.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// Turns terms into text on one thread. The text of one term is called a piece.
class TextRenderer {
 public:
  explicit TextRenderer(const Definition& definition) : cursor_(definition) {}
  TextRenderer(const TextRenderer&) = delete;
  TextRenderer& operator=(const TextRenderer&) = delete;
  virtual ~TextRenderer() = default;

  /// Prepares to render `count` terms, starting at the index `first`.
  virtual void start(const Integer& first, std::uint64_t count);
  [[nodiscard]] bool finished() const { return remaining_ == 0; }
  [[nodiscard]] std::uint64_t remaining() const { return remaining_; }
  /// Renders the next whole pieces, up to about `bytes` in all. The text is valid until the next
  /// call. If a term fails, the pieces before it are returned first, and the next call throws. Text
  /// that `is_awaited` is returned within about a second, or as soon after that as a term is done.
  [[nodiscard]] std::string_view next(std::size_t bytes, bool is_awaited = false);
  /// Roughly the length of the longest piece so far.
  [[nodiscard]] std::size_t longest() const { return longest_; }

 protected:
  /// Appends some terms from the start of the run, up to about `bytes`, and returns how many.
  virtual std::size_t render(const Run& run, std::size_t bytes) = 0;

  /// room_for() returns where to write this many bytes. Call written_to() with the end of what was
  /// written.
  [[nodiscard]] char* room_for(std::size_t bytes);
  void written_to(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.data()); }
  void append(std::string_view text) {
    written_to(std::ranges::copy(text, room_for(text.size())).out);
  }
  void note_length(std::size_t length) { longest_ = std::max(longest_, length); }

 private:
  Cursor cursor_;
  Integer n_;
  std::uint64_t remaining_ = 0;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
  std::size_t longest_ = 0;
  std::exception_ptr failure_;
};

/// Throws the error again, and says that the terms up to this n are done.
[[noreturn]] void rethrow_after_term(const Error& stop, const Integer& n);

/// Passes each block of text to `deliver`, in order, together with its renderer. `try_end` is
/// called first, and throws if the range is to be refused. However the work ends, the terms that
/// are finished in a row are delivered, including those that `try_end` computed.
void write_blocks(const Range& range, Threads threads, const std::function<void()>& try_end,
                  const std::function<std::unique_ptr<TextRenderer>()>& make_renderer,
                  const std::function<void(std::string_view, const TextRenderer&)>& deliver);

}  // namespace cgtseq
