#pragma once

#include <iconv.h>

#include <optional>
#include <string>

#include "cgtseq/files/source.hpp"

namespace cgtseq {

/// Presents another source as UTF-8. A source that starts with the byte-order mark of UTF-16 is
/// decoded, and any other is passed on unchanged. It can only be read in order.
class DecodedSource final : public Source {
 public:
  explicit DecodedSource(Source& bytes) : bytes_(bytes) {}
  ~DecodedSource() override;

  std::size_t read_some(std::span<char> buffer) override;
  [[nodiscard]] std::uint64_t size() const override { return bytes_.size(); }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override;
  void require_unchanged() const override { bytes_.require_unchanged(); }

  /// This is known after the first read.
  [[nodiscard]] bool is_utf16() const { return decoder_.has_value(); }

 private:
  std::size_t read_start(std::span<char> buffer);
  bool decode_more();

  Source& bytes_;
  bool has_started_ = false;
  std::optional<iconv_t> decoder_;
  std::string undecoded_;
  std::string decoded_;
  std::string_view unread_;  // the end of decoded_
};

/// The whole of a text file, without its byte-order mark. Throws InputError if it is not plain
/// text, and LimitError past `limit` bytes.
[[nodiscard]] std::string read_text(const Input& input, std::size_t limit);

}  // namespace cgtseq
