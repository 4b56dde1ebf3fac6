#include "cgtseq/code/print.hpp"
#include "cli/items.hpp"

namespace cgtseq::cli {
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

Exit run(const Arguments& arguments) {
  const Definition definition = sequence_of(arguments);
  Cursor cursor(definition);
  const Range range = arguments.has("RANGE") ? parse_range(arguments.text("RANGE"), definition)
                                             : data_field_range(cursor);
  cursor.require_range(range);

  // A number's text never needs escaping in JSON, so the array can be streamed.
  const std::map<std::string, Punctuation> formats{
      {"data", {"", ", ", ""}}, {"lines", {"", "\n", ""}}, {"json", {"[\"", "\",\"", "\"]"}}};
  const Punctuation& marks = formats.at(arguments.text("--format"));
  const Form form = form_of(arguments);
  ProgressBar bar("terms");
  const Progress progress = bar.callback();
  std::uint64_t done = 0;
  cursor.for_each(range.first, range.count, [&](const Integer& term) {
    const std::string text = shown_number(term, form);
    print(done++ == 0 ? marks.opening : marks.between);
    print(text);
    if (progress && done % 1024 == 0) {
      progress(done, range.count);
    }
  });
  print_line(marks.closing);
  return Exit::done;
}

}  // namespace

Command terms_command() {
  return {
      "terms",
      "Print terms; with no range, as many as fit an OEIS DATA field",
      {sequence_operand(), range_operand()},
      {format_flag({"data", "lines", "json"}), form_flag(), budget_flag(), threads_flag(),
       time_flag()},
      {"terms A106486", "terms negation 250..260", "terms leaves 2^100..2^100+5 --format lines"},
      run};
}

}  // namespace cgtseq::cli
