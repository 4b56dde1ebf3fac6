// Gives each name in an expression its meaning.
#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/graphs.hpp"
#include "cgtseq/formula/sorts.hpp"

namespace cgtseq {

/// The variables that a text may use without introducing them.
enum class Variables : std::uint8_t { none, n, n_and_k };

/// What the binders of all the formulas in one text share.
///
/// Each definition of the text has two numbers. The second is for its use where a game is wanted,
/// if that turns its heaps into games. The numbers after those are for braces that have no name.
struct Origin {
  /// Throws InputError if a definition cannot have its name or its parameters.
  Origin(std::shared_ptr<const Expression> written, Wording kind);

  const Expression& expression;
  Wording wording;
  Sorts sorts;
  /// Each formula starts as a copy of this.
  Formula blank;
  std::map<const Expression::Node*, std::uint32_t> numbers_of_braces;
  std::map<const ShippedRules*, std::shared_ptr<const Shipped>> shipped;
  /// Which definitions of the text some formula has bound.
  std::vector<bool> is_bound;
  std::size_t parts = 0;
  /// If this is set, each option that has a name gets that name as one more part.
  bool names_moves = false;
  /// For each formula around the present one, the definition in which it was met, if there was one.
  std::vector<std::optional<std::uint32_t>> around;
};

class Binder {
 public:
  using Written = Expression::Node;
  /// `perhaps_game` is for what stands beside a variable that may hold a game.
  enum class Want : std::uint8_t { number, any, perhaps_game, game };

  Binder(Origin& origin, Variables variables);

  // Each of these binds the definitions that it can reach too.
  [[nodiscard]] Formula whole(const Written& written, Want want = Want::number) &&;
  /// The formula is the list of these games.
  [[nodiscard]] Formula games(std::span<const Written* const> written) &&;
  /// The formula serves only to list the options of the definition with this number.
  [[nodiscard]] Formula rules(std::uint32_t number) &&;
  /// Looks for faults in the definitions that no formula has bound, and in the powers.
  static void check_the_rest(Origin& origin);

 private:
  using Kind = Formula::Node::Kind;
  using Place = Formula::Place;

  /// Braces whose options are being bound: their definition, its parameters, and any label.
  struct OpenBraces {
    std::uint32_t number = 0;
    std::size_t arity = 0;
    std::optional<std::uint32_t> label = std::nullopt;
  };

  // These are in bind.cpp.
  Formula finish();
  Place bind(const Written& written, Want want);
  Place bind_open(const Written& written, Want want);
  std::vector<Place> bind_all(const Written& written, Want want);
  std::vector<Place> arguments(const Written& written, Want want = Want::number);
  Place plain_n(const Written& written);
  Place arithmetic(const Written& written, Want want);
  std::vector<Place> addends(const Written& sum, Want want);
  Place comparison(Operation kind, const Written& a, const Written& b, const Written& whole);
  Place chain(const Written& written);
  Place logic(const Written& written);
  Place named(const Written& written, Want want);
  Place called(const Call& call, const Written& written, Want want);
  Place nim_sum(const Written& written);
  [[nodiscard]] Want within(const Written& written, Want want) const;
  [[nodiscard]] std::optional<std::size_t> find_variable(std::string_view name) const;

  // These are in bind_definitions.cpp. The result of a body may be braces, which are then its own.
  Place defined(std::uint32_t index, const Written& written, Want want);
  void bind_definition(std::uint32_t number);
  Place result(const Written& written, Want want, bool is_of_body);
  Place options(const Written& braces, OpenBraces own);
  Place nameless(const Written& braces, std::optional<std::uint32_t> label = std::nullopt);
  Place way_back(const Written& written);
  void find_recursion();
  void find_use_of_games();

  // These are in bind_sequences.cpp.
  Place catalogued(const Written& written, Want want);
  Place heap_call(const Call& call, const Written& written, Want want);
  Place heap(const std::shared_ptr<const HeapRule>& rule, Place size, const Written& written,
             Want want);
  std::shared_ptr<const HeapRule> fixed_rule(const Call& call, const Written& written,
                                             std::optional<Place>& set);
  Place transformed(const Written& call, const Written* argument, const Written& whole);
  std::shared_ptr<const Formula> inner(const Written& written, Transform::Gives gives);
  Place term(Definition sequence, Place argument, const Written& written);
  void note_offset(Place argument, unsigned offset);
  [[nodiscard]] const Definition* used_before(std::string_view id) const;

  // These are in bind_lists.cpp.
  Place loop(Fold fold, const Written& written, Want want);
  Place list(const Written& written, Want want);
  Place bind_list(const Written& written);
  Place list_function(const Call& call, const Written& written, Want want);
  Place mex(const Written& written);
  void add_items(const Written& written, Want want, std::vector<Place>& items);
  Place generate(const Written& comprehension, std::size_t generator, Want want);

  // These are in bind_games.cpp.
  Place game(const Written& written);
  Place closed_game(const Written& written);
  Place sum_of_numbers(const Written& written);
  Place nimber(Place size, const Written& written);
  Place named_move(const Call& call, const Written& written, Want want);
  Place fact(const Function& function, const Written& written);
  Place fact_of_games(const Function& function, const Written& written);
  [[nodiscard]] bool gives_code(const Written& written, bool may_be_variable,
                                unsigned depth = 0) const;

  // These are in bind_positions.cpp.
  Place position(const Call& call, const Written& written);
  Place board(const Call& call, const Written& written);
  Place chomp(const Written& written);
  Place shipped(const Call& call, const Written& written);
  const Shipped* rules_of(const Call& call);
  std::optional<std::size_t> variable_in(const Written& passage, std::string_view letters,
                                         std::string_view what) const;
  [[nodiscard]] bool allows_empty_sides() const {
    return origin_.wording != Wording::game || within_;
  }

  // These are in bind_graphs.cpp. A graph is made from the values of its operands.
  struct BoundGraph {
    std::function<GraphPointer(std::span<const Value>)> make;
    std::vector<Place> operands = {};
  };
  Place graph_game(GraphGame game, const Written& written);
  Place edge_list(const Call& call, const Written& written);
  BoundGraph graph(const Written& written);
  BoundGraph graph_of_call(const Call& call, const Written& written);
  BoundGraph graph_of_passage(const Call& call, const Written& passage);
  [[nodiscard]] bool gives_list(const Written& written, unsigned depth = 0) const;

  // These are in bind_faults.cpp.
  [[noreturn]] void fail(const Written& written, std::string_view problem) const;
  [[noreturn]] void refuse_meanings(const Written& written, std::string_view problem) const;
  [[noreturn]] void refuse_name(const Written& written, Want want = Want::number) const;
  [[noreturn]] void refuse_game(const Written& written) const;
  [[noreturn]] void refuse_code(const Function& function, const Written& call,
                                const Written& argument) const;
  void require_clear_spelling(const Written& written) const;
  void require_plain_number(const Written& written) const;
  [[nodiscard]] std::string closest_name(const Written& written) const;
  [[nodiscard]] std::string quote(const Written& written) const;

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
  Place fixed(Value value, const Written& written);
  Place builtin(Builtin function, std::vector<Place> operands, const Written& written,
                bool uses_games);
  [[nodiscard]] const Written& operand(const Written& written, std::size_t i) const {
    return origin_.expression.operand(written, i);
  }
  [[nodiscard]] bool has(const Written& written, Sorts::Bits any) const {
    return origin_.sorts.has(written, any);
  }

  Origin& origin_;
  Variables given_;
  Formula formula_;
  std::vector<std::string_view> variables_;
  /// The definition whose body is being bound, and those that still wait for theirs.
  std::optional<std::uint32_t> within_;
  std::vector<std::uint32_t> waiting_;
  std::vector<OpenBraces> open_braces_;
  /// Whether any variable may hold a game.
  bool passes_games_ = false;
};

}  // namespace cgtseq
