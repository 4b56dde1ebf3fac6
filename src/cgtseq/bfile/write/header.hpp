// The comments at the top of a b-file, and how they are kept true when the file grows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/bfile/read/stated_range.hpp"
#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// The comments as the lines of a header.
[[nodiscard]] std::string header_of(const std::vector<std::string>& comments);

/// What a line of the header should say once the file has grown from one range to the other. A
/// line that would be false and cannot be mended gives nothing.
[[nodiscard]] std::optional<std::string> after_growth(std::string_view line,
                                                      const StatedRange& before,
                                                      const StatedRange& after);

/// A comment that names the sequence which made a file. It ends in a checksum of that sequence and
/// of the terms, so a file that has been edited since no longer matches it.
class SourceRecord {
 public:
  explicit SourceRecord(const Definition& definition);

  /// Takes the next lines of terms, in the strict form.
  void add(std::string_view lines);
  /// It is empty if no text says what the sequence is, as for a client's function.
  [[nodiscard]] std::string line() const;

 private:
  std::string source_;
  std::uint64_t checksum_ = 0xcbf29ce484222325;
};

}  // namespace cgtseq
