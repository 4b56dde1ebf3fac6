#include "cgtseq/expression/name.hpp"

#include <algorithm>
#include <array>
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
    limits::refuse("a number in a game is too long", limits::bfile_line, "digits");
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

struct FractionSign {
  std::string_view text;
  int numerator;
  int denominator;
};

const FractionSign* next_fraction_sign(const Scanner& scanner) {
  static constexpr std::array<FractionSign, 9> signs{{{"½", 1, 2},
                                                      {"¼", 1, 4},
                                                      {"¾", 3, 4},
                                                      {"⅛", 1, 8},
                                                      {"⅜", 3, 8},
                                                      {"⅝", 5, 8},
                                                      {"⅞", 7, 8},
                                                      {"⅓", 1, 3},
                                                      {"⅔", 2, 3}}};
  const auto* const found = std::ranges::find_if(
      signs, [&](const FractionSign& sign) { return scanner.rest().starts_with(sign.text); });
  return found == signs.end() ? nullptr : found;
}

bool at_wide_sign(Scanner& scanner) {
  scanner.skip_space();
  return (scanner.peek() & 0x80) != 0;
}

// Digits with a point or a stroke, or a fraction sign, which may follow an integer as in 1½.
mpq_class read_fraction(Scanner& scanner) {
  const std::size_t start = scanner.offset();
  std::string numerator = is_digit(scanner.peek()) ? read_digits(scanner) : "0";
  std::string denominator = "1";
  if (scanner.peek() == '.') {
    scanner.advance(1);
    const std::string decimals = read_digits(scanner);
    numerator += decimals;
    denominator.append(decimals.size(), '0');
  } else if (scanner.accept("/") || scanner.accept("⁄")) {
    scanner.skip_space();
    denominator = read_digits(scanner);
  } else if (const FractionSign* sign =
                 at_wide_sign(scanner) ? next_fraction_sign(scanner) : nullptr) {
    scanner.advance(sign->text.size());
    return mpz_class(numerator, 10) + mpq_class(sign->numerator, sign->denominator);
  }
  mpq_class fraction(mpz_class(numerator, 10), mpz_class(denominator, 10));
  if (fraction.get_den() == 0) {
    scanner.fail_at(start, "division by zero");
  }
  fraction.canonicalize();
  return fraction;
}

std::optional<Dyadic> read_number(Scanner& scanner) {
  if (!is_at_number(scanner)) {
    return std::nullopt;
  }
  const std::size_t start = scanner.offset();
  std::optional<Dyadic> number = Dyadic::from_mpq(read_fraction(scanner));
  if (!number) {
    scanner.fail_at(start, formatted("{} is no short game: its denominator is not a power of 2",
                                     scanner.quote_from(start)));
  }
  return number;
}

// How many ups the next arrow is, if it points this way; else 0.
int accept_arrow(Scanner& scanner, int sign) {
  constexpr std::array<std::string_view, 3> ups{"↑", "⇑", "⤊"};
  constexpr std::array<std::string_view, 3> downs{"↓", "⇓", "⤋"};
  if (scanner.accept(sign > 0 ? "^" : "v")) {
    return sign;
  }
  for (std::size_t i = 0; i < ups.size() && at_wide_sign(scanner); ++i) {
    if (scanner.accept(sign > 0 ? ups[i] : downs[i])) {
      return sign * static_cast<int>(i + 1);
    }
  }
  return 0;
}

// Returns whether the ups were given as an arrow and digits.
bool read_ups(Scanner& scanner, Name& name) {
  name.ups = accept_arrow(scanner, 1);
  name.ups = name.ups != 0 ? name.ups : accept_arrow(scanner, -1);
  if (name.ups == 0) {
    return false;
  }
  const int sign = name.ups > 0 ? 1 : -1;
  if (name.ups == sign && at_digit(scanner)) {
    name.ups = sign * read_count(scanner);
    return true;
  }
  const bool power = name.ups == sign && scanner.accept("<");
  if (power || (name.ups == sign && scanner.accept("["))) {
    const std::size_t start = scanner.offset();
    name.kind = power ? Name::Ups::power : Name::Ups::sum_of_powers;
    name.ups = sign * read_count(scanner);
    if (name.ups == 0) {
      scanner.fail_at(start, "powers of up start at 1");
    }
    scanner.expect(power ? ">" : "]");
    return false;
  }
  while (const int more = accept_arrow(scanner, sign)) {
    name.ups += more;
  }
  return false;
}

bool accept_star(Scanner& scanner) {
  constexpr std::array<std::string_view, 4> stars{"∗", "⋆", "★", "✱"};
  return scanner.accept("*") ||
         (at_wide_sign(scanner) &&
          std::ranges::any_of(stars, [&](std::string_view star) { return scanner.accept(star); }));
}

/// How a name was written, as far as that suggests another meaning.
struct Spelling {
  bool has_arrow_sign = false;  // one outside ASCII, which cgtseq never prints
  bool has_count_of_ups = false;
  bool ends_in_bare_star = false;
  bool looks_like_product = false;
};

// A number stands beside ups or a nimber in a sum, where other notations have a product or a power.
std::string other_meaning(const Name& name, const Spelling& spelling) {
  const std::string number = excerpt(name.number.to_string());
  const mpz_class size = abs(name.number.numerator());
  const std::string ups =
      counted(static_cast<std::uint64_t>(std::abs(name.ups)), name.ups > 0 ? "up" : "down");
  if (spelling.has_count_of_ups && !spelling.has_arrow_sign) {
    const bool may_be_power =
        name.ups > 0 && !spelling.ends_in_bare_star && name.number.to_string() != "1";
    return may_be_power
               ? formatted("{} plus {}; ^ is never a power in a game, so write a power's value",
                           number, ups)
               : "";
  }
  if (spelling.has_arrow_sign && name.kind == Name::Ups::multiple && name.number.is_integer() &&
      size > 1) {
    const mpz_class product = name.number.numerator() * long{name.ups};
    return formatted("{0} plus {1}; for {0} times that, write {2}{3}", number, ups,
                     product > 0 ? '^' : 'v', excerpt(mpz_class(abs(product)).get_str()));
  }
  if (spelling.looks_like_product && name.ups == 0) {
    const Dyadic product(name.number.numerator() * gmp_word(name.nimber), name.number.exponent());
    return formatted("{} plus *{}; * is never a product in a game, so for that write {}", number,
                     name.nimber, excerpt(product.to_string()));
  }
  return "";
}

}  // namespace

bool is_at_number(Scanner& scanner) {
  return at_digit(scanner) || (scanner.peek() == '.' && is_digit(scanner.peek(1))) ||
         (at_wide_sign(scanner) && next_fraction_sign(scanner) != nullptr);
}

std::optional<Name> read_name(Scanner& scanner, bool negative, bool may_be_arithmetic) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  const std::string_view from_start = scanner.rest();
  const std::optional<Dyadic> number = read_number(scanner);
  Name name;
  if (number) {
    name.number = negative ? -*number : *number;
  }
  Spelling spelling;
  spelling.has_arrow_sign = at_wide_sign(scanner);
  spelling.has_count_of_ups = read_ups(scanner, name);
  if (accept_star(scanner)) {
    const bool has_size = at_digit(scanner);
    name.nimber = has_size ? static_cast<std::uint64_t>(read_count(scanner)) : 1;
    const std::string_view written = from_start.substr(0, scanner.offset() - start);
    spelling.ends_in_bare_star = !has_size;
    spelling.looks_like_product = has_size && (may_be_arithmetic || name.nimber < 2 ||
                                               std::ranges::any_of(written, is_space));
  }
  spelling.has_arrow_sign = spelling.has_arrow_sign && name.ups != 0;
  if (number && scanner.wants_notes() &&
      (spelling.has_arrow_sign || spelling.has_count_of_ups || spelling.looks_like_product)) {
    if (const std::string meaning = other_meaning(name, spelling); !meaning.empty()) {
      scanner.note(
          formatted("{}{} is read as {}", negative ? "-" : "", scanner.quote_from(start), meaning));
    }
  }
  return scanner.offset() == start ? std::nullopt : std::optional(std::move(name));
}

void refuse_name(const Scanner& scanner) {
  const std::string word = lower_case(leading_letters(scanner.rest().substr(0, 16)));
  constexpr std::array<std::string_view, 13> loopy{"on",   "off",    "over", "under", "dud",
                                                   "upon", "downon", "hi",   "lo",    "oof",
                                                   "ono",  "tis",    "pass"};
  if (std::ranges::count(loopy, word) != 0) {
    scanner.fail_at(
        scanner.offset(),
        formatted("'{}' belongs to loopy games, which are not handled: every game here ends",
                  word));
  }
  constexpr std::array<std::array<std::string_view, 2>, 5> spellings{
      {{"up", "^"}, {"down", "v"}, {"star", "*"}, {"zero", "0"}, {"nim", "*2 for a heap of 2"}}};
  for (const auto& [name, sign] : spellings) {
    if (word == name) {
      scanner.fail_at(scanner.offset(), formatted("'{}' is no game; write {}", word, sign));
    }
  }
  scanner.fail_expecting("a game");
}

}  // namespace cgtseq
