// Which sequence a file holds.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The A-number in a file's name, as in "B106486 (1).TXT" or "A106486.seq"; empty if there is none.
[[nodiscard]] std::string sequence_in_name(std::string_view path);
/// The A-number with which a b-file's header first begins a line, or else the only one in the
/// header; empty if there is neither.
[[nodiscard]] std::string sequence_in_header(std::string_view start);

/// The `chosen` sequence comes first, then an entry's own A-number, then `named`, then the header.
struct Identity {
  const Definition* chosen = nullptr;
  std::string named;
  unsigned budget = 1;

  /// The chosen sequence, or else that of this A-number. Throws InputError if it is empty or
  /// unknown.
  [[nodiscard]] Definition chosen_or(const std::string& id) const;
};

}  // namespace cgtseq
