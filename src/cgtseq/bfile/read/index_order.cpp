#include "cgtseq/bfile/read/index_order.hpp"

#include <gmpxx.h>

#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/lines/stretch.hpp"
#include "formatted.hpp"

namespace cgtseq {

void IndexOrder::carry() { increment_digits(expected_); }

std::string stepped(const std::string& index, int step) {
  return mpz_class(mpz_class(index, 10) + step).get_str();
}

void IndexOrder::continue_after(const std::string& index) {
  may_descend_ = may_descend_ && expected_.empty();
  if (index.starts_with('-') || descends()) {
    expected_ = stepped(index, step_);
  } else {
    expected_ = index;
    carry();
  }
}

std::string IndexOrder::last() const { return expected_.empty() ? "" : stepped(expected_, -step_); }

std::optional<Finding> IndexOrder::observe_other(const std::string& index) {
  std::optional<Finding> fault;
  if (first_.empty()) {
    first_ = index;
  } else if (may_descend_ && index == stepped(first_, -1)) {
    step_ = -1;
  } else if (index != expected_ && ++faults_ <= faults_shown) {
    const mpz_class step = (mpz_class(index, 10) - mpz_class(expected_, 10)) * step_;
    std::string_view cause = step == 1 ? "an index is missing" : "indices are missing";
    if (step == -1) {
      cause = "an index is repeated";
    } else if (index == first_) {
      cause = "the indices start again, as when a second run appends to the file";
    } else if (step < 0) {
      cause = "the indices go back and start again";
    }
    fault = Finding{.cause = Cause::wrong_index,
                    .text = formatted("expected index {}, found {}: {}", excerpt(expected_),
                                      excerpt(index), cause),
                    .values = {{"expected", expected_}, {"found", index}}};
  }
  continue_after(index);
  return fault;
}

}  // namespace cgtseq
