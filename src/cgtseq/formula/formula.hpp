// A formula whose names have been given their meanings, ready to evaluate.
#pragma once

#include "cgtseq/formula/pairing.hpp"
#include "cgtseq/notation/formula_syntax.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Function;
class Recollection;

/// What a loop does with the values of its body. With `items`, the body adds to a list.
enum class Fold : std::uint8_t { sum, product, first, items };

enum class ListOperation : std::uint8_t { length, element, sum, least, greatest };

struct Formula {
  using Place = std::uint32_t;

  struct Node {
    enum class Kind : std::uint8_t {
      constant,
      variable,  // number `index`: n and k, or the parameters, and then one for each loop around it
      operation,
      choice,     // if operand 0, then operand 1, else operand 2
      loop,       // from operand 0 to operand 1, of operand 2, where any operand 3 is not 0
      list_loop,  // the same over the list that is operand 1
      term,       // of sequence number `index`
      function,
      game,         // `function` of the `games`, whose holes are the operands
      call,         // of definition number `index`
      list,         // of the items that its operands add
      mex,          // of the same
      item,         // adds operand 0 to the list that is being made
      items,        // the same, but a list adds each of its elements
      of_list,      // `list_operation` on its operands
      subtraction,  // the nim-value of heap operand 1, if a move takes a member of operand 0
    };

    Kind kind = Kind::constant;
    Operation operation = Operation::negate;
    Fold fold = Fold::sum;
    ListOperation list_operation = ListOperation::length;
    std::uint32_t index = 0;
    const Function* function = nullptr;
    Rational value = {};
    std::vector<Place> operands = {};
    std::vector<std::shared_ptr<const GameText>> games = {};
    std::string_view text = {};
  };

  /// A function that the text defines. It has a body only if this formula can reach it.
  struct Defined {
    std::string name;
    std::size_t arity = 0;
    std::optional<Place> body = std::nullopt;
  };

  std::shared_ptr<const std::string> source;  // of which each text is a part
  std::string title;                          // its text, fit for a message
  /// Operands come before their nodes. No node is an operand twice.
  std::vector<Node> nodes;
  Place whole = 0;
  std::vector<Defined> definitions;
  /// If the whole formula is a comparison or a chain of them, this lists their nodes.
  std::vector<Place> comparisons;
  std::vector<Definition> sequences;
  /// All the formulas of one text share this.
  std::shared_ptr<Recollection> recollection;
  /// Whether it, or a formula inside it, uses the parts of that which need the lock.
  bool recollects = false;
  /// If this is set, the variables are n and k, and each index stands for a pair of them.
  std::optional<Pairing> pairing;
  unsigned offset = 0;
  /// If this is set, a scan of the formula stops after this n, even if the budget would allow more.
  std::optional<std::uint64_t> last_scanned;

  [[nodiscard]] Place root() const { return whole; }
  [[nodiscard]] bool is_serial() const {
    return recollects || std::ranges::any_of(sequences, &Definition::is_serial);
  }
};

/// The variables that a text may use without introducing them.
enum class Variables : std::uint8_t { none, n, n_and_k };

/// Gives each name its meaning, in an expression that the scanner has just read from `begin`.
/// Throws InputError with the column of a name that is unknown or is used wrongly.
[[nodiscard]] Formula bind_names(const Expression& expression, const Scanner& scanner,
                                 std::size_t begin, Variables variables,
                                 std::optional<std::uint64_t> last_scanned = std::nullopt);

/// Reads a formula with no n in it, and leaves the scanner after it. Throws InputError unless its
/// value is an integer from 0.
[[nodiscard]] Integer read_integer(Scanner& scanner);
/// Reads such a formula whose value is a list of integers.
[[nodiscard]] std::vector<Signed> read_integers(Scanner& scanner);

[[nodiscard]] std::shared_ptr<const Formula> compile(
    std::string_view text, std::optional<std::uint64_t> last_scanned = std::nullopt);
/// Compiles a formula in n and k.
[[nodiscard]] std::shared_ptr<const Formula> compile(std::string_view text, const Pairing& pairing);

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
