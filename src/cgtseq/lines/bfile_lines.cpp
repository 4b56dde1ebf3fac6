#include "cgtseq/lines/bfile_lines.hpp"

#include <algorithm>

#include "cgtseq/lines/render.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::size_t longest_line_in(std::string_view lines) {
  std::size_t longest = 0;
  while (!lines.empty()) {
    const std::size_t length = std::min(lines.find('\n'), lines.size());
    longest = std::max(longest, length);
    lines.remove_prefix(std::min(length + 1, lines.size()));
  }
  return longest;
}

BfileSize write_lines(const Definition& definition, const Range& range, const Sink& sink) {
  definition.require_in_domain(range.first);
  definition.require_in_domain(range.last);
  const auto try_last_line = [&] {
    if (!definition.is_serial && range.count != 1) {
      Renderer last_line(definition);
      try_last_term([&] {
        last_line.start(range.last, 1);
        static_cast<void>(last_line.next(1));
      });
    }
  };

  BfileSize size;
  write_blocks(
      range, definition.threads(), try_last_line,
      [&] { return std::make_unique<Renderer>(definition); },
      [&](std::string_view text, const TextRenderer& renderer) {
        sink(text);
        size.bytes += text.size();
        if (renderer.longest() + Renderer::line_slack > oeis_line_length) {
          size.longest_line = std::max(size.longest_line, longest_line_in(text));
        }
      });
  return size;
}

std::string size_warning(std::uint64_t bytes) {
  return formatted(
      "warning: the file is too large: it has {} bytes, and the OEIS accepts about {} MB", bytes,
      oeis_file_bytes / 1'000'000);
}

void note_if_too_large(const BfileSize& size) {
  if (size.longest_line > oeis_line_length) {
    report_note({Cause::oeis_advice,
                 formatted("warning: a long line has {} characters; the OEIS advises at most {}",
                           size.longest_line, oeis_line_length)});
  }
  if (size.bytes > oeis_file_bytes) {
    report_note({Cause::oeis_advice, size_warning(size.bytes)});
  }
}

}  // namespace cgtseq
