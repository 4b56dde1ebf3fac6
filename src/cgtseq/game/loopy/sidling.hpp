#pragma once

#include "cgtseq/game/loopy/stoppers.hpp"

namespace cgtseq {

/// The canonical stopper that has the onside of this node. If none is found, the result is a node
/// with the same onside that is not canonical.
[[nodiscard]] Stoppers::Node onside_of(Stoppers& games, Stoppers::Node node);

/// The game `on`, in which Left may always pass.
[[nodiscard]] Stoppers::Node on_in(Stoppers& games);

}  // namespace cgtseq
