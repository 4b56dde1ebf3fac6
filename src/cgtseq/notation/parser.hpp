// The one grammar. Its arithmetic is a part of PARI/GP's, and its games are those of the books.
//
//   text       = {definition ";"} (body | definition | sections)
//   definition = name "(" name {"," name} ")" "=" body
//   body       = {"my(" name "=" expression {"," name "=" expression} ");"} expression
//   expression = operand {infix operand}, grouped by the ranks below
//   operand    = {+|-|!|#|+-} (literal | text | "(" expression ")" | list | call | game) {suffix}
//   suffix     = "[" expression [".." expression] "]" | "!"
//   list       = "[" (expressions | expression ".." expression | expression "|" generators) "]"
//   generators = name "<-" expression ["," expression] [";" generators]
//   call       = name {"(" arguments ")"}
//   game       = [label] "{" sections "}" | label | name of a game [tiny or miny] | "*" operand
//   sections   = [options] {bars [options]}, where an option is an expression or "pass"
//
// Within braces, and wherever else only a game can stand, a number takes the ups and the star that
// follow it. Elsewhere it does so only if arithmetic could not go on.
//
// The parts go to a builder, which holds all the values. So a level of nesting takes little stack.
#pragma once

#include <set>

#include "cgtseq/notation/builder.hpp"
#include "cgtseq/notation/grammar.hpp"

namespace cgtseq {

class Parser {
 public:
  Parser(std::string_view text, Vocabulary vocabulary, Notation notation)
      : scanner_(text), builder_(scanner_), vocabulary_(vocabulary), notation_(notation) {}

  [[nodiscard]] Expression read(Wording wording) &&;
  /// Reads only the definitions, and returns the offset after them.
  [[nodiscard]] std::size_t pass_definitions() && {
    definitions();
    return scanner_.offset();
  }

  /// The ranks of the operators, from the loosest to the tightest. As in GP, ! binds more tightly
  /// than ^.
  enum class Rank : std::uint8_t {
    logic,
    comparison,
    sides,
    sum,
    ordinal,
    product,
    sign,
    power,
    logical_not
  };
  struct Infix;
  /// One sign in a row of signs of equal rank, and where it begins in the text.
  struct Link {
    const Infix* infix;
    std::size_t offset;
  };

 private:
  using Node = Expression::Node;
  using Kind = Node::Kind;
  using Place = Expression::Place;

  /// The options up to a run of bars, or up to the closing brace.
  struct Section {
    std::vector<Place> options;
    std::size_t bars = 0;
    std::size_t bars_offset = 0;
  };

  // These are in text_grammar.cpp.
  std::optional<Expression::Defined> definitions();
  void body();
  void whole_game();
  /// Whether the present definition, or the last part of the text, has a variable of this name.
  bool is_variable(std::string_view name);
  /// Whether the text gives this name a meaning of its own, which hides that of a game.
  bool is_given(std::string_view name) { return defined_.contains(name) || is_variable(name); }

  // These are in formula_grammar.cpp. An expression has operators of this rank or a tighter one.
  void expression(Rank loosest);
  void expression(Rank loosest, bool is_in_game);
  const Infix* take_infix(Rank loosest);
  void arithmetic(const Infix& infix, std::size_t begin);
  [[nodiscard]] Node::Doubt doubt_about(const Infix& infix) const;
  void logic(const Infix* infix, std::size_t begin);
  void comparisons(const Infix* infix, std::size_t begin);
  [[nodiscard]] std::vector<std::string> operands_around(std::span<const Link> links,
                                                         std::size_t begin) const;
  [[noreturn]] void refuse_logic(std::span<const Link> links, std::size_t begin) const;
  [[noreturn]] void refuse_comparisons(std::span<const Link> links, std::size_t begin) const;

  // These are in operand_grammar.cpp. Those that return a bool tell whether they have read a part.
  void operand(std::size_t begin);
  void literal(std::size_t begin);
  void text(std::size_t begin);
  void suffixes(std::size_t begin);
  void list(std::size_t begin);
  void generator();
  bool signed_operand(std::size_t begin);
  void prefixed(std::size_t begin);

  // These are in call_grammar.cpp. A count that is returned is that of the arguments.
  void named_operand(std::size_t begin);
  [[nodiscard]] ArgumentSyntax syntax_of(std::string_view name) const;
  std::size_t arguments(ArgumentSyntax syntax, std::string_view name);
  std::size_t expressions(bool is_in_game);
  std::size_t lazy_arguments(bool is_in_game);
  void binding(ArgumentSyntax syntax, std::string_view call);
  std::size_t heap_arguments(ArgumentSyntax syntax);
  std::size_t board_arguments(bool takes_size);
  std::size_t graph_arguments();
  std::size_t passage(std::size_t length);

  // These are in game_grammar.cpp.
  bool game_operand(std::size_t begin);
  [[nodiscard]] bool is_at_game_name();
  void game_name(std::size_t begin);
  bool label(std::size_t begin);
  void option();
  void switch_after(std::size_t begin);
  void braces(bool after_plus_minus, std::size_t begin);
  std::vector<Section> read_sections(bool in_braces);
  std::vector<Place> split(std::span<Section> sections, std::size_t begin);
  void add_of(Node node, std::span<const Place> operands, std::size_t begin);

  Scanner scanner_;
  ExpressionBuilder builder_;
  Vocabulary vocabulary_;
  Notation notation_;

  bool is_in_game_ = false;
  /// Whether the cursor is in the last part of a text that is a game, where 2*3 is no product.
  bool is_in_whole_game_ = false;
  std::size_t end_of_literal_ = 0;
  std::size_t last_list_ = 0;  // where the braces begin that last closed with no bar

  struct Label {
    std::string_view name;
    std::uint32_t number = 0;
    bool is_used = false;
  };
  /// The labels of the braces around the cursor.
  std::vector<Label> labels_;
  std::uint32_t label_count_ = 0;

  std::set<std::string_view> defined_;
  /// Where each definition begins, and where the present part of the text does.
  std::vector<std::size_t> headings_;
  std::size_t part_begin_ = 0;
  std::optional<std::set<std::string_view>> variables_;
};

}  // namespace cgtseq
