// The lines of an OEIS entry that hold its terms, for a new entry or for one that is extended.
#pragma once

#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// The terms of an entry should take at most this many characters, with ", " between them.
inline constexpr std::size_t data_field_length = 260;

class Draft {
 public:
  /// Reads the files that the options name, so that a fault in one is found before any term is
  /// computed. Throws InputError if the range, or a table, would not be shown from its start.
  Draft(const Definition& definition, const TermsOptions& options);

  /// Appends the terms of the range. Throws LimitError if they are too long for any entry.
  static void list(Cursor& cursor, const Range& range, std::vector<Signed>& terms);

  /// How many terms the entry that is extended has already.
  [[nodiscard]] std::size_t old_terms() const { return entry_.terms.size(); }
  /// Takes the terms from the offset on. If they are not all that were asked for, no further work
  /// is done on the offset. Throws InputError if they differ from those of a file.
  void write(std::span<const Signed> terms, bool is_whole, const Sink& sink) const;

 private:
  struct File {
    std::string path;
    std::string id;
    /// Only as many terms are kept as a draft could share.
    std::vector<FileTerm> terms;
    /// It is empty if there is no such file.
    std::string last;
  };

  [[nodiscard]] File read(const Input& input, std::uint64_t most_terms) const;
  static void require_same(const File& file, std::span<const std::string> terms);
  [[nodiscard]] std::string offset_lines(std::span<const Signed> terms, bool may_search) const;
  [[nodiscard]] std::string field(char letter, std::string_view text) const;

  const Definition& definition_;
  std::string id_;
  File entry_;
  File bfile_;
};

}  // namespace cgtseq
