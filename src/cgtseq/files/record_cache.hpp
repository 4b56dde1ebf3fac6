// The cheap facts of one search, as the records of its table. They are far too many to write as
// statements, but a search that has lost them repeats about a third of its work.
//
// The file is a list of blocks. Each begins with its length and a check, which covers its records,
// the search that owns them, and the sources of this build. So a file that is damaged, or is of
// another search or release, is only ever useless.
#pragma once

#include <mutex>
#include <optional>

#include "cgtseq/files/locked_file.hpp"
#include "cgtseq/journal.hpp"

namespace cgtseq {

/// No failure is reported, since the search can do without the file.
class RecordCache {
 public:
  explicit RecordCache(std::string path) : path_(std::move(path)) {}
  /// Removes the file if its search has been answered.
  ~RecordCache();

  /// The file passes to this search, and the records of any other are dropped.
  void append(std::uint64_t search, std::span<const TableRecord> records);
  void read(std::uint64_t search, const Journal::RecordReader& reader);
  void note_answer(std::uint64_t search);
  void remove() const;

 private:
  std::string path_;
  std::mutex mutex_;
  Descriptor file_;
  std::optional<std::uint64_t> owner_;
  /// The sound blocks of the owner end here.
  std::uint64_t end_ = 0;
  bool is_answered_ = false;
};

}  // namespace cgtseq
