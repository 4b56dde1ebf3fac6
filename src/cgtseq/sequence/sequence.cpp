// The public face of the catalogue.
#include <algorithm>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/cgtseq.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "cgtseq/count/measure.hpp"
#include "cgtseq/count/kernel.hpp"

namespace cgtseq {

std::vector<SequenceInfo> sequences() {
  std::vector<SequenceInfo> all;
  for (const Definition& definition : catalogue()) {
    all.push_back(definition.info);
  }
  return all;
}

Sequence::Sequence(std::string_view name)
    : cursor_(std::make_unique<Cursor>(require_sequence(name))) {}
Sequence::Sequence(Sequence&&) noexcept = default;
Sequence& Sequence::operator=(Sequence&&) noexcept = default;
Sequence::~Sequence() = default;

const SequenceInfo& Sequence::info() const { return cursor_->definition().info; }

Integer Sequence::term(const Integer& n) { return cursor_->term(n); }

Integer Sequence::term_of_bytes(const Input& input) {
const std::unique_ptr<Source> source = open(input);
if (const Measure* const measure = cursor_->definition().measure) { return measure_of(*measure, *source); }
const std::string bytes = source->read_all(limits::dense_bits / 8);
if (bytes.empty()) { throw InputError("the file is empty"); }
mpz_class n;
mpz_import(n.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
return term(std::move(n));
}

void Sequence::fill(const Integer& first, std::span<Integer> terms) {
  auto out = terms.begin();
  cursor_->for_each(first, terms.size(), [&](Integer term) { *out++ = std::move(term); });
}

void Sequence::fill(const Integer& first, std::span<std::uint64_t> terms) {
  const RangeOfWork range;
for (std::size_t done = 0; done < terms.size();) {
    const Run run = cursor_->run(first + done);
    const auto offsets = run.offsets.first(std::min(run.offsets.size(), terms.size() - done));
    if (!(run.base + Run::offset_bound).is_word() &&
        !(run.base + std::ranges::max(offsets)).is_word()) {
      limits::refuse_as(formatted("a term of {} does not fit 64 bits", info().id), "2^64");
    }
    std::ranges::transform(
        offsets, &terms[done],
        [base = run.base.low_word()](std::uint16_t offset) { return base + offset; });
    done += offsets.size();
  }
}

std::string_view version() { return CGTSEQ_VERSION; }

std::string_view vector_kernel() { return best_kernel().name; }

}  // namespace cgtseq
