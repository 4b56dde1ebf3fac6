// A formula as it was written, with its constant parts worked out. Its names have no meanings yet.
#pragma once

#include <memory>
#include <vector>

#include "cgtseq/integer/rational.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct GameText;
struct HeapRule;

struct Expression {
  using Place = std::uint32_t;

  struct Node {
    enum class Kind : std::uint8_t {
      constant,
      operation,
      chain,   // a < b <= c, with one link between each two operands
      both,    // &&
      either,  // ||
      name,
      call,           // of a name on its operands
      applied,        // operand 0, which is a call, on operand 1
      rule,           // of a heap game, as the first argument of a call
      binding,        // name = operand, in a call
      game,           // as an argument, with a formula in each of its holes
      list,           // of its operands
      range,          // [operand 0..operand 1]
      comprehension,  // operand 0, for each choice from the generators that follow it
      generator,      // name <- operand 0, and then any test
      element,        // operand 0[operand 1]
      length,         // #operand
    };

    Kind kind = Kind::constant;
    Operation operation = Operation::negate;
    std::string name = {};
    Rational value = {};
    std::vector<Place> operands = {};
    std::vector<Operation> links = {};
    std::shared_ptr<const HeapRule> rule = nullptr;
    std::shared_ptr<const GameText> game = nullptr;
    std::size_t begin = 0;  // in the text
    std::size_t end = 0;
  };

  /// A function that the text defines, as name(parameters) = body.
  struct Defined {
    std::string name;
    std::vector<std::string> parameters = {};
    std::size_t begin = 0;
    Place body = 0;
  };
  std::vector<Defined> functions;
  /// If this is set, the text ends with a definition, and the whole is that function of n.
  bool ends_with_definition = false;

  /// Operands come before their nodes, and the whole comes last.
  std::vector<Node> nodes;

  [[nodiscard]] const Node& root() const { return nodes.back(); }
  [[nodiscard]] bool is_constant() const { return root().kind == Node::Kind::constant; }
};

/// Builds an expression from its parts in postfix order. It works out what is constant as it goes,
/// so that a sum of millions of powers of two leaves no trail of nodes.
class ExpressionBuilder {
 public:
  explicit ExpressionBuilder(Scanner& scanner);
  ExpressionBuilder(const ExpressionBuilder&) = delete;
  ExpressionBuilder& operator=(const ExpressionBuilder&) = delete;
  ~ExpressionBuilder();

  // Each part began at `begin`, and ends where the scanner stands.
  void constant(Rational value, std::size_t begin);
  void operation(Operation operation, std::size_t operands, std::size_t begin);
  void node(Expression::Node::Kind kind, std::string_view name, std::size_t operands,
            std::size_t begin);

  void rule(std::shared_ptr<const HeapRule> rule, std::size_t begin);
  void game(std::shared_ptr<const GameText> text, std::size_t holes, std::size_t begin);
  void chain(std::vector<Operation> links, std::size_t begin);
  /// Makes the last part the body of this function.
  void define(Expression::Defined function);

  /// A part between these two calls may never be needed, so it is not worked out even if it is
  /// constant.
  void begin_lazy() { ++lazy_; }
  void end_lazy() { --lazy_; }

  [[nodiscard]] Expression finish();

 private:
  struct Operand;

  void fold(Operation operation, std::size_t operands);
  void add(Expression::Node node, std::size_t operands);
  Expression::Place place_of(Operand& operand);

  Scanner& scanner_;
  Expression expression_;
  std::vector<Operand> stack_;
  std::size_t lazy_ = 0;
};

}  // namespace cgtseq
