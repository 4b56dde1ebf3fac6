#include "cgtseq/bfile/diagnose.hpp"

#include <fmt/ranges.h>

#include "cgtseq/base/format.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t fewest_convincing_terms = 3;
constexpr int widest_shift = 16;
constexpr int last_index_for_sisters = 1'000'000;  // beyond it, trying them all takes seconds

bool agrees(Cursor& cursor, const mpz_class& first, const std::vector<Integer>& terms) {
  try {
    Integer n = first;
    for (const Integer& term : terms) {
      if (cursor.at(n) != term) {
        return false;
      }
      n = n + 1;
    }
    return true;
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {
    return false;  // It has no such terms.
  }
}

}  // namespace

std::vector<Finding> diagnose(const Definition& definition, const Sample& sample) {
  Cursor cursor(definition);
  if (sample.terms.size() < fewest_convincing_terms ||
      agrees(cursor, sample.first_index, sample.terms)) {
    return {};
  }
  const std::string subject =
      sample.whole ? "the terms" : formatted("the first {} terms", sample.terms.size());
  std::vector<Finding> explanations;

  std::vector<mpz_class> shifts{definition.info.offset - sample.first_index};
  for (int shift = 1; shift <= widest_shift; ++shift) {
    shifts.insert(shifts.end(), {shift, -shift});
  }
  for (const mpz_class& shift : shifts) {
    if (agrees(cursor, sample.first_index + shift, sample.terms)) {
      explanations.push_back(
          {.cause = Cause::shifted,
           .text =
               formatted("the indices are shifted: {} match {} after a shift of {}{} to each index",
                         subject, definition.info.id, shift > 0 ? "+" : "", shift.get_str()),
           .values = {{"shift", shift.get_str()}}});
      break;
    }
  }

  std::vector<std::string> sisters;
  std::vector<std::string_view> ids;
  for (const Definition& other : catalogue()) {
    if (other.info.id == definition.info.id || sample.first_index > last_index_for_sisters) {
      continue;
    }
    Cursor sister(other);
    if (agrees(sister, sample.first_index, sample.terms)) {
      sisters.push_back(formatted("{} ({})", other.info.id, other.info.name));
    } else if (agrees(sister, other.info.offset, sample.terms)) {
      sisters.push_back(
          formatted("{} ({}, from n = {})", other.info.id, other.info.name, other.info.offset));
    }
    ids.resize(sisters.size(), other.info.id);
  }
  if (!sisters.empty()) {
    explanations.push_back(
        {.cause = Cause::other_sequence,
         .text = formatted("{} are those of {}", subject, fmt::join(sisters, ", ")),
         .values = {{"sequences", formatted("{}", fmt::join(ids, " "))}}});
  }
  return explanations;
}

}  // namespace cgtseq
