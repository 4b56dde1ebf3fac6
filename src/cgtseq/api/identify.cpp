#include "cgtseq/cgtseq.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

namespace {

std::optional<std::uint64_t> start_in(const Row& row, std::span<const Signed> terms) {
  Cursor cursor(define_start(row));
  std::vector<Signed> known;
  std::string why_no_more;
  const auto has_term = [&](std::size_t i) {
    if (i == known.size() && why_no_more.empty()) {
      if (std::optional<Signed> term = cursor.within_reach(row.info.offset + i, why_no_more)) {
        known.push_back(std::move(*term));
      }
    }
    return i < known.size();
  };
  for (std::uint64_t start = 0; start < row.starts_sought && has_term(start); ++start) {
    std::size_t matched = 0;
    while (matched < terms.size() && has_term(start + matched) &&
           known[start + matched] == terms[matched]) {
      ++matched;
    }
    if (matched == terms.size()) {
      return row.info.offset + start;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Match> identify(std::span<const Signed> terms) {
  if (terms.empty()) {
    throw InputError("there are no terms to identify");
  }
  const RangeOfWork work;
  std::vector<Match> matches;
  for (const Row& row : catalogue()) {
    if (const std::optional<std::uint64_t> start = start_in(row, terms)) {
      matches.push_back({std::string(row.info.id), *start});
    }
  }
  return matches;
}

}  // namespace cgtseq
