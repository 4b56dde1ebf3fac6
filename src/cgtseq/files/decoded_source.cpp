#include "cgtseq/files/decoded_source.hpp"

#include <cerrno>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "cgtseq/error.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

DecodedSource::~DecodedSource() {
  if (decoder_) {
    ::iconv_close(*decoder_);
  }
}

std::size_t DecodedSource::read_some(std::span<char> buffer) {
  if (!std::exchange(has_started_, true)) {
    if (const std::size_t got = read_start(buffer); !decoder_) {
      return got;
    }
  } else if (!decoder_) {
    return bytes_.read_some(buffer);
  }
  while (unread_.empty() && decode_more()) {
  }
  const std::size_t count = unread_.copy(buffer.data(), buffer.size());
  unread_.remove_prefix(count);
  return count;
}

// A pipe may give the two bytes of the mark one at a time.
std::size_t DecodedSource::read_start(std::span<char> buffer) {
  std::size_t got = bytes_.read_some(buffer);
  if (got == 1 && (buffer[0] == '\xFF' || buffer[0] == '\xFE')) {
    got += bytes_.read_some(buffer.subspan(1));
  }
  const std::string_view start(buffer.data(), got);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    iconv_t decoder = ::iconv_open("UTF-8", start[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
    if (reinterpret_cast<std::intptr_t>(decoder) == -1) {
      throw IoError::from_errno("cannot decode UTF-16");
    }
    decoder_ = decoder;
    undecoded_ = start.substr(2);
  }
  return got;
}

// Returns false at the end. It waits for more bytes only if those at hand hold no whole character.
bool DecodedSource::decode_more() {
  decoded_.resize(2 * undecoded_.size());
  char* in = undecoded_.data();
  char* out = decoded_.data();
  std::size_t in_left = undecoded_.size();
  std::size_t out_left = decoded_.size();
  const bool is_damaged =
      ::iconv(decoder_.value_or(nullptr), &in, &in_left, &out, &out_left) == SIZE_MAX &&
      errno == EILSEQ;
  unread_ = {decoded_.data(), out};
  undecoded_.erase(0, undecoded_.size() - in_left);
  if (!unread_.empty()) {
    return true;
  }
  constexpr std::size_t piece = std::size_t{1} << 16;
  undecoded_.resize(in_left + piece);
  const std::size_t got = is_damaged ? 0 : bytes_.read_some({&undecoded_[in_left], piece});
  undecoded_.resize(in_left + got);
  if (got == 0 && in_left != 0) {
    throw InputError("not plain text: it starts as UTF-16, but is damaged or cut short");
  }
  return got != 0;
}

std::size_t DecodedSource::read_at(std::uint64_t /*offset*/, std::span<char> /*buffer*/) const {
  throw std::logic_error("decoded text is read only in order");
}

std::string read_text(const Input& input, std::size_t limit) {
  const std::unique_ptr<Source> bytes = open(input);
  std::string text = DecodedSource(*bytes).read_all(limit);
  require_plain_text(text);
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
  return text;
}

}  // namespace cgtseq
