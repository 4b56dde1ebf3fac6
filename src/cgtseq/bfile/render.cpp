#include "cgtseq/bfile/render.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq {
namespace {

constexpr unsigned ten_thousand = Run::offset_bound;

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
  n_ = first;
  remaining_ = count;
}

std::string_view Renderer::next(std::size_t bytes) {
  used_ = 0;
  buffer_.reserve(2 * bytes);  // pages cost nothing until touched, and growing would touch more
  try {
    while (remaining_ != 0 && used_ < bytes) {
      render_run(bytes - used_);
    }
  } catch (const Error&) {
    if (used_ == 0) {
      throw;
    }
  }
  return {buffer_.data(), used_};
}

void Renderer::render_run(std::size_t bytes) {
  const Run run = cursor_.run(n_);
  const SplitDecimal base = split(run.base);
  unsigned stretch_end = index_.leading.empty() ? 10 : ten_thousand;
  while (stretch_end <= index_.last_four) {
    stretch_end *= 10;
  }
  const std::size_t shortest_line = index_.leading.size() + base.leading.size() + 7;
  const std::size_t count =
      std::min<std::uint64_t>({remaining_, run.offsets.size(), stretch_end - index_.last_four,
                               1 + (bytes / shortest_line)});
  render_stretch(run.offsets.first(count), base);
  remaining_ -= count;
  n_ = n_ + count;
  index_.last_four += static_cast<unsigned>(count);
  if (index_.last_four == ten_thousand) {
    index_.last_four = 0;
    increment_digits(index_.leading);
  }
}

void Renderer::render_stretch(std::span<const std::uint16_t> offsets, const SplitDecimal& base) {
  const std::size_t line = index_.digits() + 1 + (base.leading.empty() ? 1 : base.digits());
  if (line >= limits::bfile_line) {
    refuse_line();
  }
  longest_line_ = std::max(longest_line_, line);
  const std::size_t room = used_ + (offsets.size() * (line + line_slack + 1)) + stretch_overrun;
  if (room > buffer_.size()) {
    buffer_.resize(room);
  }
  const char* const out = write_stretch(&buffer_[used_], index_, base, offsets);
  used_ = static_cast<std::size_t>(out - buffer_.data());
}

}  // namespace cgtseq
