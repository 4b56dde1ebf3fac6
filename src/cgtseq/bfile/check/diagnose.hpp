// Why a file's terms differ, when a shift of the indices or another sequence explains it.
#pragma once

#include <string>
#include <vector>

#include "cgtseq/bfile/read/line.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// The first terms of a file, with consecutive indices.
struct Sample {
  mpz_class first_index;
  std::vector<Signed> terms;
  bool whole = true;
  std::size_t digits = 0;

  /// Takes no more once it is large, or a term is not `in_order`.
  void add(const Field& index, const Field& value, bool in_order);
  /// "the terms", or "the first 20000 terms".
  [[nodiscard]] std::string subject() const;
};

/// One finding for each explanation that fits the whole sample.
[[nodiscard]] std::vector<Finding> diagnose(const Definition& definition, const Sample& sample);
/// The shift of the second file's indices that makes the two agree, if there is one.
[[nodiscard]] std::optional<mpz_class> shift_between(const Sample& first, const Sample& second);
/// Which of our sequences, but for this one, have the sample's terms.
[[nodiscard]] std::optional<Finding> sisters_of(const Sample& sample, std::string_view but);

}  // namespace cgtseq
