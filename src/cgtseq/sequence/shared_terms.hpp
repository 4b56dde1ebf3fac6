#pragma once

#include <functional>
#include <memory>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// Makes Terms that all ask one of these, one thread at a time. It must stay whole after any Error,
/// so that work which is cut short keeps what it has found.
[[nodiscard]] std::function<std::unique_ptr<Terms>()> sharing(
    std::unique_ptr<Terms> (*make_terms)());

}  // namespace cgtseq
