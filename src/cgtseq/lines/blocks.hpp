// Writing a range as text on all threads, with the same bytes for any number of them.
#pragma once

#include "cgtseq/output.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// Turns terms into text, a piece for each, on one thread.
class TextRenderer {
 public:
  explicit TextRenderer(const Definition& definition) : cursor_(definition) {}
  TextRenderer(const TextRenderer&) = delete;
  TextRenderer& operator=(const TextRenderer&) = delete;
  virtual ~TextRenderer() = default;

  /// Aims at `count` terms from index `first` on.
  virtual void start(const Integer& first, std::uint64_t count);
  [[nodiscard]] bool finished() const { return remaining_ == 0; }
  [[nodiscard]] std::uint64_t remaining() const { return remaining_; }
  /// The next whole pieces, up to about `bytes`; valid until the next call. Throws as Cursor does,
  /// after any pieces before the fault are returned.
  [[nodiscard]] std::string_view next(std::size_t bytes);
  /// Of the pieces so far, roughly.
  [[nodiscard]] std::size_t longest() const { return longest_; }

 protected:
  /// Appends some terms from the start of the run, up to about `bytes`, and returns how many.
  virtual std::size_t render(const Run& run, std::size_t bytes) = 0;

  /// Where to write this much, and then where the writing has ended.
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
};

/// Throws the cancellation again, and says that the terms up to this n are done.
[[noreturn]] void rethrow_after_term(const Error& cancelled, const Integer& n);

/// Gives each block of text to `deliver`, in order, with its renderer. `try_end` is called first,
/// and throws if the range ends beyond reach. After a cancellation, the terms that are finished are
/// delivered, even those that `try_end` found.
void write_blocks(const Range& range, const std::function<void()>& try_end,
                  const std::function<std::unique_ptr<TextRenderer>()>& make_renderer,
                  const std::function<void(std::string_view, const TextRenderer&)>& deliver);

}  // namespace cgtseq
