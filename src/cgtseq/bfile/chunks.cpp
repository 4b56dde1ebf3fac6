#include "cgtseq/bfile/chunks.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/error.hpp"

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
    // Only the first line can be long, and of its old bytes only the last can be a line end.
    const std::size_t old = size - std::min<std::size_t>(size, 1);
    size = text.size();
    if (size > limits::bfile_line && text.find_first_of("\r\n", old) > limits::bfile_line) {
      throw LimitError(
          formatted("the line is too long: the limit is {} characters", limits::bfile_line));
    }
    // A CR at the very end may be half of a CRLF.
    const std::string_view searched = text.substr(old, size - old - (text.ends_with('\r') ? 1 : 0));
    if (const std::size_t end = searched.find_last_of("\r\n"); end != std::string_view::npos) {
      unfinished_ = text.substr(old + end + 1);
      return text.substr(0, old + end + 1);
    }
  }
  return {buffer.data(), size};
}

}  // namespace cgtseq
