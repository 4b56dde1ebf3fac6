#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/count/measure.hpp"
#include "cli/items.hpp"
#include "cli/reports.hpp"

namespace cgtseq::cli {
namespace {

Integer read_raw(Source& source) {
  const std::string bytes = source.read_all(limits::dense_bits / 8);
  if (bytes.empty()) {
    throw InputError("the file is empty");
  }
  mpz_class n;
  mpz_import(n.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
  return n;
}

Exit run(const Arguments& arguments) {
  const Definition definition = sequence_of(arguments);
  if (arguments.has("N") == arguments.has("--raw")) {
    throw InputError("eval takes either N or --raw FILE; see `cgtseq eval --help`");
  }
  Cursor cursor(definition);
  const Form form = form_of(arguments);
  for_each_item(arguments.all("N"), ItemKind::number, [&](const Item& item) {
    print_line(shown_number(cursor.term(item.number()), form));
  });
  for (const std::string& path : arguments.all("--raw")) {
    Integer term;
    at_place([&] { return one_line(display_name(path)); },
             [&] {
               FileSource source(path);
               ProgressBar bar("bytes");
               term = definition.measure != nullptr
                          ? measure_of(*definition.measure, source, execution_of(arguments, bar))
                          : cursor.term(read_raw(source));
             });
    print_line(shown_number(term, form));
  }
  return Exit::done;
}

}  // namespace

Command eval_command() {
  return {
      "eval",
      "Print a(N) for N of any size",
      {sequence_operand(),
       {"N", Holds::text, "Such as 12, 0xff, 1e9 or 2^2^100+5; - reads lines, @FILE reads one N", 0,
        Operand::many}},
      {{"--raw", "FILE", Holds::file, "Take N as the bytes of FILE, least significant first"},
       form_flag(),
       budget_flag(),
       threads_flag(),
       time_flag()},
      {"eval edges 2^2^30-1", "eval negation 2^512", "eval A125991 1e50"},
      run};
}

}  // namespace cgtseq::cli
