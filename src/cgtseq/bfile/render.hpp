// Strict b-file lines, as fast as they can be stored: a range is cut into stretches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cgtseq/bfile/stretch.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

class Renderer {
 public:
  static constexpr std::size_t line_slack = 4;

  explicit Renderer(const Definition& definition) : cursor_(definition) {}

  /// Aims at `count` lines from index `first` on.
  void start(const Integer& first, std::uint64_t count);
  [[nodiscard]] bool finished() const { return remaining_ == 0; }
  /// The next whole lines, up to about `bytes`; valid until the next call. Throws as Cursor does,
  /// and LimitError at a line over limits::bfile_line, after any lines before it are returned.
  [[nodiscard]] std::string_view next(std::size_t bytes);
  /// Of the lines so far, without its line end. It may be short by line_slack, since it does not
  /// count what a run's offsets add.
  [[nodiscard]] std::size_t longest_line() const { return longest_line_; }

 private:
  void render_run(std::size_t bytes);
  void render_stretch(std::span<const std::uint16_t> offsets, const SplitDecimal& base);

  Cursor cursor_;
  Integer n_;
  SplitDecimal index_;
  std::uint64_t remaining_ = 0;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
  std::size_t longest_line_ = 0;
};

}  // namespace cgtseq
