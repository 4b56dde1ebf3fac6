// Why a file's terms differ, when a shift of the indices or another sequence explains it.
#pragma once

#include <string>
#include <vector>

#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The first terms of a file, with consecutive indices.
struct Sample {
  mpz_class first_index;
  std::vector<Integer> terms;
  bool whole = true;
};

/// One finding for each explanation that fits the whole sample.
[[nodiscard]] std::vector<Finding> diagnose(const Definition& definition, const Sample& sample);

}  // namespace cgtseq
