#include <algorithm>

#include "cgtseq/cgtseq.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {
namespace {

// A power such as 9^999999999 is valid, and takes GMP a minute. So each ^, ** or e must have a
// base of 2, or else be the only one, in a text with only short numbers and no other operator
// after.
bool is_quick(std::string_view text) {
  const std::size_t at = text.find_first_of("^eE");
  if (text.find("**") != std::string_view::npos) {
    return text.size() < 7 && at == std::string_view::npos;
  }
  for (std::size_t i = at; i != std::string_view::npos; i = text.find_first_of("^eE", i + 1)) {
    const bool of_two =
        text[i] == '^' && i > 0 && text[i - 1] == '2' &&
        (i == 1 || std::string_view("(+-*^").find(text[i - 2]) != std::string_view::npos);
    if (!of_two && (text.size() - i > 4 || i != at)) {
      return false;
    }
  }
  return true;
}

}  // namespace

void check(std::string_view text) {
  if (!is_quick(text)) {
    return;
  }
  const Integer n = may_throw<Error>([&] { return parse_integer(text); });
  bool is_short = false;
  for (const Form form : {Form::decimal, Form::hex, Form::powers}) {
    if (const auto printed = to_string_within(n, form, 20'000)) {
      require(parse_integer(*printed) == n, "a number reads back");
      is_short = true;
    }
  }
  if (is_short) {
    const Integer negated = may_throw<LimitError>([&] { return negation(n); });
    require(negation(negated) == n, "negation is its own inverse");
    require(edges(negated) == edges(n) && leaves(negated) == leaves(n),
            "negation keeps the counts");
  }
}

}  // namespace cgtseq::fuzz
