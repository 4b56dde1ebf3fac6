// What writing a b-file and extending one have in common.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// Where a b-file ends if no range is given, and nothing stops it before.
[[nodiscard]] std::uint64_t usual_last_index(const Definition& definition);

/// Visits each term of such a b-file, with its line. If a limit ends the file early, this returns
/// the reason. Any other error is thrown, and says which terms are done.
std::optional<Finding> for_each_usual_term(
    const Definition& definition,
    const std::function<void(const Signed& term, std::string_view line)>& visit);

/// Reports that such a b-file ends early, for this reason.
void note_stop(const Definition& definition, const Integer& last, const Finding& reason);

}  // namespace cgtseq
