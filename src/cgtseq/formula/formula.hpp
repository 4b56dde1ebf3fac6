// A formula or a game whose names have been given their meanings, ready to evaluate.
#pragma once

#include <set>
#include "cgtseq/formula/pairing.hpp"
#include "cgtseq/formula/value.hpp"
#include "cgtseq/notation/expression.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

struct Function;
struct SharedTables;
class Shipped;
class Workspace;

/// What a loop does with the values of its body. With `items`, the body adds to a list.
enum class Fold : std::uint8_t { sum, product, first, items };

/// Which of the options in braces Right has: those after Left's, the same ones, or their negatives.
enum class Sharing : std::uint8_t { apart, same, mirrored };

/// A function of values of any kind.
using Builtin = std::function<Value(Workspace&, std::span<const Value> arguments)>;

struct Formula {
  using Place = std::uint32_t;

  struct Node {
    enum class Kind : std::uint8_t {
      constant,  // the number `value`
      fixed,     // a text or a game that is the same for every term
      variable,  // number `index`: n and k, or the parameters, and then each loop's or local name
      operation,
      choice,     // if operand 0, then operand 1, else operand 2
      local,      // operand 1, where one more variable holds operand 0
      loop,       // from operand 0 to operand 1, of operand 2, where any operand 3 is not 0
      list_loop,  // the same over the list that is operand 1
      term,       // of sequence number `index`
      function,
      builtin,
      call,      // of definition number `index`
      position,  // of definition number `index`, whose body is braces
      braces,    // of the items that its operands add. The first `index` operands add Left's
      list,      // of the items that its operands add
      mex,       // of the same
      item,      // adds operand 0 to the list that is being made
      items,     // the same, but a list adds each of its elements
      element,   // of a list, counting from 1
      slice,     // of a list, from operand 1 to operand 2
      length,
    };

    Kind kind = Kind::constant;
    Operation operation = Operation::negate;
    Fold fold = Fold::sum;
    Sharing sharing = Sharing::apart;
    /// Whether it may need the values of games, or makes a game that has to be valued.
    bool uses_games = false;
    std::uint32_t index = 0;
    const Function* function = nullptr;
    Rational value = {};
    Value fixed = {};
    Builtin builtin = {};
    std::vector<Place> operands = {};
    std::string_view text = {};
  };

  /// A function that the text defines, or braces that stand elsewhere and so have no name. It has a
  /// body only if this formula can reach it.
  struct Defined {
    std::string_view name;
    std::size_t arity = 0;
    std::optional<Place> body = std::nullopt;
    /// Whether its body is braces, or a choice that may end in them.
    bool is_ruleset = false;
    bool is_impartial = false;
    bool is_recursive = false;
    /// If this is set, it gives the nim-value of a position, in place of a search.
    using NimValue = std::uint64_t (*)(const Formula&, std::span<const Value> arguments);
    NimValue quick_nim_value = nullptr;
  };

  std::shared_ptr<const Expression> expression;
  std::shared_ptr<const std::string> source;  // of which each text is a part
  std::string title;                          // its text, fit for a message
  /// The rulesets that ship as definitions, to which its positions refer.
  std::set<std::shared_ptr<const Shipped>> shipped;
  /// Operands come before their nodes. No node is an operand twice.
  std::vector<Node> nodes;
  Place whole = 0;
  std::vector<Defined> definitions;
  /// If the whole formula is a comparison or a chain of them, this lists their nodes.
  std::vector<Place> comparisons;
  std::vector<Definition> sequences;
  /// All the formulas of one text have the same.
  std::shared_ptr<SharedTables> shared;
  /// Whether it, or a formula inside it, uses the parts of those which need the lock.
  bool needs_lock = false;
  /// Whether its rulesets need the values of games, and so must run on the caller's thread.
  bool rules_use_games = false;
  /// Whether it gives a name to any move.
  bool has_move_names = false;
  /// Whether the text is a game, and not a sequence or a number.
  bool is_game = false;
  /// Whether its text ships with cgtseq, so that a message should not point into it.
  bool is_shipped = false;
  /// Whether it is a formula whose values may be games.
  bool gives_games = false;
  /// If this is set, the variables are n and k, and each index stands for a pair of them.
  std::optional<Pairing> pairing;
  unsigned offset = 0;
  /// If this is set, a scan of the formula stops after this n, even if the budget would allow more.
  std::optional<std::uint64_t> last_scanned;

  [[nodiscard]] Place root() const { return whole; }
  [[nodiscard]] bool is_serial() const {
    return needs_lock || std::ranges::any_of(sequences, &Definition::is_serial);
  }
};

/// Throws InputError with the column of a fault, such as a name that is unknown or is used wrongly.
[[nodiscard]] std::shared_ptr<const Formula> compile(
    std::string_view text, std::optional<std::uint64_t> last_scanned = std::nullopt);
/// Compiles a formula in n and k.
[[nodiscard]] std::shared_ptr<const Formula> compile(std::string_view text, const Pairing& pairing);

/// Compiles a formula whose values may be games too. If it `wants_games`, a heap in it is a game,
/// and not its nim-value.
[[nodiscard]] std::shared_ptr<const Formula> compile_values(std::string_view text, bool has_k,
                                                            bool wants_games);

/// The value of a whole text that has no n and no definitions.
[[nodiscard]] Rational read_number(std::string_view text);
[[nodiscard]] std::vector<Signed> read_integers(std::string_view text);
/// The value as the code of a tree. Throws InputError if it is a fraction or is negative.
[[nodiscard]] Integer as_code(const Rational& value);

[[nodiscard]] Definition define(const Row& row);
/// Defines only the terms that take milliseconds, for callers that try every row of the catalogue.
[[nodiscard]] Definition define_start(const Row& row);
[[nodiscard]] Definition define(const std::shared_ptr<const Formula>& formula, unsigned offset);
/// Defines a sequence from its exact name or A-number. Any other text is read as a formula.
[[nodiscard]] Definition define(std::string_view text, std::optional<unsigned> offset);
/// Defines the formula that does nothing but call a client's function.
[[nodiscard]] Definition define_given(std::string_view name, unsigned offset,
                                      std::function<Signed(const Integer&)> function);

}  // namespace cgtseq
