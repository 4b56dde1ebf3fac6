#include <array>
#include <charconv>

#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "json.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

// This is the program's one hot loop. The rest is compiled at -O1, which would not inline to_chars.
[[gnu::flatten]] std::size_t answer_quickly(Sequence& sequence,
                                            std::span<const std::uint64_t> places) {
  constexpr std::size_t longest_line = 21;
  std::vector<std::uint64_t> terms(places.size());
  terms.resize(sequence.quick_terms(places, terms));
  std::string text(longest_line * terms.size(), '\n');
  char* end = text.data();
  for (const std::uint64_t term : terms) {
    end = std::to_chars(end, end + longest_line, term).ptr + 1;
  }
  print({text.data(), end});
  return terms.size();
}

Exit run_eval(const Arguments& arguments) {
  Sequence sequence = sequence_of(arguments);
  if (arguments.has("N") == arguments.has("--raw")) {
    throw InputError("eval takes either N or --raw FILE; see `cgtseq eval --help`");
  }
  const std::string format = arguments.text("--format");
  const auto answer = [form = form_of(arguments), json = format == "json"](const Signed& term) {
    if (json) {
      print(json_line({{"term", term.to_string(form)}}));
    } else {
      print_line(term.to_string(form));
    }
  };
  for (const std::string& path : arguments.all("--raw")) {
    Signed term;
    at_place(one_line(display_name(path)), [&] { term = sequence.term_of_bytes(path); });
    answer(term);
  }
  Items items{"N", ItemKind::number, if_json(format)};
  if (std::array<std::uint64_t, 1> probe{};
      format == "text" && !arguments.has("--as") && sequence.quick_terms(probe, probe) != 0) {
    items.words = [&](std::span<const std::uint64_t> places) {
      return answer_quickly(sequence, places);
    };
  }
  return for_each_item(arguments, items,
                       [&](const Item& item) { answer(sequence.signed_term(item.number())); })
      .exit();
}

}  // namespace

Command eval_command() {
  return {
      "eval",
      "Print a(N) for N of any size",
      {sequence_operand(),
       {"N", Holds::text, "A number such as 12, 1e9 or 2^2^100+5. Give - to read lines, or @FILE",
        0, Operand::many}},
      {{"--raw", "FILE", Holds::file, "Take N as the bytes of FILE, least significant first"},
       format_flag({"text", "json"}),
       form_flag(),
       offset_flag(),
       rules_flag(),
       keep_going_flag(),
       budget_flag(),
       memory_flag(),
       state_flag(),
       threads_flag(),
       time_flag()},
      {"eval edges 2^2^30-1", "eval negation 2^512", "eval A125991 1e50"},
      for_each_graph<run_eval>};
}

}  // namespace cgtseq::cli
