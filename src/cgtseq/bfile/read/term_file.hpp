// Reads the terms of a b-file or an entry of any sequence, one at a time, and accounts for every
// line.
#pragma once

#include <deque>

#include "cgtseq/bfile/entries/entry.hpp"
#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/bfile/read/ledger.hpp"

namespace cgtseq {

struct FileTerm {
  std::string index;
  std::string value;
  std::uint64_t line = 0;
  bool ends_the_file = false;  // with no line end after it
};

/// The methods throw an Error when they find that the file is unusable.
class TermFile {
 public:
  /// Among several entries, it takes the one with this A-number.
  TermFile(const Input& input, std::string_view wanted);

  /// The A-number of the entry. It is empty for a b-file, and for an entry that gives none.
  [[nodiscard]] const std::string& entry_id() const { return entry_id_; }
  /// A line of a stripped file does not say where it starts, unless the sequence is one of ours.
  [[nodiscard]] bool lacks_offset() const { return !entry_terms_.empty() && !next_index_; }
  void start_at(const Signed& index) { next_index_ = index; }

  /// Looks at the next term, or the one after it. Returns null past the end. The term is valid
  /// until pop().
  [[nodiscard]] const FileTerm* peek(std::size_t ahead = 0);
  void pop() { ahead_.pop_front(); }

  /// Skips the lines that come next in both files and are identical, so that only one file has to
  /// parse them. Returns how many terms they hold.
  static std::uint64_t skip_common(TermFile& a, TermFile& b);

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  /// Call this at the end of the file.
  [[nodiscard]] Report report() const;
  /// Makes a finding of the error, at the line where it was met.
  [[nodiscard]] Finding blame(const Error& error);
  void report_progress() const;

 private:
  bool has_text();
  void read(std::string_view text);
  std::uint64_t pass_over(std::string_view text);

  std::unique_ptr<Source> source_;
  ChunkReader reader_;
  std::vector<char> buffer_;
  std::string_view unread_;
  std::string entry_id_;
  std::deque<Entry::Term> entry_terms_;
  std::optional<Signed> next_index_;  // of an entry
  std::optional<Finding> entry_truncation_;
  Ledger ledger_{std::nullopt};
  std::deque<FileTerm> ahead_;
};

struct FileIndices {
  Signed first;
  bool descends = false;
};
/// Visits each term of a b-file or an entry. Throws InputError if the indices have a fault.
FileIndices read_terms(const Input& input, const std::function<void(const Signed&)>& visit);

}  // namespace cgtseq
