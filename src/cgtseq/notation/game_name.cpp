#include "cgtseq/notation/game_name.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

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
  const auto found = std::ranges::find_if(
      signs, [&](const FractionSign& sign) { return scanner.rest().starts_with(sign.text); });
  return found == signs.end() ? nullptr : &*found;
}

bool at_wide_sign(Scanner& scanner) {
  scanner.skip_space();
  return (scanner.peek() & 0x80) != 0;
}

// Reads digits with a decimal point or a slash, or a fraction sign, which may follow an integer as
// in 1½.
mpq_class read_fraction(Scanner& scanner) {
  const std::size_t start = scanner.offset();
  std::string numerator = is_digit(scanner.peek()) ? read_digits(scanner) : "0";
  std::string denominator = "1";
  if (scanner.peek() == '.' && scanner.peek(1) != '.') {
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
    scanner.fail_at(start, formatted("{} is not a short game: its denominator is not a power of 2",
                                     scanner.quote_from(start)));
  }
  return number;
}

// Takes the next arrow if it points this way, and returns how many ups it is. Otherwise returns 0.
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

struct LoopyWord {
  std::string_view text;
  Loop loop;
  int sign;
};

const LoopyWord* find_loopy_word(std::string_view word) {
  static constexpr std::array<LoopyWord, 7> words{{{"on", Loop::on, 1},
                                                   {"off", Loop::on, -1},
                                                   {"dud", Loop::dud, 1},
                                                   {"over", Loop::over, 1},
                                                   {"under", Loop::over, -1},
                                                   {"upon", Loop::upon, 1},
                                                   {"downon", Loop::upon, -1}}};
  const auto found = std::ranges::find(words, word, &LoopyWord::text);
  return found != words.end() ? &*found : nullptr;
}

// Reads the 3] of ^[3], or the on> of ^<on>.
void read_power(Scanner& scanner, bool is_single, GameName& name) {
  const std::size_t start = scanner.offset();
  name.kind = is_single ? GameName::Ups::power : GameName::Ups::sum_of_powers;
  if (scanner.accept("on")) {
    name.loop = is_single ? Loop::upon_power : Loop::upon;
  } else if (name.ups *= read_count(scanner); name.ups == 0) {
    scanner.fail_at(start, "powers of up start at 1");
  }
  scanner.expect(is_single ? ">" : "]");
}

// Returns whether the ups were given as an arrow and digits.
bool read_ups(Scanner& scanner, GameName& name) {
  if (const LoopyWord* const word = find_loopy_word(leading_name(scanner.rest()))) {
    scanner.advance(word->text.size());
    name.loop = word->loop;
    name.ups = word->sign;
    return false;
  }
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
    read_power(scanner, power, name);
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

bool is_tiny_or_miny(std::string_view word) {
  return word.size() == 4 && (lower_case(word) == "tiny" || lower_case(word) == "miny");
}

// Passes the decimals or the denominator of a number, and any space. Returns false if a stroke has
// no digits after it.
bool pass_fraction(Scanner& ahead) {
  const bool has_point = ahead.peek() == '.' && is_digit(ahead.peek(1));
  if (has_point ? ahead.accept(".") : ahead.accept("/")) {
    if (!at_digit(ahead)) {
      return false;
    }
    ahead.advance(leading_digits(ahead.rest()).size());
    ahead.skip_space();
  }
  return true;
}

// What text such as 5/2^6 would equal if ^ meant a power. Returns nothing if that is too long for a
// message.
std::optional<mpq_class> as_power(const Dyadic& number, std::string_view written, long exponent) {
  constexpr long most = 100;
  if (std::ssize(written) > most || std::abs(exponent) > most) {
    return std::nullopt;
  }
  const mpq_class size = abs(number.to_mpq());
  const std::size_t stroke = written.find('/');
  const mpq_class base =
      stroke == std::string_view::npos
          ? size
          : mpq_class(1, mpz_class(std::string(leading_digits(written.substr(
                                       written.find_first_of("0123456789", stroke)))),
                                   10));
  if (base == 0) {
    return exponent > 0 ? std::optional(base) : std::nullopt;
  }
  mpq_class power = number.to_mpq() / base;
  for (long i = 0; i < std::abs(exponent); ++i) {
    power = exponent > 0 ? mpq_class(power * base) : mpq_class(power / base);
  }
  return power;
}

/// A number that has just been read. In arithmetic a ^ or a * after it would be a power or a
/// product, and in a game they add ups or a nimber. Each method refuses one spelling that could be
/// either.
class NumberAhead {
 public:
  NumberAhead(const Scanner& scanner, std::size_t start, Dyadic number, bool negative)
      : start_(start),
        number_(std::move(number)),
        sign_(negative ? "-" : ""),
        written_(trim(scanner.text_between(start, scanner.offset()))) {}

  // Refuses text such as 5/2^6. The scanner stands after the count of ups.
  [[noreturn]] void refuse_power(const Scanner& scanner, std::int64_t count) const {
    const bool stands_first = made_of(scanner.text_between(0, start_), sign_ + " ");
    const std::string sum = formatted("{}{}+^{}", sign_, excerpt(written_), count);
    scanner.refuse_meanings(
        start_,
        formatted(
            "{}{} may be a power, or a number plus ups; write {} for the power, or {} for the sum",
            sign_, scanner.quote_from(start_), spelled(as_power(number_, written_, count)),
            stands_first ? sum : formatted("({})", sum)),
        true);
  }

  // Refuses text such as 3/4 * 6. The scanner stands after the star.
  [[noreturn]] void refuse_product(Scanner scanner) const {
    scanner.skip_space();
    const std::size_t begin = scanner.offset();
    const mpq_class product = number_.to_mpq() * read_fraction(scanner);
    scanner.refuse_meanings(
        start_, formatted("{0}{1} may be a product, or a number plus a nimber; write {2} for the "
                          "product, or {0}{3}*{4} for the sum",
                          sign_, scanner.quote_from(start_), spelled(product), excerpt(written_),
                          scanner.quote_from(begin)));
  }

  // Refuses text such as 3*-1 or 2^-1. The scanner stands after the star or the up.
  void require_no_negative_operand(Scanner scanner, char sign) const {
    if (!scanner.accept_minus() || is_space(scanner.peek())) {
      return;
    }
    const std::size_t begin = scanner.offset();
    std::string operand = "G";
    std::string other = formatted("{}{}*(-G)", sign_, excerpt(written_));
    if (is_at_number(scanner)) {
      const mpq_class value = -read_fraction(scanner);
      operand = scanner.quote_from(begin);
      const bool is_short = value.get_den() == 1 && value.get_num().fits_sint_p();
      if (sign == '*') {
        other = spelled(number_.to_mpq() * value);
      } else {
        other = spelled(is_short ? as_power(number_, written_, value.get_num().get_si())
                                 : std::nullopt);
      }
    } else if (sign != '*' || !(scanner.peek() == '{' || scanner.peek() == '(' ||
                                leading_letters(scanner.rest()).size() >= 4)) {
      return;
    }
    const std::string_view kind = sign == '*' ? "product" : "power";
    scanner.refuse_meanings(start_,
                            formatted("{0}{1}{2}-{3} may be a {4} or a difference; write {5} for "
                                      "the {4}, or {0}{1}{2} - {3} for the difference",
                                      sign_, excerpt(written_), sign, operand, kind, other));
  }

 private:
  static std::string spelled(const std::optional<mpq_class>& value) {
    return value ? excerpt(value->get_str()) : "its value in digits";
  }

  std::size_t start_;
  Dyadic number_;
  std::string sign_;
  std::string_view written_;
};

}  // namespace

bool is_at_number(Scanner& scanner) {
  return at_digit(scanner) || (scanner.peek() == '.' && is_digit(scanner.peek(1))) ||
         (at_wide_sign(scanner) && next_fraction_sign(scanner) != nullptr);
}

bool is_at_arrow_or_star(Scanner ahead) {
  return accept_star(ahead) || accept_arrow(ahead, 1) != 0 || accept_arrow(ahead, -1) != 0;
}

bool is_downs(std::string_view word) {
  const std::size_t downs = std::min(word.find_first_not_of('v'), word.size());
  if (downs == 0) {
    return false;
  }
  word.remove_prefix(downs + leading_digits(word.substr(downs)).size());
  return word.empty() || is_tiny_or_miny(word);
}

bool is_loopy_word(std::string_view word) { return find_loopy_word(word) != nullptr; }

bool is_factor(std::string_view text) {
  const std::string_view word = leading_name(text);
  return word.empty() ? !text.empty() && made_of(text.substr(0, 1), "({#") : !is_tiny_or_miny(word);
}

std::size_t switch_sign_length(Scanner& scanner) {
  scanner.skip_space();
  for (const std::string_view sign : {"+-", "±", "+−"}) {
    if (scanner.rest().starts_with(sign)) {
      return sign.size();
    }
  }
  return 0;
}

bool goes_on_as_arithmetic(Scanner ahead) {
  if (ahead.rest().starts_with("..") || !pass_fraction(ahead)) {
    return true;
  }
  if (ahead.peek() == '!' || ahead.rest().starts_with("**")) {
    return ahead.peek(1) != '=';
  }
  if (ahead.peek() != '*' && ahead.peek() != '^') {
    return false;
  }
  ahead.advance(1);
  ahead.skip_space();
  return is_factor(ahead.rest());
}

bool goes_on_as_game_name(Scanner ahead) {
  if (!pass_fraction(ahead)) {
    return false;
  }
  const char sign = ahead.peek();
  if (sign != '*' && sign != '^') {
    const std::string_view word = leading_name(ahead.rest());
    return is_downs(word) || is_tiny_or_miny(word) || is_loopy_word(word) ||
           (at_wide_sign(ahead) &&
            (is_at_arrow_or_star(ahead) || next_fraction_sign(ahead) != nullptr));
  }
  ahead.advance(1);
  if (is_digit(ahead.peek())) {
    return false;
  }
  const bool has_more = sign == '^' && made_of(ahead.rest().substr(0, 1), "^*<[");
  ahead.skip_space();
  return has_more || made_of(ahead.rest().substr(0, 1), ")]},;|&=<>") ||
         ahead.rest().starts_with("!=") || is_tiny_or_miny(leading_name(ahead.rest()));
}

void require_no_product(const Scanner& scanner, std::size_t begin) {
  const std::string_view name = trim(scanner.text_between(begin, scanner.offset()));
  if (const std::size_t star = name.find('*');
      star != std::string_view::npos && is_digit(name.back())) {
    scanner.refuse_meanings(
        begin,
        formatted("{0}*{1} may be a product, or a number plus a nimber; write times({1},{0}) "
                  "for the product, or {0}+*{1} for the sum",
                  excerpt(name.substr(0, star)), excerpt(name.substr(star + 1))));
  }
}

GameName read_name(Scanner& scanner, bool negative, Notation notation) {
  scanner.skip_space();
  const std::size_t start = scanner.offset();
  const std::optional<Dyadic> number = read_number(scanner);
  GameName name;
  if (number) {
    name.number = negative ? -*number : *number;
  }
  scanner.skip_space();
  const Scanner after_number = scanner;
  const auto doubt = [&] { return NumberAhead(after_number, start, name.number, negative); };

  const bool has_caret = number && scanner.peek() == '^';
  const bool has_count = read_ups(scanner, name);
  if (has_caret && has_count && notation != Notation::cgsuite) {
    doubt().refuse_power(scanner, name.ups);
  }
  if (has_caret && !has_count && name.ups == 1 && name.kind == GameName::Ups::multiple) {
    doubt().require_no_negative_operand(scanner, '^');
  }
  if (accept_star(scanner)) {
    const bool follows_number = number && name.ups == 0;
    const Scanner after_star = scanner;
    const bool has_size = at_digit(scanner);
    const bool has_spaces =
        scanner.offset() != after_star.offset() ||
        (number && is_space(scanner.text_between(start, after_number.offset()).back()));
    if (follows_number && has_size && has_spaces) {
      doubt().refuse_product(after_star);
    }
    if (follows_number && !has_size) {
      doubt().require_no_negative_operand(scanner, '*');
    }
    name.has_star = true;
    name.nimber = has_size ? static_cast<std::uint64_t>(read_count(scanner)) : 1;
  }
  return name;
}

void refuse_name(const Scanner& scanner) {
  const std::string word = lower_case(leading_letters(scanner.rest().substr(0, 16)));
  if (word == "pass") {
    scanner.fail_at(scanner.offset(),
                    "pass stands only as a whole option in braces, as in {0|pass}");
  }
  constexpr std::array<std::array<std::string_view, 2>, 10> spellings{
      {{"up", "^"},
       {"down", "v"},
       {"star", "*"},
       {"zero", "0"},
       {"nim", "*2 for a heap of 2"},
       {"hi", "{on||0|off}"},
       {"lo", "{on|0||off}"},
       {"oof", "{0|off}"},
       {"ono", "{on|0}"},
       {"tis", "a{{|a}|}"}}};
  for (const auto& [name, sign] : spellings) {
    if (word == name) {
      scanner.fail_at(scanner.offset(), formatted("'{}' is not a game; write {}", word, sign));
    }
  }
  scanner.fail_expecting("a game");
}

}  // namespace cgtseq
