#include "cgtseq/bfile/read/chunks.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/error.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{256} << 10;

void require_usable_start(std::string_view start) {
  require_plain_text(start);
  consume(start, byte_order_mark);
  if (start.empty()) {
    throw InputError("the file is empty");
  }
  const std::string opening = lower_case(trim(start.substr(0, 1024)));
  if (opening.starts_with("version https://git-lfs")) {
    throw InputError("this is a Git LFS pointer, not the b-file; fetch it with `git lfs pull`");
  }
  if (opening.starts_with('<') && (opening.find("<html") != std::string::npos ||
                                   opening.find("<!doctype") != std::string::npos)) {
    throw InputError("this is an HTML page, not a b-file; the download probably failed");
  }
}

// Whether the text can be cut into whole lines at this position. A CR may be the first half of a
// CRLF, and a backslash joins a line to a next one that starts with digits.
bool can_cut(std::string_view text, std::size_t place) {
  if (!is_line_end(text[place - 1])) {
    return false;
  }
  std::string_view before = text.substr(0, place);
  const bool at_end = place == text.size();
  if (before.ends_with('\r') && (at_end || text[place] == '\n')) {
    return false;
  }
  before.remove_suffix(before.ends_with("\r\n") ? 2 : 1);
  return !before.ends_with('\\') || (!at_end && !is_digit(text[place]));
}

bool first_line_fits(std::string_view text, std::size_t searched) {
  for (std::size_t end = searched; end <= limits::bfile_line && end < text.size(); ++end) {
    const bool is_crlf = text.substr(end, 2) == "\r\n";
    if (can_cut(text, end + (is_crlf ? 2 : 1)) || text.substr(end) == "\r") {
      return true;
    }
  }
  return text.size() <= limits::bfile_line;
}

}  // namespace

std::string_view ChunkReader::next(std::vector<char>& buffer) {
  std::size_t size = unfinished_.size();
  buffer.resize(std::max(buffer.size(), size));
  std::ranges::copy(unfinished_, buffer.begin());
  unfinished_.clear();
  while (!ended_) {
    buffer.resize(std::max(buffer.size(), size + chunk_bytes));
    const std::size_t got = source_.read({&buffer[size], chunk_bytes});
    ended_ = got < chunk_bytes;
    const std::string_view text(buffer.data(), size + got);
    if (std::exchange(bytes_read_, bytes_read_ + got) == 0) {
      require_usable_start(text);
    }
    // The bytes kept from the last read hold no line end, unless it is their last byte.
    const std::size_t old = size - std::min<std::size_t>(size, 1);
    size = text.size();
    // Only the first line can be long.
    if (size > limits::bfile_line && !first_line_fits(text, old)) {
      limits::refuse("the line is too long", limits::bfile_line, "characters");
    }
    for (std::size_t cut = size; cut > old && !ended_; --cut) {
      if (can_cut(text, cut)) {
        unfinished_ = text.substr(cut);
        return text.substr(0, cut);
      }
    }
  }
  return {buffer.data(), size};
}

const Error& ChunkReader::blame(const Error& error) {
  try {
    source_.require_unchanged();
    return error;
  } catch (const IoError& change) {
    return change_.emplace(change);
  }
}

}  // namespace cgtseq
