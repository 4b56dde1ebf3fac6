// The one syntax tree, of numbers, formulas and games. Its names have no meanings yet.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cgtseq/game/dyadic.hpp"
#include "cgtseq/game/loopy/loop.hpp"
#include "cgtseq/integer/rational.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

/// A number, ups and a nimber that are written side by side, such as -1/2v3*2, ^<4> or v[2]*.
/// A loopy game may stand in place of the ups, as in 5over or ^[on]*.
struct GameName {
  enum class Ups : std::uint8_t { multiple, power, sum_of_powers };

  Dyadic number;
  Ups kind = Ups::multiple;
  std::int64_t ups = 0;  // the count or the power; negative for downs
  std::uint64_t nimber = 0;

  [[nodiscard]] bool is_number() const { return ups == 0 && nimber == 0 && !has_star; }
  [[nodiscard]] bool is_nimber() const { return ups == 0 && number.sign() == 0; }
  /// Even *0 shows that a game is meant.
  bool has_star = false;
  /// For a loopy game, `ups` is 1, or -1 for its negative.
  Loop loop = Loop::none;

  friend bool operator==(const GameName&, const GameName&) = default;
};

struct Expression {
  using Place = std::uint32_t;

  struct Node {
    enum class Kind : std::uint8_t {
      constant,  // constants[literal]
      text,      // `name` is what stands between the quotes
      operation,
      chain,   // a < b <= c, with links[literal] and those after it between the operands
      both,    // &&
      either,  // ||
      name,
      call,           // of a name on its operands
      applied,        // operand 0, which is a call, on operand 1
      binding,        // name = operand, in a call
      local,          // my(name = operand 0); operand 1
      passage,        // an argument that only its call can read, such as a board
      list,           // of its operands
      range,          // [operand 0..operand 1]
      comprehension,  // operand 0, for each choice from the generators that follow it
      generator,      // name <- operand 0, and then any test
      element,        // operand 0[operand 1]
      slice,          // operand 0[operand 1..operand 2]
      length,         // #operand
      // Each of the rest is a game.
      game_name,      // game_names[literal]
      braces,         // whose first `literal` operands are Left's
      bare_braces,    // with no bar, so that both players have its operands
      plus_minus,     // +-{operands}
      nimber,         // *operand
      copies,         // operand 0 times operand 1, written with a dot
      ordinal_sum,    // operand 0:operand 1
      joined,         // the sum of a name and a call that is written on to it, as in 1Tiny(2)
      operator_call,  // of a built-in name on games
      sides,          // operand 0 & operand 1
      labelled,       // braces, with the label number `literal`
      label,          // the braces that have that label
      pass,           // the braces of which it is an option
    };

    /// A closed part has no variable or position in it. It is stored once, however often it is
    /// written, since a printed value repeats its followers many times.
    enum class Closed : std::uint8_t { no, number, game };

    /// Whether a part is arithmetic on written numbers alone, and if so, whether it is a sum of
    /// them or the negative of such a sum.
    enum class Numeric : std::uint8_t { no, number, sum };

    /// Whether a product, a power or a +- would mean something else in the notation of games.
    enum class Doubt : std::uint8_t { none, unless_of_game, always };

    Kind kind = Kind::constant;
    Operation operation = Operation::negate;
    Closed closed = Closed::no;
    Numeric numeric = Numeric::no;
    Doubt doubt = Doubt::none;
    /// Whether it was read by the rules for games, in which * is star and ^ is up.
    bool is_in_game = false;
    /// Whether a power is written with ^.
    bool has_caret = false;
    std::uint32_t literal = 0;
    std::uint32_t begin = 0;  // in the text
    std::uint32_t end = 0;
    std::string_view name = {};
    std::vector<Place> operands = {};

    [[nodiscard]] bool is(Operation wanted) const {
      return kind == Kind::operation && operation == wanted;
    }
    [[nodiscard]] bool is_sum_or_negative() const {
      return is(Operation::add) || is(Operation::subtract) || is(Operation::negate);
    }
    [[nodiscard]] bool is_braces() const {
      return kind == Kind::braces || kind == Kind::bare_braces;
    }
  };

  /// A function that the text defines, as name(parameters) = body.
  struct Defined {
    std::string_view name;
    std::vector<std::string_view> parameters = {};
    std::size_t begin = 0;
    std::size_t end = 0;
    Place body = 0;
  };

  std::string_view text;
  /// This holds the text, unless the tree is used only while its caller has that.
  std::shared_ptr<const std::string> source = nullptr;

  std::vector<Defined> functions = {};
  /// Where the text goes on after the definitions.
  std::size_t end_of_definitions = 0;
  /// If this is set, the text ends with a definition, and the whole is that function of n.
  bool ends_with_definition = false;

  /// Operands come before their nodes.
  std::vector<Node> nodes = {};
  Place whole = 0;
  std::vector<Rational> constants = {};
  std::vector<GameName> game_names = {};
  std::vector<Operation> links = {};

  [[nodiscard]] const Node& root() const { return nodes[whole]; }
  [[nodiscard]] Place place_of(const Node& node) const {
    return static_cast<Place>(&node - nodes.data());
  }
  [[nodiscard]] const Node& operand(const Node& node, std::size_t i) const {
    return nodes[node.operands[i]];
  }
  [[nodiscard]] std::string_view text_of(const Node& node) const;
  /// The value of a part that is written as a constant.
  [[nodiscard]] std::optional<Rational> number_in(const Node& node) const;
  [[nodiscard]] Scanner scanner_at(std::size_t offset) const;

  struct Term {
    const Node* node = nullptr;
    bool negated = false;
  };
  /// The parts that the outermost sums and negatives of this one join, from left to right.
  [[nodiscard]] std::vector<Term> terms_of(const Node& node) const;
};

}  // namespace cgtseq
