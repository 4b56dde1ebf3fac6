// Lets the layers above reach the Definition inside a Sequence.
#pragma once

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

struct SequenceAccess {
  static const Definition& definition(const Sequence& sequence) {
    return sequence.cursor_->definition();
  }
};

[[nodiscard]] inline const Definition& definition_of(const Sequence& sequence) {
  return SequenceAccess::definition(sequence);
}

}  // namespace cgtseq
