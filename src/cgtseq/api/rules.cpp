// The class Rules.
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Rules::Rules(const Input& input) : definitions_(read_item(input)) {
  check_definitions(definitions_);
}

std::string Rules::before(std::string_view text) const {
  const auto is_defined = [&] {
    return std::ranges::count(headings_in(definitions_), trim(text), &Expression::Defined::name) !=
           0;
  };
  if (definitions_.empty() || (find_sequence(text) != nullptr && !is_defined())) {
    return std::string(text);
  }
  // The file may end in a comment, or without a semicolon.
  return formatted("{}\n;{}{}", definitions_, page_break, text);
}

std::string_view definitions_in(std::string_view text) {
  return text.substr(0, end_of_definitions(text, argument_syntax));
}

}  // namespace cgtseq
