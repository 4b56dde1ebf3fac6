#pragma once

#include <cstdint>
#include <string>

#include "cgtseq/bfile/diagnose.hpp"
#include "cgtseq/bfile/index_order.hpp"
#include "cgtseq/bfile/line.hpp"
#include "cgtseq/bfile/report.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// Judges a file's lines one at a time, in order, and words what it finds.
class Checker {
 public:
  explicit Checker(const Definition& definition) : cursor_(definition) {}

  /// Throws an Error if the line makes the file unusable.
  void check(const Line& line, std::uint64_t line_number);

  /// Whether lines that are known to be right, from this index on, may be passed over.
  [[nodiscard]] bool can_skip_from(std::string_view index) const { return order_.expects(index); }
  void skip(std::uint64_t terms, const std::string& last_index);

  /// The findings so far, for a caller that gives up.
  [[nodiscard]] Report partial_report() const;
  [[nodiscard]] Report final_report() const;

 private:
  void check_term(const Line& line, std::uint64_t line_number);
  bool is_cut_off_index(const Line& line);
  void add_to_sample(const Line& line, const Integer& value);
  [[nodiscard]] std::string verdict() const;

  Cursor cursor_;
  IndexOrder order_;
  Report report_;
  bool truncated_ = false;
  std::string unreadable_heading_;
  Sample sample_;
  std::size_t sample_bytes_ = 0;
};

}  // namespace cgtseq
