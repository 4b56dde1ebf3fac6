#pragma once

#include <optional>
#include <string>

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// Writes the positions of definitions for a Journal, and reads them back. A position is a call,
/// and then @ and a hash of the text of its rules, as in T("xo",3)@0123456789abcdef. So a position
/// of other rules is never taken for it. The rules that ship need no hash.
class PositionText {
 public:
  explicit PositionText(const Formula& formula);

  /// Returns false for braces that have no name, and for a call on anything but machine words,
  /// texts and lists of those.
  [[nodiscard]] bool write(const Value& position, std::string& text) const;
  [[nodiscard]] std::optional<Value> read(std::string_view text) const;

 private:
  const Formula& formula_;
  /// What follows a call of each definition. It is not set if the call cannot be written.
  std::vector<std::optional<std::string>> tags_;
};

/// Is the same in any process for formulas that number their positions alike, and so give them the
/// same fingerprints. Returns nothing if the text names a file, which could differ.
[[nodiscard]] std::optional<Fingerprint> identity_of(const Formula& formula, bool is_impartial);

}  // namespace cgtseq
