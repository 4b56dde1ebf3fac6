#pragma once

#include <functional>
#include <memory>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// Lets all threads share one Terms, which they use in turn. That Terms must stay usable after any
/// Error, so that interrupted work keeps what it has found.
[[nodiscard]] std::function<std::unique_ptr<Terms>()> sharing(
    std::unique_ptr<Terms> (*make_terms)());

}  // namespace cgtseq
