#pragma once

#include <memory>

#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

/// A005753: the number of game trees, counted by their edges.
[[nodiscard]] std::unique_ptr<Terms> trees_by_edges();

}  // namespace cgtseq
