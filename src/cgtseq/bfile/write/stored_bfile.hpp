// A b-file on the disk to which terms are added. No other run can write it meanwhile.
//
// A kill or a power cut can stop an append in the middle of a line, which would leave a wrong term.
// So each save writes a new copy in the strict form, and puts it in the old one's place.
#pragma once

#include "cgtseq/bfile/write/header.hpp"
#include "cgtseq/files/locked_file.hpp"

namespace cgtseq {

class StoredBfile {
 public:
  /// Locks the file and then reads it. It may be missing, or hold only comments. Throws InputError
  /// if it holds anything but a b-file whose indices rise.
  StoredBfile(std::string path, const Definition& definition);

  [[nodiscard]] const std::string& path() const { return file_.path(); }
  [[nodiscard]] std::uint64_t size() const { return file_.size(); }
  /// The indices that it has on the disk. They are empty if it has no terms.
  [[nodiscard]] const StatedRange& range() const { return range_; }
  /// Whether the file records that this sequence made all of its terms.
  [[nodiscard]] bool is_recorded() const { return old_record_ == record_.line(); }
  /// Whether a save with no new terms would mend its form or add a comment.
  [[nodiscard]] bool is_behind() const { return !is_strict_ || !new_comments_.empty(); }

  /// Adds those of these lines that the header lacks, from the next save on.
  void add_comments(std::string_view header);
  /// Adds these lines, which go on from its last index. The file then records its source, so its
  /// old terms must be those of the sequence. Throws IoError, and changes nothing, if it fails.
  void save(std::string_view lines);

  /// Throws InputError for a fault in the file, and says that it is left as it was.
  [[noreturn]] void refuse(Finding finding) const;

 private:
  void read(std::string_view strict_lines);
  void pass_body(const Sink& sink) const;

  LockedFile file_;
  StatedRange range_;
  /// The header as it was read, without its record, and the range that the file then had.
  std::vector<std::string> old_comments_;
  StatedRange old_range_;
  std::vector<std::string> new_comments_;
  std::optional<std::string> old_record_;
  SourceRecord record_;
  /// The size of the header in the strict form.
  std::uint64_t header_bytes_ = 0;
  bool has_terms_ = false;
  bool is_strict_ = true;
};

}  // namespace cgtseq
