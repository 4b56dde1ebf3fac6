#pragma once

#include <cstdint>
#include <string>

#include "cgtseq/bfile/check/diagnose.hpp"
#include "cgtseq/bfile/read/ledger.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// Judges a file's terms one at a time, in order, and words what it finds.
class Checker {
 public:
  explicit Checker(const Definition& definition)
      : cursor_(definition), ledger_(definition.info.offset) {}

  /// Judges whole lines. Throws an Error if one makes the file unusable.
  void read(std::string_view text);
  /// As Ledger::enter_in_order, for terms that are known to be right.
  void skip(std::uint64_t lines, std::uint64_t terms, const std::string& last_index);

  [[nodiscard]] Ledger& ledger() { return ledger_; }
  /// The findings so far, and then the error.
  [[nodiscard]] Report give_up(const Error& error) const;
  [[nodiscard]] Report final_report() const;

 private:
  void check_term(const Line& line);
  [[nodiscard]] Report partial_report() const;

  [[nodiscard]] std::string verdict(const Report& report, bool is_truncated) const;

  Cursor cursor_;
  Ledger ledger_;
  std::uint64_t wrong_terms_ = 0;
  bool truncated_ = false;
  Sample sample_;
};

}  // namespace cgtseq
