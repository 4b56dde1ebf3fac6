// Renders the lines of a b-file. It cuts a range into the stretches that stretch.hpp writes.
#pragma once

#include "cgtseq/lines/blocks.hpp"
#include "cgtseq/lines/stretch.hpp"

namespace cgtseq {

/// Throws LimitError at a line over limits::bfile_line.
class Renderer final : public TextRenderer {
 public:
  /// By how much longest() may fall short of a long line without its line end.
  static constexpr std::size_t line_slack = 4;

  using TextRenderer::TextRenderer;

  void start(const Integer& first, std::uint64_t count) override;

 private:
  std::size_t render(const Run& run, std::size_t bytes) override;
  void note_line(std::size_t length);

  SplitDecimal index_;
};

}  // namespace cgtseq
