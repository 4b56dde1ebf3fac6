#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cgtseq/bfile/read/line.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq {

/// Checks that indices step by 1. After a fault it goes on from the index that it found.
class IndexOrder {
 public:
  /// The digits of a constant have descending indices. If `may_descend` is set, the second index
  /// decides the direction.
  explicit IndexOrder(bool may_descend) : may_descend_(may_descend) {}

  /// Returns a finding if this index is not the expected one. After faults_shown faults, they are
  /// only counted.
  [[nodiscard]] std::optional<Finding> observe(const Field& index) {
    if (index.negative || index.digits != expected_ || may_descend_ || descends()) {
      return observe_other(index.text());
    }
    if (expected_.back() != '9') {
      ++expected_.back();
    } else {
      carry();
    }
    return std::nullopt;
  }

  [[nodiscard]] bool descends() const { return step_ < 0; }
  /// The index that should come next. It is empty until the first index has been seen.
  [[nodiscard]] const std::string& expected() const { return expected_; }
  /// Passes over indices that are known to be in order, up to this one.
  void continue_after(const std::string& index);

  [[nodiscard]] std::uint64_t faults() const { return faults_; }
  /// The first and last indices are empty until an index has been seen.
  [[nodiscard]] const std::string& first() const { return first_; }
  [[nodiscard]] std::string last() const;

 private:
  std::optional<Finding> observe_other(const std::string& index);
  void carry();

  bool may_descend_;  // until the second index
  int step_ = 1;
  std::string first_;
  std::string expected_;
  std::uint64_t faults_ = 0;
};

/// The decimal text of index + step.
[[nodiscard]] std::string stepped(const std::string& index, int step);

}  // namespace cgtseq
