// The grammar of the operators that stand between two operands.
#include <algorithm>
#include <array>

#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/notation/parser.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

struct Parser::Infix {
  std::string_view sign;
  Rank rank;
  Operation operation = Operation::add;
  Kind kind = Kind::operation;
};

namespace {

using Rank = Parser::Rank;
using Link = Parser::Link;

// A longer sign must come before any sign that it begins with, as <= comes before <.
constexpr auto infixes = std::to_array<Parser::Infix>({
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
    {"&", Rank::sides, {}, Expression::Node::Kind::sides},
    {"×", Rank::product, Operation::multiply},
    {unicode_minus, Rank::sum, Operation::subtract},
    {"–", Rank::sum, Operation::subtract},
    {"⊕", Rank::sum, Operation::bit_xor},
    {"±", Rank::sum},
    {":", Rank::ordinal, {}, Expression::Node::Kind::ordinal_sum},
    {"·", Rank::product, {}, Expression::Node::Kind::copies},
    {"⋅", Rank::product, {}, Expression::Node::Kind::copies},
});

// Whether the comparisons point one way or are all ==, so that mathematics gives them a meaning.
bool is_chain(std::span<const Link> links) {
  const auto all_begin_with = [links](char first) {
    return std::ranges::all_of(links,
                               [first](const Link& link) { return link.infix->sign[0] == first; });
  };
  return all_begin_with('<') || all_begin_with('>') || all_begin_with('=');
}

}  // namespace

void Parser::expression(Rank loosest, bool is_in_game) {
  const bool outer = std::exchange(is_in_game_, is_in_game);
  expression(loosest);
  is_in_game_ = outer;
}

void Parser::expression(Rank loosest) {
  descend();
  scanner_.skip_space();
  const std::size_t begin = scanner_.offset();
  operand(begin);
  const Infix* last_of_sum = nullptr;
  while (const Infix* const infix = take_infix(loosest)) {
    if (infix->rank == Rank::logic) {
      logic(infix, begin);
    } else if (infix->rank == Rank::comparison) {
      comparisons(infix, begin);
    } else {
      const auto is_xor = [](const Infix* sign) { return sign->operation == Operation::bit_xor; };
      if (infix->rank == Rank::sum && last_of_sum != nullptr &&
          is_xor(last_of_sum) != is_xor(infix)) {
        scanner_.refuse_meanings(
            begin, "⊕ may come before or after + and -; write (a ⊕ b) + c, or a ⊕ (b + c)");
      }
      last_of_sum = infix->rank == Rank::sum ? infix : last_of_sum;
      arithmetic(*infix, begin);
    }
  }
  if (loosest == Rank::logic && !scanner_.rest().empty()) {
    require_no_foreign_operator(scanner_, begin);
  }
}

// The sign of a switch is left for the operand to take.
const Parser::Infix* Parser::take_infix(Rank loosest) {
  const std::size_t end_of_operand = scanner_.offset();
  scanner_.skip_space();
  if (const char next = scanner_.peek(); next == ',' || next == ')' || next == '}') {
    return nullptr;
  }
  const std::string_view rest = scanner_.rest();
  const auto infix = std::ranges::find_if(infixes, [&](const Infix& known) {
    return known.sign[0] == scanner_.peek() && rest.starts_with(known.sign);
  });
  if (infix == infixes.end() && scanner_.peek() == '=' && !rest.starts_with("==")) {
    scanner_.fail_at(scanner_.offset(),
                     "a formula has no assignments; to compare, write ==, and to give a first "
                     "term, use if, as in a(n) = if(n, 2*a(n-1), 1)");
  }
  if (infix == infixes.end() || infix->rank < loosest ||
      (is_in_game_ ? infix->operation == Operation::bit_xor : infix->rank == Rank::sides)) {
    return nullptr;
  }
  // bc wraps long numbers with a backslash. If a space has crept in after it, it must not be read
  // as a division.
  const std::size_t next =
      infix->sign == "\\" ? rest.find_first_not_of(" \t", 1) : std::string_view::npos;
  if (next != std::string_view::npos &&
      (is_line_end(rest[next]) || (next > 1 && end_of_operand == scanner_.offset() &&
                                   is_digit(rest[next]) && end_of_operand == end_of_literal_))) {
    scanner_.fail_at(scanner_.offset(),
                     "this backslash may wrap a number or divide it; remove the space after it");
  }
  scanner_.advance(infix->sign.size());
  return &*infix;
}

void Parser::arithmetic(const Infix& infix, std::size_t begin) {
  Node node{.kind = infix.kind, .operation = infix.operation, .has_caret = infix.sign == "^"};
  if (infix.rank == Rank::sum) {
    Scanner at_sign(scanner_.text());
    at_sign.advance(scanner_.offset() - infix.sign.size());
    const std::size_t length = switch_sign_length(at_sign);
    const char after = at_sign.peek(length);
    if (length != 0 && (is_in_game_ || infix.sign != "+" || is_space(after) || after == '{')) {
      scanner_ = at_sign;
      switch_after(begin);
    } else {
      node.doubt = length != 0 ? Node::Doubt::always : Node::Doubt::none;
      expression(Rank::ordinal);
    }
  } else if (infix.rank == Rank::sides) {
    expression(Rank::sum);
  } else if (infix.kind != Kind::operation || (is_in_game_ && infix.sign == "×")) {
    node.kind = infix.rank == Rank::ordinal ? Kind::ordinal_sum : Kind::copies;
    expression(infix.rank == Rank::ordinal ? Rank::product : Rank::sign, true);
  } else {
    node.doubt = doubt_about(infix);
    scanner_.skip_space();
    expression(infix.rank == Rank::power ? Rank::power : Rank::sign,
               is_in_game_ && infix.sign == "*" && !is_digit(scanner_.peek()));
  }
  builder_.add(std::move(node), 2, begin);
}

// Among games, 2*3 is 2 plus a nimber, and 1* + G is a sum. Within a game 2*n is as doubtful, since
// a variable stands for its number there.
Parser::Node::Doubt Parser::doubt_about(const Infix& infix) const {
  if (infix.sign != "*" && infix.sign != "^") {
    return Node::Doubt::none;
  }
  const std::string_view before = trim(scanner_.text_between(0, scanner_.offset() - 1));
  const bool follows_name = builder_.ends_with_bare_name();
  if (follows_name ? !is_in_game_ : !is_digit(before.back())) {
    return Node::Doubt::none;
  }
  Scanner ahead = scanner_;
  if (ahead.accept_minus() || ahead.accept("+") || is_digit(ahead.peek())) {
    return Node::Doubt::always;
  }
  const std::size_t name = leading_name(ahead.rest()).size();
  return is_in_game_ && name != 0 && ahead.peek(name) != '(' ? Node::Doubt::unless_of_game
                                                             : Node::Doubt::none;
}

// GP groups && and || from the left, and C takes && first. They differ if an && follows an ||.
void Parser::logic(const Infix* infix, std::size_t begin) {
  std::vector<Link> links;
  bool has_either = false;
  bool is_doubtful = false;
  for (; infix != nullptr; infix = take_infix(Rank::logic)) {
    const bool is_both = infix->sign == "&&";
    is_doubtful = is_doubtful || (has_either && is_both);
    has_either = has_either || !is_both;
    links.push_back(Link{infix, scanner_.offset() - infix->sign.size()});
    builder_.begin_lazy();
    expression(Rank::comparison);
    builder_.end_lazy();
    builder_.add({.kind = is_both ? Kind::both : Kind::either}, 2, begin);
  }
  if (is_doubtful) {
    refuse_logic(links, begin);
  }
}

void Parser::comparisons(const Infix* infix, std::size_t begin) {
  std::vector<Link> links{Link{infix, scanner_.offset() - infix->sign.size()}};
  expression(Rank::sum);
  builder_.begin_lazy();
  while ((infix = take_infix(Rank::comparison)) != nullptr) {
    links.push_back(Link{infix, scanner_.offset() - infix->sign.size()});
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
  builder_.chain(operations, begin);
}

// The text of the operands that these links stand between, up to the cursor.
std::vector<std::string> Parser::operands_around(std::span<const Link> links,
                                                 std::size_t begin) const {
  std::vector<std::string> operands;
  for (const auto& [infix, offset] : links) {
    operands.emplace_back(trim(scanner_.text_between(begin, offset)));
    begin = offset + infix->sign.size();
  }
  operands.emplace_back(trim(scanner_.text_between(begin, scanner_.offset())));
  return operands;
}

void Parser::refuse_logic(std::span<const Link> links, std::size_t begin) const {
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

void Parser::refuse_comparisons(std::span<const Link> links, std::size_t begin) const {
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

}  // namespace cgtseq
