#include "cgtseq/bfile.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {

namespace {

// As many whole terms as fit an OEIS DATA field, with ", " between them.
Range data_field_range(Cursor& cursor) {
  constexpr std::size_t field_length = 260;
  const Definition& definition = cursor.definition();
  std::uint64_t n = definition.info.offset;
  for (std::size_t used = 0; used < field_length && definition.in_domain(n); ++n) {
    const auto text = to_string_within(cursor.at(n), Form::decimal, field_length - used);
    if (!text) {
      break;
    }
    used += text->size() + 2;
  }
  return {definition.info.offset, n - 1};
}

struct Punctuation {
  std::string_view opening;
  std::string_view between;
  std::string_view closing;
};

// By layout. A number's text never needs escaping in JSON, so the array can be streamed.
constexpr std::array<Punctuation, 3> punctuations{
    {{"", ", ", "\n"}, {"", "\n", "\n"}, {"[\"", "\",\"", "\"]\n"}}};

}  // namespace

void write_terms(const Sequence& sequence, const Sink& sink, const TermsOptions& options) {
  const RangeOfWork work;
  Cursor cursor(Cursor::of(sequence).definition());
  const Range range = options.range ? *options.range : data_field_range(cursor);
  cursor.require_range(range);
  const Punctuation& marks = punctuations.at(static_cast<std::size_t>(options.layout));
  std::uint64_t done = 0;
  cursor.for_each(range.first, range.count, [&](const Integer& term) {
    const std::string text = to_string(term, options.form);
    sink(done++ == 0 ? marks.opening : marks.between);
    sink(text);
    if (done % 1024 == 0) {
      report_progress(Progress::Unit::terms, done, range.count);
    }
  });
  sink(marks.closing);
}

}  // namespace cgtseq
