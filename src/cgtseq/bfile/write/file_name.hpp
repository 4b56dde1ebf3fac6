// Checks the name of an output file. A name such as b106486.txt is a claim about what the file
// holds.
#pragma once

#include <functional>

#include "cgtseq/bfile.hpp"
#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// Throws InputError unless the b-file of this sequence may have this name. The range is asked for
/// only if the name depends on it.
void require_fitting_name(std::string_view path, const Definition& definition,
                          const std::function<Range()>& range);

/// Returns a function that refuses a formula's term if it differs from that of the entry which the
/// path names. It stops comparing when the entry's own terms become slow.
[[nodiscard]] std::function<void(const Integer& n, const Signed& term)> term_check_for(
    std::string_view path, const Definition& definition);

}  // namespace cgtseq
