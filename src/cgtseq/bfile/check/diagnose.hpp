// Explains why the terms of a file are wrong: its indices may be shifted, or it may hold another
// sequence. Such a sequence is called a sister.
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

  /// Adds a term. The sample stops growing once it is large, or once a term is out of order.
  void add(const Field& index, const Field& value, bool in_order);
  /// What a message calls the sample: "the terms", or "the first 20000 terms".
  [[nodiscard]] std::string subject() const;
};

/// One finding for each explanation that fits the whole sample.
[[nodiscard]] std::vector<Finding> diagnose(const Definition& definition, const Sample& sample);
/// The shift of the second file's indices that makes the two agree, if there is one.
[[nodiscard]] std::optional<mpz_class> shift_between(const Sample& first, const Sample& second);
/// Names the sequences of the catalogue that have the sample's terms, leaving out one of them.
[[nodiscard]] std::optional<Finding> sisters_of(const Sample& sample, std::string_view but);

}  // namespace cgtseq
