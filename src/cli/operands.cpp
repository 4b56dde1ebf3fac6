#include "operands.hpp"

#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {

namespace {

Integer end_of_range(std::string_view text) try {
  return parse_integer(text);
} catch (const Error& error) {
  error.rethrow(
      formatted("'{}' in the range: {}{}", excerpt(text), error.what(),
                error.kind() == Error::Kind::input ? "; a range is written as in 0..20" : ""));
}

}  // namespace

std::optional<unsigned> offset_of(const Arguments& arguments) {
  if (!arguments.has("--offset")) {
    return std::nullopt;
  }
  const std::string offset = arguments.text("--offset");
  if (!all_digits(offset) || offset.size() > 9) {
    throw InputError(
        formatted("--offset takes a whole number from 0 to 999999999, not '{}'", excerpt(offset)));
  }
  return static_cast<unsigned>(std::stoul(offset));
}

Sequence sequence_of(const Arguments& arguments, std::string_view name) {
  const std::optional<unsigned> offset = offset_of(arguments);
  return offset ? Sequence(arguments.text(name), *offset) : Sequence(arguments.text(name));
}

std::optional<Range> range_of(const Arguments& arguments, const Sequence& sequence) {
  if (!arguments.has("RANGE")) {
    return std::nullopt;
  }
  return parse_range(arguments.text("RANGE"), sequence.info().offset);
}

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

Form form_of(const Arguments& arguments) {
  static const std::map<std::string, Form> forms{{"auto", Form::automatic},
                                                 {"dec", Form::decimal},
                                                 {"hex", Form::hex},
                                                 {"powers", Form::powers}};
  return forms.at(arguments.text("--as"));
}

}  // namespace cgtseq::cli
