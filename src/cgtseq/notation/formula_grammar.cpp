// The one grammar of numbers and formulas, which is a part of PARI/GP's.
//
//   formula    = {definition ";"} (expression | definition)
//   definition = name "(" name {"," name} ")" "=" expression
//   expression = operand {infix operand}, grouped by the ranks below
//   operand    = {+|-|!|#} (literal | "(" expression ")" | list | call) {"[" expression "]" | "!"}
//   list       = "[" (expressions | expression ".." expression | expression "|" generators) "]"
//   generators = name "<-" expression ["," expression] [";" generators]
//   call       = name {"(" argument {"," argument} ")"}
//   argument   = [name "="] expression | rule of a heap game | game
//
// The parts go to a builder, which holds all the values. So a level of nesting takes little stack.
#include "cgtseq/notation/formula_grammar.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cgtseq/notation/calls.hpp"
#include "cgtseq/notation/game_text.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/notation/literal.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using NodeKind = Expression::Node::Kind;

/// The ranks of the operators, from the loosest to the tightest. As in GP, ! binds more tightly
/// than ^.
enum class Rank : std::uint8_t { logic, comparison, sum, product, sign, power, logical_not };

struct Infix {
  std::string_view sign;
  Rank rank;
  Operation operation = Operation::add;
};

// A longer sign must come before any sign that it begins with, as <= comes before <.
constexpr std::array<Infix, 21> infixes{{
    {"+", Rank::sum, Operation::add},
    {"^", Rank::power, Operation::power},
    {"-", Rank::sum, Operation::subtract},
    {"**", Rank::power, Operation::power},
    {"*", Rank::product, Operation::multiply},
    {"/", Rank::product, Operation::divide},
    {"\\", Rank::product, Operation::quotient},
    {"%", Rank::product, Operation::remainder},
    {"<<", Rank::product, Operation::shift_left},
    {">>", Rank::product, Operation::shift_right},
    {"==", Rank::comparison, Operation::equal},
    {"!=", Rank::comparison, Operation::unequal},
    {"<=", Rank::comparison, Operation::at_most},
    {">=", Rank::comparison, Operation::at_least},
    {"<", Rank::comparison, Operation::less},
    {">", Rank::comparison, Operation::greater},
    {"&&", Rank::logic},
    {"||", Rank::logic},
    {"×", Rank::product, Operation::multiply},
    {unicode_minus, Rank::sum, Operation::subtract},
    {"–", Rank::sum, Operation::subtract},
}};

/// One sign in a row of signs of equal rank, and where it begins in the text.
struct Link {
  const Infix* infix;
  std::size_t offset;
};

// Whether the comparisons point one way or are all ==, so that mathematics gives them a meaning.
bool is_chain(std::span<const Link> links) {
  const auto all_begin_with = [links](char first) {
    return std::ranges::all_of(links,
                               [first](const Link& link) { return link.infix->sign[0] == first; });
  };
  return all_begin_with('<') || all_begin_with('>') || all_begin_with('=');
}

std::string_view take_name(Scanner& scanner) {
  scanner.skip_space();
  const std::string_view name = leading_name(scanner.rest());
  scanner.advance(name.size());
  return name;
}

// Reads the start of a definition, such as "f(x,y) =", if that is what comes next.
std::optional<Expression::Defined> take_heading(Scanner& scanner) {
  scanner.skip_space();
  Scanner ahead = scanner;
  Expression::Defined function{.name = std::string(take_name(ahead)), .begin = scanner.offset()};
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

class FormulaParser {
 public:
  explicit FormulaParser(Scanner& scanner) : scanner_(scanner), builder_(scanner) {}

  Expression read() {
    expression(Rank::logic);
    return builder_.finish();
  }

  Expression read_with_definitions() {
    while (std::optional<Expression::Defined> function = take_heading(scanner_)) {
      expression(Rank::logic);
      builder_.define(*function);
      const bool is_closed = scanner_.accept(";");
      scanner_.skip_space();
      if (scanner_.rest().empty()) {
        builder_.node(NodeKind::name, function->name, 0, function->begin);
        Expression whole = builder_.finish();
        whole.ends_with_definition = true;
        return whole;
      }
      if (!is_closed) {
        scanner_.fail_expecting("an operator, or ';' after the definition");
      }
    }
    Expression whole = read();
    if (!whole.functions.empty()) {
      scanner_.accept(";");
    }
    return whole;
  }

 private:
  // Reads an expression whose operators all have this rank or a tighter one.
  void expression(Rank loosest) {
    descend();
    scanner_.skip_space();
    const std::size_t begin = scanner_.offset();
    operand(begin);
    while (const Infix* const infix = take_infix(loosest)) {
      if (infix->rank == Rank::logic) {
        logic(infix, begin);
      } else if (infix->rank == Rank::comparison) {
        comparisons(infix, begin);
      } else {
        expression(infix->rank == Rank::power
                       ? Rank::power
                       : static_cast<Rank>(static_cast<int>(infix->rank) + 1));
        builder_.operation(infix->operation, 2, begin);
      }
    }
    if (loosest == Rank::logic && !scanner_.rest().empty()) {
      require_no_foreign_operator(scanner_, begin);
    }
  }

  [[nodiscard]] Link just_taken(const Infix* infix) const {
    return {infix, scanner_.offset() - infix->sign.size()};
  }

  // GP groups && and || from the left, and C takes && first. They differ if an && follows an ||.
  void logic(const Infix* infix, std::size_t begin) {
    std::vector<Link> links;
    bool has_either = false;
    bool is_doubtful = false;
    for (; infix != nullptr; infix = take_infix(Rank::logic)) {
      const bool is_both = infix->sign == "&&";
      is_doubtful = is_doubtful || (has_either && is_both);
      has_either = has_either || !is_both;
      links.push_back(just_taken(infix));
      builder_.begin_lazy();
      expression(Rank::comparison);
      builder_.end_lazy();
      builder_.node(is_both ? NodeKind::both : NodeKind::either, "", 2, begin);
    }
    if (is_doubtful) {
      refuse_logic(links, begin);
    }
  }

  void comparisons(const Infix* infix, std::size_t begin) {
    std::vector<Link> links{just_taken(infix)};
    expression(Rank::sum);
    builder_.begin_lazy();
    while ((infix = take_infix(Rank::comparison)) != nullptr) {
      links.push_back(just_taken(infix));
      expression(Rank::sum);
    }
    builder_.end_lazy();
    if (links.size() == 1) {
      builder_.operation(links.front().infix->operation, 2, begin);
      return;
    }
    if (!is_chain(links)) {
      refuse_comparisons(links, begin);
    }
    std::vector<Operation> operations(links.size());
    std::ranges::transform(links, operations.begin(),
                           [](const Link& link) { return link.infix->operation; });
    builder_.chain(std::move(operations), begin);
  }

  // The text of the operands that these links stand between, up to the cursor.
  [[nodiscard]] std::vector<std::string> operands_around(std::span<const Link> links,
                                                         std::size_t begin) const {
    std::vector<std::string> operands;
    for (const auto& [infix, offset] : links) {
      operands.emplace_back(trim(scanner_.text_between(begin, offset)));
      begin = offset + infix->sign.size();
    }
    operands.emplace_back(trim(scanner_.text_between(begin, scanner_.offset())));
    return operands;
  }

  [[noreturn]] void refuse_logic(std::span<const Link> links, std::size_t begin) const {
    const std::vector<std::string> operands = operands_around(links, begin);
    const auto is_both = [links](std::size_t i) {
      return i < links.size() && links[i].infix->sign == "&&";
    };
    std::size_t openings = 0;
    std::string as_gp = operands[0];
    std::string as_c = operands[0];
    bool is_open = false;
    for (std::size_t i = 0; i < links.size(); ++i) {
      const bool follows_either = i > 0 && is_both(i) && !is_both(i - 1);
      openings += follows_either ? 1 : 0;
      as_gp +=
          formatted("{} {} {}", follows_either ? ")" : "", links[i].infix->sign, operands[i + 1]);
      const bool opens = !is_both(i) && is_both(i + 1);
      const bool closes = is_open && !is_both(i + 1);
      is_open = (is_open || opens) && !closes;
      as_c += formatted(" {} {}{}{}", links[i].infix->sign, opens ? "(" : "", operands[i + 1],
                        closes ? ")" : "");
    }
    scanner_.refuse_meanings(
        begin, formatted("PARI/GP and C group || and && in different ways; write {} or {}",
                         excerpt(std::string(openings, '(') + as_gp), excerpt(as_c)));
  }

  [[noreturn]] void refuse_comparisons(std::span<const Link> links, std::size_t begin) const {
    const std::vector<std::string> operands = operands_around(links, begin);
    std::string each;
    std::string nested = std::string(links.size() - 1, '(') + operands[0];
    for (std::size_t i = 0; i < links.size(); ++i) {
      const std::string_view sign = links[i].infix->sign;
      each += formatted("{}{}{}{}", i == 0 ? "" : " && ", operands[i], sign, operands[i + 1]);
      nested += formatted("{}{}{}", i == 0 ? "" : ")", sign, operands[i + 1]);
    }
    scanner_.refuse_meanings(begin,
                             formatted("a chain of comparisons must point one way, or be all ==; "
                                       "write {} to test each, or use brackets as in {}",
                                       excerpt(each), excerpt(nested)));
  }

  const Infix* take_infix(Rank loosest) {
    const std::size_t end_of_operand = scanner_.offset();
    scanner_.skip_space();
    const std::string_view rest = scanner_.rest();
    const auto infix = std::ranges::find_if(infixes, [&](const Infix& known) {
      return known.sign[0] == scanner_.peek() && rest.starts_with(known.sign);
    });
    if (infix == infixes.end() && scanner_.peek() == '=') {
      scanner_.fail_at(scanner_.offset(),
                       "a formula has no assignments; to compare, write ==, and to give a first "
                       "term, use if, as in a(n) = if(n, 2*a(n-1), 1)");
    }
    if (infix == infixes.end() || infix->rank < loosest) {
      return nullptr;
    }
    // bc wraps long numbers with a backslash. If a space has crept in after it, it must not be read
    // as a division.
    const std::size_t next = rest.find_first_not_of(" \t", 1);
    if (infix->sign == "\\" && next != std::string_view::npos &&
        (is_line_end(rest[next]) || (next > 1 && end_of_operand == scanner_.offset() &&
                                     is_digit(rest[next]) && end_of_operand == end_of_literal_))) {
      scanner_.fail_at(scanner_.offset(),
                       "this backslash may wrap a number or divide it; remove the space after it");
    }
    scanner_.advance(infix->sign.size());
    return &*infix;
  }

  void operand(std::size_t begin) {
    if (scanner_.accept("(")) {
      expression(Rank::logic);
      scanner_.expect(")");
    } else if (scanner_.accept("[")) {
      list(begin);
    } else if (is_digit(scanner_.peek()) || !(signed_operand(begin) || named_operand(begin))) {
      builder_.constant(read_literal(scanner_), begin);
      end_of_literal_ = scanner_.offset();
    }
    suffixes(begin);
  }

  // Space is passed only if a suffix follows, since a backslash after a space is read differently.
  void suffixes(std::size_t begin) {
    while (true) {
      Scanner ahead = scanner_;
      ahead.skip_space();
      const auto is_at_factorial = [&ahead](std::size_t i) {
        return ahead.peek(i) == '!' && (ahead.peek(i + 1) != '=' || ahead.peek(i + 2) == '=');
      };
      if (is_at_factorial(0) && is_at_factorial(1)) {
        ahead.refuse_meanings(
            ahead.offset(),
            "x!! may be the double factorial; write (x!)! or prod(k=0,(x-1)\\2,x-2*k)");
      }
      if (is_at_factorial(0)) {
        scanner_.expect("!");
        builder_.operation(Operation::factorial, 1, begin);
      } else if (ahead.peek() == '[') {
        scanner_.expect("[");
        expression(Rank::logic);
        scanner_.expect("]");
        builder_.node(NodeKind::element, "", 2, begin);
      } else {
        return;
      }
    }
  }

  void list(std::size_t begin) {
    NodeKind kind = NodeKind::list;
    std::size_t count = 0;
    builder_.begin_lazy();
    scanner_.skip_space();
    for (bool has_more = scanner_.peek() != ']'; has_more; has_more = scanner_.accept(",")) {
      expression(Rank::logic);
      ++count;
    }
    if (count == 1 && scanner_.accept("..")) {
      kind = NodeKind::range;
      expression(Rank::logic);
      ++count;
    } else if (count == 1 && scanner_.accept("|")) {
      kind = NodeKind::comprehension;
      for (bool has_more = true; has_more; has_more = scanner_.accept(";"), ++count) {
        generator();
      }
    }
    builder_.end_lazy();
    scanner_.expect("]");
    builder_.node(kind, "", count, begin);
  }

  void generator() {
    scanner_.skip_space();
    const std::size_t begin = scanner_.offset();
    const std::string_view variable = take_name(scanner_);
    if (variable.empty() || !scanner_.accept("<-")) {
      scanner_.fail_expecting("a variable and '<-', as in [k^2 | k <- [1..n]]");
    }
    expression(Rank::logic);
    const bool has_test = scanner_.accept(",");
    // GP would read a second generator here as the test `j < -...`.
    if (Scanner ahead = scanner_;
        has_test && !take_name(ahead).empty() && ahead.accept("<-") && ahead.accept("[")) {
      scanner_.fail_at(scanner_.offset() - 1,
                       "write ';' before another variable, as in [i+j | i <- [1..n]; j <- [1..i]]");
    }
    if (has_test) {
      expression(Rank::logic);
    }
    builder_.node(NodeKind::generator, variable, has_test ? 2 : 1, begin);
  }

  bool signed_operand(std::size_t begin) {
    bool negates = false;
    for (bool minus = false; (minus = scanner_.accept_minus()) || scanner_.accept("+");) {
      negates = negates != minus;
    }
    if (scanner_.offset() != begin) {
      expression(Rank::sign);
      if (negates) {
        builder_.operation(Operation::negate, 1, begin);
      }
    } else if (scanner_.accept("!")) {
      prefixed(begin);
      builder_.operation(Operation::logical_not, 1, begin);
    } else if (scanner_.accept("#")) {
      prefixed(begin);
      builder_.node(NodeKind::length, "", 1, begin);
    } else if (scanner_.peek() == '{') {
      refuse_set(scanner_);
    }
    return scanner_.offset() != begin;
  }

  // Reads the operand of the ! or # that stands at `begin`.
  void prefixed(std::size_t begin) {
    expression(Rank::logical_not);
    if (const std::string_view text = trim(scanner_.text_between(begin, scanner_.offset()));
        text.ends_with('!')) {
      scanner_.refuse_meanings(
          begin,
          formatted("the factorial may come first or last; write ({})! as PARI/GP reads it, "
                    "or {}({})",
                    excerpt(text.substr(0, text.size() - 1)), text[0], excerpt(text.substr(1))));
    }
  }

  bool named_operand(std::size_t begin) {
    if (is_letter(scanner_.peek())) {
      const std::string_view name = take_name(scanner_);
      const bool is_call = scanner_.accept("(");
      const std::size_t count = is_call ? arguments(find_call(name, Language::formulas)) : 0;
      builder_.node(is_call ? NodeKind::call : NodeKind::name, name, count, begin);
      if (is_call && scanner_.accept("(")) {
        expression(Rank::logic);
        scanner_.expect(")");
        builder_.node(NodeKind::applied, "", 2, begin);
      }
    }
    return scanner_.offset() != begin;
  }

  // Reads up to the closing parenthesis, and returns the count. The call is null for a sequence.
  std::size_t arguments(const Call* call) {
    first_argument(call);
    const bool is_lazy =
        meaning_of<ChoiceCall>(call) != nullptr || meaning_of<Fold>(call) != nullptr;
    if (is_lazy) {
      builder_.begin_lazy();
    }
    std::size_t count = 1;
    for (; scanner_.accept(","); ++count) {
      argument(call);
    }
    if (is_lazy) {
      builder_.end_lazy();
    }
    scanner_.expect(")");
    return count;
  }

  void first_argument(const Call* call) {
    scanner_.skip_space();
    const std::size_t begin = scanner_.offset();
    if (const auto* const heap = meaning_of<HeapCall>(call);
        heap != nullptr && !is_at_computed_set(scanner_, heap->syntax)) {
      rule(heap->syntax, begin);
    } else if (meaning_of<Fold>(call) != nullptr) {
      if (!is_letter(scanner_.peek())) {
        scanner_.fail_expecting(formatted("a variable, as in {}", call->example));
      }
      const std::string_view variable = take_name(scanner_);
      scanner_.expect("=");
      expression(Rank::logic);
      builder_.node(NodeKind::binding, variable, 1, begin);
    } else {
      argument(call);
    }
  }

  void argument(const Call* call) {
    if (call != nullptr && is_at_game(scanner_, *call)) {
      game();
    } else {
      expression(Rank::logic);
    }
  }

  [[gnu::noinline]] void game() {
    scanner_.skip_space();
    const std::size_t begin = scanner_.offset();
    std::size_t holes = 0;
    auto text = std::make_shared<const GameText>(read_game_text(scanner_, [&](bool is_argument) {
      expression(is_argument ? Rank::logic : Rank::logical_not);
      ++holes;
    }));
    builder_.game(std::move(text), holes, begin);
  }

  // This is kept out of line, so that a rule takes no room in the frames of the recursion.
  [[gnu::noinline]] void rule(RuleSyntax syntax, std::size_t begin) {
    builder_.rule(std::make_shared<const HeapRule>(read_heap_rule(scanner_, syntax)), begin);
  }

  Scanner& scanner_;
  ExpressionBuilder builder_;
  std::size_t end_of_literal_ = 0;
};

}  // namespace

Expression read_expression(Scanner& scanner) { return FormulaParser(scanner).read(); }

Expression read_formula(Scanner& scanner) { return FormulaParser(scanner).read_with_definitions(); }

Integer as_code(const Rational& value) {
  if (!value.is_integer()) {
    throw InputError(
        formatted("{} is not an integer: a division or a negative exponent leaves a fraction",
                  value.brief()));
  }
  if (value.integer().is_negative()) {
    detail::refuse_negative();
  }
  return value.natural();
}

}  // namespace cgtseq
