// Which sequence a file holds.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/bfile.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The A-number with which a b-file's header first begins a line, or else the only one in the
/// header; empty if there is neither.
[[nodiscard]] std::string sequence_in_header(std::string_view start);

/// The `chosen` sequence comes first, then an entry's own A-number, then `named`, then the header.
struct Identity {
  const Definition* chosen = nullptr;
  std::string named;

  /// The chosen sequence, or else that of this A-number. Throws InputError if it is empty or
  /// unknown.
  [[nodiscard]] Definition chosen_or(const std::string& id) const;
};

}  // namespace cgtseq
