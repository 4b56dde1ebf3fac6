#include "cgtseq/notation/expression.hpp"

#include "cgtseq/text/quoting.hpp"

namespace cgtseq {

std::string_view Expression::text_of(const Node& node) const {
  return trim(text.substr(node.begin, node.end - node.begin));
}

std::optional<Rational> Expression::number_in(const Node& node) const {
  if (node.kind == Node::Kind::game_name && node.closed == Node::Closed::number) {
    return Rational::of(game_names[node.literal].number.to_mpq());
  }
  return node.kind == Node::Kind::constant ? std::optional(constants[node.literal]) : std::nullopt;
}

Scanner Expression::scanner_at(std::size_t offset) const {
  Scanner scanner(text);
  scanner.advance(offset);
  return scanner;
}

std::vector<Expression::Term> Expression::terms_of(const Node& node) const {
  std::vector<Term> terms;
  for (std::vector<Term> stack{{&node}}; !stack.empty();) {
    const auto [part, negated] = stack.back();
    stack.pop_back();
    if (!part->is_sum_or_negative()) {
      terms.push_back({part, negated});
      continue;
    }
    stack.push_back({&nodes[part->operands.back()], negated == part->is(Operation::add)});
    if (part->operands.size() == 2) {
      stack.push_back({&operand(*part, 0), negated});
    }
  }
  return terms;
}

}  // namespace cgtseq
