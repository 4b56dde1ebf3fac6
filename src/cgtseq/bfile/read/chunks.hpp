#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"
#include "cgtseq/files/decoded_source.hpp"
#include "cgtseq/files/source.hpp"

namespace cgtseq {

/// Cuts a file into pieces of whole lines. Only the last piece may lack its line end.
class ChunkReader {
 public:
  explicit ChunkReader(Source& source) : source_(source) {}

  /// Reads the next piece into `buffer`. It is empty at the end of the file. Throws InputError if
  /// the file is empty or is not text, and LimitError at a line longer than limits::bfile_line.
  [[nodiscard]] std::string_view next(std::vector<char>& buffer);
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  [[nodiscard]] bool has_ended() const { return ended_; }
  [[nodiscard]] bool is_utf16() const { return source_.is_utf16(); }

  /// Chooses the error to report. If the file changed while it was read, that is reported as the
  /// cause.
  [[nodiscard]] const Error& blame(const Error& error);

 private:
  DecodedSource source_;
  std::string unfinished_;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;
  std::optional<IoError> change_;
};

}  // namespace cgtseq
