// Gives each name in an expression its meaning.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/notation/calls.hpp"

namespace cgtseq {

/// What the binders of all the formulas in one text share.
struct Origin {
  const Expression& expression;
  /// The whole text that the expression was read from, and where in it the source begins.
  Scanner scanner;
  std::size_t begin = 0;
  /// Each formula starts as a copy of this.
  Formula blank;
  std::map<std::string_view, std::uint32_t> definitions = {};
  std::size_t parts = 0;
  /// For each formula around the present one, the definition in which it was met, if there was one.
  std::vector<std::optional<std::uint32_t>> around = {};
};

class Binder {
 public:
  using Written = Expression::Node;

  Binder(Origin& origin, Variables variables);

  /// Binds this part, and the definitions that it can reach. The outermost formula binds them all.
  [[nodiscard]] Formula whole(const Written& written) &&;

 private:
  using Kind = Formula::Node::Kind;
  using Place = Formula::Place;

  Place bind(const Written& written);
  std::vector<Place> bind_all(const Written& written);
  std::vector<Place> arguments(const Written& written);
  Place plain_n(const Written& written);
  Place chain(const Written& written);
  Place logic(const Written& written);
  Place named(const Written& written);
  Place called(const Call& call, const Written& written);
  Place defined(std::uint32_t index, const Written& written);
  void bind_definition(std::uint32_t index);

  // These are in bind_sequences.cpp.
  Place catalogued(const Written& written);
  Place heap_value(const Written& written);
  Place of_games(const Function& function, const Written& written);
  Place transformed(const Written& call, const Written* argument, const Written& whole);
  std::shared_ptr<const Formula> inner(const Written& written, Transform::Gives gives);
  Place term(Definition sequence, Place argument, const Written& written);
  void note_offset(Place argument, unsigned offset);
  [[nodiscard]] const Definition* used_before(std::string_view id) const;

  // These are in bind_lists.cpp.
  Place loop(Fold fold, const Written& written);
  Place list(const Written& written);
  Place mex(const Written& written);
  void add_items(const Written& written, std::vector<Place>& items);
  Place generate(const Written& comprehension, std::size_t generator);

  // These are in bind_faults.cpp.
  [[noreturn]] void fail(const Written& written, std::string_view problem) const;
  [[noreturn]] void refuse_name(const Written& written) const;
  [[nodiscard]] std::string closest_name(const Written& written) const;

  Place add(Formula::Node&& node, const Written& written);
  Place constant(const Rational& value, const Written& written) {
    return add({.value = value}, written);
  }
  Place operation(Operation kind, std::vector<Place> operands, const Written& written) {
    return add({.kind = Kind::operation, .operation = kind, .operands = std::move(operands)},
               written);
  }
  Place variable(std::size_t index, const Written& written) {
    return add({.kind = Kind::variable, .index = static_cast<std::uint32_t>(index)}, written);
  }
  [[nodiscard]] const Written& operand(const Written& written, std::size_t i) const {
    return origin_.expression.nodes[written.operands[i]];
  }
  [[nodiscard]] std::string_view text_of(const Written& written) const;

  Origin& origin_;
  Variables given_;
  Formula formula_;
  std::vector<std::string> variables_;
  /// The definition whose body is being bound, and those that still wait for theirs.
  std::optional<std::uint32_t> within_;
  std::vector<std::uint32_t> waiting_;
};

/// Throws InputError if the name or the parameters of a definition cannot be used.
void require_sound_heading(const Origin& origin, const Expression::Defined& function);

}  // namespace cgtseq
