// A formula whose names have been given their meanings, ready to evaluate.
#pragma once

#include "cgtseq/notation/formula_syntax.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "cgtseq/text/scanner.hpp"

namespace cgtseq {

struct Function;
class WythoffTable;

struct Formula {
  using Place = std::uint32_t;

  struct Node {
    enum class Kind : std::uint8_t {
      constant,
      variable,  // number `index`: n is 0, and each sum around it adds one
      operation,
      choice,  // if operand 0, then operand 1, else operand 2
      sum,     // from operand 0 to operand 1, of operand 2
      term,    // of sequence number `index`
      function,
    };

    Kind kind = Kind::constant;
    Operation operation = Operation::negate;
    std::uint32_t index = 0;
    const Function* function = nullptr;
    Rational value = {};
    std::vector<Place> operands = {};
    std::string_view text = {};
  };

  std::shared_ptr<const std::string> source;  // of which each text is a part
  std::string title;                          // its text, fit for a message
  /// Operands come before their nodes, and the whole comes last. No node is an operand twice.
  std::vector<Node> nodes;
  /// If the whole formula is a comparison or a chain of them, this lists their nodes.
  std::vector<Place> comparisons;
  std::vector<Definition> sequences;
  std::shared_ptr<WythoffTable> wythoff;
  unsigned offset = 0;
  /// If this is set, a scan of the formula stops after this n, even if the budget would allow more.
  std::optional<std::uint64_t> last_scanned;

  [[nodiscard]] Place root() const { return static_cast<Place>(nodes.size() - 1); }
};

/// Gives each name its meaning, in an expression that the scanner has just read from `begin`. The
/// variable n exists only if `has_n` is set. Throws InputError with the column of a name that is
/// unknown or is used wrongly.
[[nodiscard]] Formula bind_names(const Expression& expression, const Scanner& scanner,
                                 std::size_t begin, bool has_n,
                                 std::optional<std::uint64_t> last_scanned = std::nullopt);

/// Reads a formula with no n in it, and leaves the scanner after it. Throws InputError unless its
/// value is an integer from 0.
[[nodiscard]] Integer read_integer(Scanner& scanner);

[[nodiscard]] std::shared_ptr<const Formula> compile(
    std::string_view text, std::optional<std::uint64_t> last_scanned = std::nullopt);

[[nodiscard]] Definition define(const Row& row);
/// Defines only the terms that take milliseconds, for callers that try every row of the catalogue.
[[nodiscard]] Definition define_start(const Row& row);
[[nodiscard]] Definition define(const std::shared_ptr<const Formula>& formula, unsigned offset);
/// Defines a sequence from its exact name or A-number. Any other text is read as a formula.
[[nodiscard]] Definition define(std::string_view text, std::optional<unsigned> offset);

}  // namespace cgtseq
