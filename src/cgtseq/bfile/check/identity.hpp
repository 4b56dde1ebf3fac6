// Works out which sequence a file is meant to hold.
#pragma once

#include <string>
#include <string_view>

#include "cgtseq/bfile.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The A-number that a b-file's header names. One that begins a line is preferred. Otherwise the
/// header must have only one, or the result is empty.
[[nodiscard]] std::string sequence_in_header(std::string_view start);

/// The clues to a file's sequence. In order of priority they are the user's choice, an entry's own
/// A-number, the name of the file, and its header.
struct Identity {
  const Definition* chosen = nullptr;
  std::string named;

  /// The sequence that the user chose, or else the one with this A-number. Throws InputError if the
  /// A-number is needed and is empty or unknown.
  [[nodiscard]] Definition chosen_or(const std::string& id) const;
};

}  // namespace cgtseq
