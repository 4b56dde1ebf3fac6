// Reading a whole text as one number, or as a range.
#include <charconv>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// What comes before the end is replaced by spaces, so that a fault has its column in the range.
Integer end_of_range(std::string_view range, std::size_t begin, std::size_t end) try {
  std::string text(count_characters(range.substr(0, begin)), ' ');
  return parse_integer(text.append(range.substr(begin, end - begin)));
} catch (const Error& error) {
  error.rethrow(
      formatted("the range '{}': {}{}", excerpt(range), error.what(),
                error.kind() == Error::Kind::input ? "; a range is written as in 0..20" : ""));
}

}  // namespace

Integer parse_integer(std::string_view text) {
  std::uint64_t word = 0;  // as most lines of a long list are
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), word);
  return error == std::errc{} && end == text.data() + text.size() ? word
                                                                  : as_code(read_number(text));
}

Signed parse_signed(std::string_view text) { return read_number(text).integer(); }

Range parse_range(std::string_view text, const Integer& offset) {
  if (const std::size_t dots = text.find(".."); dots != std::string_view::npos) {
    return Range{trim(text.substr(0, dots)).empty() ? offset : end_of_range(text, 0, dots),
                 end_of_range(text, dots + 2, text.size())};
  }
  const Integer count = end_of_range(text, 0, text.size());
  if (count == 0) {
    throw InputError(
        "the range is empty, because a single number is a count of terms; for n = 0 alone, write "
        "0..0");
  }
  return Range{offset, offset + count - 1};
}

}  // namespace cgtseq
