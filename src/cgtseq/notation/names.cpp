#include "cgtseq/notation/names.hpp"

#include "cgtseq/notation/hints.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

std::string_view take_name(Scanner& scanner) {
  scanner.skip_space();
  const std::string_view name = leading_name(scanner.rest());
  scanner.advance(name.size());
  return name;
}

std::optional<Expression::Defined> take_heading(Scanner& scanner) {
  scanner.skip_space();
  Scanner ahead = scanner;
  Expression::Defined function{.name = take_name(ahead), .begin = scanner.offset()};
  if (function.name.empty() || !ahead.accept("(")) {
    return std::nullopt;
  }
  do {
    if (function.parameters.emplace_back(take_name(ahead)).empty()) {
      return std::nullopt;
    }
  } while (ahead.accept(","));
  if (!ahead.accept(")") || !ahead.accept("=") || ahead.peek() == '=') {
    return std::nullopt;
  }
  scanner = ahead;
  return function;
}

std::vector<Expression::Defined> headings_in(std::string_view text) {
  std::vector<Expression::Defined> headings;
  Scanner scanner(text);
  do {
    if (std::optional<Expression::Defined> heading = take_heading(scanner)) {
      headings.push_back(std::move(*heading));
    }
    while (!headings.empty() && !scanner.rest().empty() && !scanner.accept(";")) {
      scanner.advance(scanner.rest().empty() ? 0 : 1);
    }
  } while (!headings.empty() && !scanner.rest().empty());
  return headings;
}

std::set<std::string_view> variables_in(std::string_view text) {
  std::set<std::string_view> names;
  if (text.find('=') == std::string_view::npos && text.find("<-") == std::string_view::npos &&
      text.find("vector") == std::string_view::npos) {
    return names;
  }
  for (Scanner scanner(text); !scanner.rest().empty();) {
    if (const std::optional<Expression::Defined> heading = take_heading(scanner)) {
      names.insert(heading->parameters.begin(), heading->parameters.end());
    }
    const std::string_view name = take_name(scanner);
    if (name.empty()) {
      scanner.advance(scanner.rest().empty() ? 0 : 1);
    } else if (scanner.accept("<-") || (scanner.peek() == '=' && scanner.peek(1) != '=')) {
      names.insert(name);
    } else if (Scanner ahead = scanner; name == "vector" && ahead.accept("(")) {
      constexpr std::size_t longest_count = 1000;
      ahead.advance(up_to_outer(ahead.rest().substr(0, longest_count), ",").size());
      names.insert(ahead.accept(",") ? take_name(ahead) : "");
    }
  }
  return names;
}

}  // namespace cgtseq
