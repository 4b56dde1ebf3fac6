
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "json.hpp"

namespace cgtseq::cli {

namespace {

std::vector<Signed> terms_given(const Arguments& arguments) {
  std::string text = joined(arguments.all("TERMS"), " ");
  if (text == "-" || text.starts_with('@')) {
    const std::string path = text == "-" ? text : text.substr(1);
    at_place(one_line(display_name(path)), [&] { text = read_item(path); });
  }
  return parse_terms(text);
}

std::vector<Match> matches_in(const std::string& path, std::span<const Signed> terms) try {
  return identify(terms, path);
} catch (const Error& error) {
  error.rethrow(located(display_name(path), error.finding()));
}

Exit run_identify(const Arguments& arguments) {
  const std::vector<Signed> terms = terms_given(arguments);
  const bool in_file = arguments.has("--stripped");
  const std::vector<Match> matches =
      in_file ? matches_in(arguments.text("--stripped"), terms) : identify(terms);
  for (const auto& [id, start] : matches) {
    if (arguments.text("--format") == "json") {
      print(json_line({{"sequence", id}, {in_file ? "place" : "n", start}}));
    } else if (in_file) {
      print_line(formatted("{}  from term {}", id, start));
    } else {
      print_line(formatted("{}  from n = {}  {}", id, start, Sequence(id).info().name));
    }
  }
  if (matches.empty()) {
    complain(in_file ? "no sequence of the file lists these terms"
                     : "no sequence of the catalogue has these terms near its start; --stripped "
                       "FILE searches the whole OEIS");
  }
  return matches.empty() ? Exit::difference : Exit::done;
}

}  // namespace

Command identify_command() {
  return {"identify",
          "Find the sequences in which the given terms occur in a row",
          {{"TERMS", Holds::text, "Terms such as 1,2,2,3. Give - or @FILE to read them", 1,
            Operand::many}},
          {{"--stripped", "FILE", Holds::file,
            "Search the OEIS's file `stripped`, in place of the catalogue"},
           format_flag({"text", "json"}),
           time_flag()},
          {"identify 1,2,5,18,66"},
          run_identify};
}

}  // namespace cgtseq::cli
