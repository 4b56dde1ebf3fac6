// What writing a b-file and extending one have in common.
#pragma once

#include <string>
#include <vector>

#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// The comments as the lines of a header.
[[nodiscard]] std::string header_of(const std::vector<std::string>& comments);
/// Where a b-file ends if no range is given, and nothing stops it before.
[[nodiscard]] std::uint64_t usual_last_index(const Definition& definition);
/// Reports that such a b-file ends earlier.
void note_stop(const Definition& definition, const Integer& last, std::string_view why,
               bool is_past_budget);

}  // namespace cgtseq
