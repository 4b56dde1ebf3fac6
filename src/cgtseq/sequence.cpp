// The public face of the catalogue and the b-file layer.

#include <algorithm>
#include <ostream>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/bfile/verify.hpp"
#include "cgtseq/bfile/write.hpp"
#include "cgtseq/cgtseq.hpp"

namespace cgtseq {

struct Sequence::State {
  Cursor cursor;
};

std::vector<SequenceInfo> sequences() {
  std::vector<SequenceInfo> all;
  for (const Definition& definition : catalogue()) {
    all.push_back(definition.info);
  }
  return all;
}

Sequence::Sequence(std::string_view name)
    : state_(std::make_unique<State>(State{Cursor(require_sequence(name))})) {}
Sequence::Sequence(Sequence&&) noexcept = default;
Sequence& Sequence::operator=(Sequence&&) noexcept = default;
Sequence::~Sequence() = default;

const SequenceInfo& Sequence::info() const { return state_->cursor.definition().info; }

Integer Sequence::term(const Integer& n) { return state_->cursor.term(n); }

void Sequence::fill(const Integer& first, std::span<Integer> terms) {
  auto out = terms.begin();
  state_->cursor.for_each(first, terms.size(), [&](Integer term) { *out++ = std::move(term); });
}

void Sequence::fill(const Integer& first, std::span<std::uint64_t> terms) {
  for (std::size_t done = 0; done < terms.size();) {
    const Run run = state_->cursor.run(first + done);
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

void Sequence::write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                           unsigned threads) const {
  const auto require_good = [](const std::ostream& stream) {
    if (!stream) {
      throw IoError("cannot write the b-file");
    }
  };
  cgtseq::write_bfile(
      state_->cursor.definition(), Range(first, last),
      [&](std::string_view text) { require_good(out.write(text.data(), std::ssize(text))); },
      {threads, {}});
  require_good(out.flush());
}

Verification Sequence::verify_bfile(const std::string& path, unsigned threads) const {
  FileSource file(path);
  Verification result{true, {}};
  for (const Report& report : verify(file, {&state_->cursor.definition(), ""}, {threads, {}})) {
    if (report.status == Status::unusable) {
      report.error->rethrow(located(path, report.findings.back()));
    }
    result.matches = result.matches && report.status == Status::passed;
    for (const std::vector<Finding>* findings : {&report.notes, &report.findings}) {
      for (const Finding& finding : *findings) {
        result.messages.push_back(located(path, finding));
      }
    }
  }
  return result;
}

std::string_view version() { return CGTSEQ_VERSION; }

}  // namespace cgtseq
