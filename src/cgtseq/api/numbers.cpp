// Reading a whole text as one number, or as a range.
#include <charconv>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

Integer end_of_range(std::string_view text) try {
  return parse_integer(text);
} catch (const Error& error) {
  error.rethrow(
      formatted("'{}' in the range: {}{}", excerpt(text), error.what(),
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
    const std::string_view first = text.substr(0, dots);
    return Range{trim(first).empty() ? offset : end_of_range(first),
                 end_of_range(text.substr(dots + 2))};
  }
  const Integer count = end_of_range(text);
  if (count == 0) {
    throw InputError(
        "the range is empty, because a single number is a count of terms; for n = 0 alone, write "
        "0..0");
  }
  return Range{offset, offset + count - 1};
}

}  // namespace cgtseq
