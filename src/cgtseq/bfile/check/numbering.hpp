// Gives indices to terms that have none, as in a bare column or a DATA line.
#pragma once

#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/read/chunks.hpp"

namespace cgtseq {

/// Whether a file that starts this way has terms with no indices. Throws InputError if its one line
/// could be read either way.
[[nodiscard]] bool lacks_indices(std::string_view start);

/// Writes the strict form of a file. Its text is `start`, followed by what the reader still holds.
[[nodiscard]] LintResult number_terms(std::string_view start, ChunkReader& reader, Signed index,
                                      const Sink& sink);

}  // namespace cgtseq
