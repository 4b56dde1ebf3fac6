#include <algorithm>

#include "cgtseq/bfile/write/write.hpp"
#include "cgtseq/draw/plot.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "formatted.hpp"

namespace cgtseq {

void PlottedTerms::for_each(const Visit& visit) {
  std::ranges::for_each(kept_, visit);
  if (is_cut_short_) {
    return;
  }
  bool keeps = kept_.empty();
  const auto take = [&](const Signed& term) {
    if (keeps) {
      const Integer& size = term.magnitude();
      kept_bytes_ +=
          sizeof(Signed) + (size.is_word() || size.is_sparse() ? 0 : bit_length(size) / 8);
      keeps = kept_bytes_ <= most_bytes_kept;
    }
    if (keeps) {
      kept_.push_back(term);
    }
    visit(term);
    if (range_ && ++visits_ % 4096 == 0) {
      report_progress(Progress::Unit::terms, visits_, 2 * range_->count);
    }
  };
  if (range_) {
    const std::size_t known = kept_.size();
    if (known == 0) {
      cursor_.require_range(*range_);
    }
    cursor_.for_each(range_->first + known, range_->count - known, take);
    return;
  }
  const RangeOfWork work;
  const unsigned offset = cursor_.definition().info.offset;
  for_each_usual_term(cursor_.definition(),
                      [&](const Signed& term, std::string_view /*line*/) { take(term); });
  range_.emplace(offset, offset + (kept_.size() - 1));
}

std::string PlottedTerms::picture(const std::function<std::string()>& draw,
                                  const Sink& unfinished) {
  const auto draws_finished = [&] {
    const Reprieve reprieve;
    is_cut_short_ = true;
    std::string svg;
    try {
      svg = unfinished && !kept_.empty() ? draw() : "";
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): the first error is reported
    }
    if (svg.empty()) {
      return false;
    }
    unfinished(svg);
    return true;
  };
  try {
    return draw();
  } catch (const Error& error) {
    const Integer first = range_ ? range_->first : cursor_.definition().info.offset;
    if (error.finding().cause != Cause::too_high_to_plot && draws_finished()) {
      error.rethrow_after(
          formatted("the picture has the terms up to n = {}", brief(first + (kept_.size() - 1))));
    }
    throw;
  } catch (const std::exception&) {
    draws_finished();
    throw;
  }
}

}  // namespace cgtseq
