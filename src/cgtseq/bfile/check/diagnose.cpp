#include "cgtseq/bfile/check/diagnose.hpp"

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t fewest_convincing_terms = 3;
constexpr int widest_shift = 16;

// The sequences that a wrong file may really hold. At large indices, trying every sequence would
// take seconds. A heap game is tried only on a long sample, since many of them begin alike.
std::vector<Row> possible_sisters(const Sample& sample) {
  std::vector<Row> rows;
  if (sample.terms.size() >= fewest_convincing_terms && sample.first_index <= 1'000'000) {
    std::ranges::copy(tree_rows(), std::back_inserter(rows));
  }
  if (sample.terms.size() >= 12 && sample.first_index <= 1000) {
    std::ranges::copy(heap_rows(), std::back_inserter(rows));
  }
  return rows;
}

bool agrees(Cursor& cursor, const mpz_class& first, const std::vector<Signed>& terms) {
  try {
    Integer n = first;
    for (const Signed& term : terms) {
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

std::vector<mpz_class> likely_shifts(const mpz_class& to_the_start) {
  std::vector<mpz_class> shifts{to_the_start};
  for (int shift = 1; shift <= widest_shift; ++shift) {
    shifts.insert(shifts.end(), {shift, -shift});
  }
  return shifts;
}

}  // namespace

void Sample::add(const Field& index, const Field& value, bool in_order) {
  constexpr std::size_t most_terms = 20'000;
  constexpr std::size_t most_digits = 1'000'000;
  digits += value.digits.size();
  whole = whole && in_order && terms.size() < most_terms && digits < most_digits;
  if (whole) {
    if (terms.empty()) {
      first_index = mpz_class(index.text(), 10);
    }
    terms.emplace_back(from_digits(value.digits), value.negative);
  }
}

std::string Sample::subject() const {
  return whole ? "the terms" : formatted("the first {} terms", terms.size());
}

std::vector<Finding> diagnose(const Definition& definition, const Sample& sample) {
  Cursor cursor(definition);
  if (sample.terms.size() < fewest_convincing_terms ||
      agrees(cursor, sample.first_index, sample.terms)) {
    return {};
  }
  std::vector<Finding> explanations;
  for (const mpz_class& shift : likely_shifts(definition.info.offset - sample.first_index)) {
    if (agrees(cursor, sample.first_index + shift, sample.terms)) {
      explanations.push_back(
          {.cause = Cause::shifted,
           .text = formatted(
               "the indices are shifted: {} match {} after a shift of {}{} to each index",
               sample.subject(), definition.info.id, shift > 0 ? "+" : "", shift.get_str()),
           .values = {{"shift", shift.get_str()}}});
      break;
    }
  }
  if (std::optional<Finding> sisters = sisters_of(sample, definition.info.id)) {
    explanations.push_back(std::move(*sisters));
  }
  return explanations;
}

std::optional<mpz_class> shift_between(const Sample& first, const Sample& second) {
  const auto agree_at = [&](const mpz_class& shift) {
    const mpz_class lead = second.first_index + shift - first.first_index;
    const std::span<const Signed> earlier = lead >= 0 ? first.terms : second.terms;
    const std::span<const Signed> later = lead >= 0 ? second.terms : first.terms;
    if (abs(lead) >= earlier.size()) {
      return false;
    }
    const std::span<const Signed> rest = earlier.subspan(lead.get_ui());
    const std::size_t shared = std::min(rest.size(), later.size());
    return shared >=
               std::max(fewest_convincing_terms, std::min(earlier.size(), later.size()) / 2) &&
           std::ranges::equal(rest.first(shared), later.first(shared));
  };
  const std::vector<mpz_class> shifts = likely_shifts(first.first_index - second.first_index);
  const auto found = std::ranges::find_if(shifts, agree_at);
  return found == shifts.end() || agree_at(0) ? std::nullopt : std::optional(*found);
}

std::optional<Finding> sisters_of(const Sample& sample, std::string_view but) {
  std::vector<std::string> sisters;
  std::vector<std::string_view> ids;
  for (const Row& other : possible_sisters(sample)) {
    if (other.info.id == but) {
      continue;
    }
    Cursor sister(define_start(other));
    if (agrees(sister, sample.first_index, sample.terms)) {
      sisters.push_back(formatted("{} ({})", other.info.id, other.info.name));
    } else if (agrees(sister, other.info.offset, sample.terms)) {
      sisters.push_back(
          formatted("{} ({}, from n = {})", other.info.id, other.info.name, other.info.offset));
    }
    ids.resize(sisters.size(), other.info.id);
  }
  if (sisters.empty()) {
    return std::nullopt;
  }
  return Finding{.cause = Cause::other_sequence,
                 .text = formatted("{} are those of {}", sample.subject(), joined(sisters, ", ")),
                 .values = {{"sequences", joined(ids, " ")}}};
}

}  // namespace cgtseq
