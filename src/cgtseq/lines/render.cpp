#include "cgtseq/lines/render.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

static_assert(Run::offset_bound == ten_thousand, "the offsets of a run are its last four digits");

[[noreturn]] void refuse_line() {
  limits::refuse("a term or index is too long for a b-file", limits::bfile_line,
                 "decimal digits a line");
}

SplitDecimal split(const Integer& n) {
  if (n < ten_thousand) {
    return {"", static_cast<unsigned>(n.low_word())};
  }
  std::optional<std::string> text = to_string_within(n, Form::decimal, limits::bfile_line);
  if (!text) {
    refuse_line();
  }
  unsigned last_four = 0;
  for (const char digit : std::string_view(*text).substr(text->size() - 4)) {
    last_four = (10 * last_four) + static_cast<unsigned>(digit - '0');
  }
  text->resize(text->size() - 4);
  return {std::move(*text), last_four};
}

}  // namespace

void Renderer::start(const Integer& first, std::uint64_t count) {
  index_ = split(first);
  TextRenderer::start(first, count);
}

std::size_t Renderer::render(const Run& run, std::size_t bytes) {
  const SplitDecimal base = split(run.base);
  unsigned stretch_end = index_.leading.empty() ? 10 : ten_thousand;
  while (stretch_end <= index_.last_four) {
    stretch_end *= 10;
  }
  const std::size_t shortest_line = index_.leading.size() + base.leading.size() + 7;
  const std::size_t count = std::min<std::size_t>(
      {run.size(), stretch_end - index_.last_four, 1 + (bytes / shortest_line)});
  if (run.negative) {
    const std::string line = formatted("{} -{}\n", index_.text(), base.text());
    note_line(line.size() - 1);
    append(line);
  } else if (!run.words.empty()) {
    note_line(index_.digits() + 1 + formatted("{}", run.words.back()).size());
    char* const out = room_for((count * (index_.digits() + longest_word + 2)) + stretch_overrun);
    written_to(write_words(out, index_, run.words.first(count)));
  } else {
    const std::size_t line = index_.digits() + 1 + (base.leading.empty() ? 1 : base.digits());
    note_line(line);
    char* const out = room_for((count * (line + line_slack + 1)) + stretch_overrun);
    written_to(write_stretch(out, index_, base, run.offsets.first(count)));
  }
  index_.last_four += static_cast<unsigned>(count);
  if (index_.last_four == ten_thousand) {
    index_.last_four = 0;
    increment_digits(index_.leading);
  }
  return count;
}

void Renderer::note_line(std::size_t length) {
  if (length >= limits::bfile_line) {
    refuse_line();
  }
  note_length(length);
}

}  // namespace cgtseq
