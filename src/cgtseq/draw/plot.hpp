// What the pictures of sequences have in common.
#pragma once

#include "cgtseq/cgtseq.hpp"

namespace cgtseq {

[[nodiscard]] std::string plot_title(const SequenceInfo& info);
[[nodiscard]] std::string plot_title(const Input& input);

struct FileIndices {
  Signed first;
  bool descends = false;
};
/// Visits each term of a b-file or an entry. Throws InputError if the indices have a fault.
FileIndices read_terms(const Input& input, const std::function<void(const Signed&)>& visit);

}  // namespace cgtseq
