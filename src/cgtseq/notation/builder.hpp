#pragma once

#include <span>

#include "cgtseq/notation/expression.hpp"
#include "cgtseq/runtime/id_table.hpp"

namespace cgtseq {

/// Builds an expression from its parts in postfix order. It works out the numbers that are constant
/// as it goes, so that a sum of millions of powers of two leaves no trail of nodes.
class ExpressionBuilder {
 public:
  using Node = Expression::Node;
  using Place = Expression::Place;

  explicit ExpressionBuilder(Scanner& scanner);
  ExpressionBuilder(const ExpressionBuilder&) = delete;
  ExpressionBuilder& operator=(const ExpressionBuilder&) = delete;
  ~ExpressionBuilder();

  // Each part began at `begin`, and ends where the scanner stands. It takes the place of its
  // operands, which are the last parts.
  void constant(Rational value, std::size_t begin);
  void game_name(GameName name, std::size_t begin);
  void add(Node node, std::size_t operands, std::size_t begin);
  void operation(Operation operation, std::size_t operands, std::size_t begin) {
    add({.kind = Node::Kind::operation, .operation = operation}, operands, begin);
  }
  void chain(std::span<const Operation> links, std::size_t begin);

  /// Takes off the last part, and puts one back.
  [[nodiscard]] Place pop();
  void push(Place place);
  /// Whether the last part is a name with no arguments.
  [[nodiscard]] bool ends_with_bare_name() const;

  /// Makes the last part the body of this function.
  void define(Expression::Defined function);

  /// A part between begin_lazy() and end_lazy() may never be needed. So it is not worked out, even
  /// if it is constant.
  void begin_lazy() { ++lazy_; }
  void end_lazy() { --lazy_; }

  [[nodiscard]] Expression finish();

 private:
  struct Operand;

  void fold(const Node& node, std::size_t operands, std::size_t begin);
  Place place_of(Operand& operand);
  Place store(Node node);
  [[nodiscard]] Node::Closed closedness_of(const Node& node) const;

  Scanner& scanner_;
  Expression expression_;
  std::vector<Operand> stack_;
  std::size_t lazy_ = 0;
  std::size_t open_nodes_ = 0;
  /// These find the closed nodes and the names of games. Most texts have none.
  std::optional<IdTable> node_index_;
  std::optional<IdTable> name_index_;
};

}  // namespace cgtseq
