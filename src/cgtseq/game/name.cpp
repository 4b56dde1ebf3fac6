#include "cgtseq/game/name.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/game/engine.hpp"

namespace cgtseq {
namespace {

std::string read_digits(Scanner& scanner) {
  std::string digits(leading_digits(scanner.rest()));
  if (digits.empty()) {
    scanner.fail_expecting("digits");
  }
  if (digits.size() > limits::bfile_line) {
    throw LimitError(
        formatted("a number in a game is too long: the limit is {} digits", limits::bfile_line));
  }
  scanner.advance(digits.size());
  return digits;
}

bool at_digit(Scanner& scanner) {
  scanner.skip_space();
  return is_digit(scanner.peek());
}

std::int64_t read_count(Scanner& scanner) {
  scanner.skip_space();
  const std::string digits = read_digits(scanner);
  std::int64_t count = 0;
  const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), count).ec;
  return error == std::errc{} ? std::min(count, Simple::most) : Simple::most;  // refused later
}

Dyadic read_number(Scanner& scanner) {
  const std::size_t start = scanner.offset();
  const std::string_view from_start = scanner.rest();
  std::string numerator = scanner.peek() == '.' ? "" : read_digits(scanner);
  std::string denominator = "1";
  if (scanner.peek() == '.') {
    scanner.advance(1);
    const std::string decimals = read_digits(scanner);
    numerator += decimals;
    denominator.append(decimals.size(), '0');
  } else if (scanner.accept("/")) {
    scanner.skip_space();
    denominator = read_digits(scanner);
  }
  mpq_class fraction(mpz_class(numerator, 10), mpz_class(denominator, 10));
  if (fraction.get_den() == 0) {
    scanner.fail_at(start, "division by zero");
  }
  fraction.canonicalize();
  if (mpz_popcount(fraction.get_den_mpz_t()) != 1) {
    scanner.fail_at(start, formatted("{} is no short game: its denominator is not a power of 2",
                                     excerpt(from_start.substr(0, scanner.offset() - start))));
  }
  return {fraction.get_num(), mpz_scan1(fraction.get_den_mpz_t(), 0)};
}

// Returns whether the ups were given as an arrow and digits.
bool read_ups(Scanner& scanner, Name& name) {
  const auto arrow = [&](int sign) {
    return sign > 0 ? scanner.accept("^") || scanner.accept("↑")
                    : scanner.accept("v") || scanner.accept("↓");
  };
  const int sign = arrow(1) ? 1 : -1;
  if (sign < 0 && !arrow(-1)) {
    return false;
  }
  if (at_digit(scanner)) {
    name.ups = sign * read_count(scanner);
    return true;
  }
  if (const bool power = scanner.accept("<"); power || scanner.accept("[")) {
    const std::size_t start = scanner.offset();
    name.kind = power ? Name::Ups::power : Name::Ups::sum_of_powers;
    name.ups = sign * read_count(scanner);
    if (name.ups == 0) {
      scanner.fail_at(start, "powers of up start at 1");
    }
    scanner.expect(power ? ">" : "]");
    return false;
  }
  for (name.ups = sign; arrow(sign);) {
    name.ups += sign;
  }
  return false;
}

}  // namespace

std::optional<Name> read_name(Scanner& scanner, bool negative, std::vector<std::string>& notes) {
  const bool has_number = at_digit(scanner) || (scanner.peek() == '.' && is_digit(scanner.peek(1)));
  const std::size_t start = scanner.offset();
  const std::string_view from_start = scanner.rest();
  Name name;
  if (has_number) {
    name.number = negative ? -read_number(scanner) : read_number(scanner);
  }
  if (read_ups(scanner, name) && has_number && name.ups > 0 && notes.empty()) {
    notes.push_back(
        formatted("{}{} is read as {} plus {} up{}; ^ is never a power in a game",
                  negative ? "-" : "", excerpt(from_start.substr(0, scanner.offset() - start)),
                  excerpt(name.number.to_string()), name.ups, name.ups == 1 ? "" : "s"));
  }
  if (scanner.accept("*") || scanner.accept("∗")) {
    name.nimber = at_digit(scanner) ? static_cast<std::uint64_t>(read_count(scanner)) : 1;
  }
  return scanner.offset() == start ? std::nullopt : std::optional(std::move(name));
}

}  // namespace cgtseq
