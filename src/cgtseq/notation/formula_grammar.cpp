// The one grammar of numbers and formulas, which is a part of PARI/GP's.
//
//   expression = operand {infix operand}, grouped by the ranks below
//   operand    = {+|-|!} (literal | "(" expression ")" | call)
//   call       = name {"(" arguments ")"}
//   arguments  = ([name "="] expression | rule of a heap game) {"," expression}
//
// The parts go to a builder, which holds all the values. So a level of nesting takes little stack.
#include "cgtseq/notation/formula_grammar.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cgtseq/notation/calls.hpp"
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
constexpr std::array<Infix, 19> infixes{{
    {"+", Rank::sum, Operation::add},
    {"^", Rank::power, Operation::power},
    {"-", Rank::sum, Operation::subtract},
    {"**", Rank::power, Operation::power},
    {"*", Rank::product, Operation::multiply},
    {"/", Rank::product, Operation::divide},
    {"\\", Rank::product, Operation::quotient},
    {"%", Rank::product, Operation::remainder},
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

class FormulaParser {
 public:
  explicit FormulaParser(Scanner& scanner) : scanner_(scanner), builder_(scanner) {}

  Expression read() {
    expression(Rank::logic);
    return builder_.finish();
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
      scanner_.fail_at(scanner_.offset(), "a formula has no assignments; to compare, write ==");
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
    } else if (is_digit(scanner_.peek()) || !(signed_operand(begin) || named_operand(begin))) {
      builder_.constant(read_literal(scanner_), begin);
      end_of_literal_ = scanner_.offset();
    }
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
      expression(Rank::logical_not);
      builder_.operation(Operation::logical_not, 1, begin);
    }
    return scanner_.offset() != begin;
  }

  bool named_operand(std::size_t begin) {
    if (scanner_.peek() == '[') {
      scanner_.fail_at(begin, "a list may stand only in a call such as subtract([2,5,7],n)");
    }
    if (is_letter(scanner_.peek())) {
      const std::string_view name = take_name();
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
        meaning_of<ChoiceCall>(call) != nullptr || meaning_of<SumCall>(call) != nullptr;
    if (is_lazy) {
      builder_.begin_lazy();
    }
    std::size_t count = 1;
    for (; scanner_.accept(","); ++count) {
      expression(Rank::logic);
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
    if (const auto* const heap = meaning_of<HeapCall>(call)) {
      rule(heap->syntax, begin);
    } else if (meaning_of<SumCall>(call) != nullptr) {
      if (!is_letter(scanner_.peek())) {
        scanner_.fail_expecting("a variable, as in sum(k=1,n,k)");
      }
      const std::string_view variable = take_name();
      scanner_.expect("=");
      expression(Rank::logic);
      builder_.node(NodeKind::binding, variable, 1, begin);
    } else {
      expression(Rank::logic);
    }
  }

  // This is kept out of line, so that a rule takes no room in the frames of the recursion.
  [[gnu::noinline]] void rule(RuleSyntax syntax, std::size_t begin) {
    builder_.rule(std::make_shared<const HeapRule>(read_heap_rule(scanner_, syntax)), begin);
  }

  std::string_view take_name() {
    const std::string_view name = leading_name(scanner_.rest());
    scanner_.advance(name.size());
    return name;
  }

  Scanner& scanner_;
  ExpressionBuilder builder_;
  std::size_t end_of_literal_ = 0;
};

}  // namespace

Expression read_expression(Scanner& scanner) { return FormulaParser(scanner).read(); }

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
