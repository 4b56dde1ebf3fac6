#pragma once

#include <cstdint>
#include <string>

#include "cgtseq/bfile/check/diagnose.hpp"
#include "cgtseq/bfile/read/ledger.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

/// Checks the terms of a file one at a time, in order, and collects a finding for each fault.
class Checker {
 public:
  explicit Checker(const Definition& definition)
      : cursor_(definition), ledger_(definition.info.offset) {}

  /// Judges whole lines. Throws an Error if one makes the file unusable.
  void read(std::string_view text);
  /// Accounts for lines whose terms are already known to be right, without reading them.
  void skip(std::uint64_t lines, std::uint64_t terms, const std::string& last_index);

  [[nodiscard]] Ledger& ledger() { return ledger_; }
  /// Makes a report of the findings so far, followed by the error that ended the check.
  [[nodiscard]] Report give_up(const Error& error) const;
  [[nodiscard]] Report final_report() const;

 private:
  void check_term(const Line& line);
  [[nodiscard]] Report partial_report() const;

  [[nodiscard]] std::string verdict(const Report& report, bool is_truncated) const;

  Cursor cursor_;
  Ledger ledger_;
  std::uint64_t wrong_terms_ = 0;
  std::string checked_to_;
  bool truncated_ = false;
  Sample sample_;
};

}  // namespace cgtseq
