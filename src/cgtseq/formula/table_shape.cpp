// A formula is a table if it depends on n only through the terms of tables, and their corners all
// fall at the same n. So rows(n+k)+1 is a table, and rows(n+k)(n-1) is one that starts at n = 1.
#include "cgtseq/formula/table_shape.hpp"

#include <map>

#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// How a part of a formula depends on n.
struct Dependence {
  enum class Kind : std::uint8_t { constant, index, table, other };

  Kind kind = Kind::constant;
  /// The n at which an index is 0, or at which a table has its corner.
  Signed start = 0;
  std::string_view keyword = {};

  friend bool operator==(const Dependence&, const Dependence&) = default;
};

class TableFinder {
 public:
  explicit TableFinder(const Formula& formula) {
    whole = formula.pairing ? other() : of(formula, formula.root(), {{Dependence::Kind::index}});
  }

  Dependence whole;
  /// For each call of a table: where the text of its index ends, and whether one is written.
  std::map<const char*, bool> has_written_index;

 private:
  using Part = Formula::Node::Kind;
  static Dependence other() { return {Dependence::Kind::other}; }

  Dependence of(const Formula& formula, Formula::Place place,
                const std::vector<Dependence>& variables) {
    descend();
    const Formula::Node& node = formula.nodes[place];
    if (node.kind == Part::variable) {
      return node.index < variables.size() ? variables[node.index] : Dependence();
    }
    if (node.kind == Part::local) {
      std::vector<Dependence> inner = variables;
      inner.push_back(of(formula, node.operands[0], variables));
      return of(formula, node.operands[1], inner);
    }
    std::vector<Dependence> operands;
    operands.reserve(node.operands.size());
    for (const Formula::Place operand : node.operands) {
      operands.push_back(++visits_ < most_visits ? of(formula, operand, variables) : other());
    }
    const bool takes_index =
        std::ranges::count(operands, Dependence::Kind::index, &Dependence::kind) != 0;
    if (!takes_index) {
      return combined(operands);
    }
    if (node.kind == Part::call && calls_ < most_calls) {
      ++calls_;
      return of(formula, *formula.definitions[node.index].body, operands);
    }
    if (node.kind == Part::term) {
      return of_term(formula, node, operands[0]);
    }
    return node.kind == Part::operation ? shifted(formula, node, operands) : other();
  }

  static Dependence combined(const std::vector<Dependence>& operands) {
    Dependence all;
    for (const Dependence& operand : operands) {
      if (operand.kind != Dependence::Kind::constant) {
        all = all.kind == Dependence::Kind::constant || all == operand ? operand : other();
      }
    }
    return all;
  }

  static Dependence shifted(const Formula& formula, const Formula::Node& node,
                            const std::vector<Dependence>& operands) {
    const bool is_sum = node.operation == Operation::add;
    const std::size_t index = is_sum && operands[0].kind != Dependence::Kind::index ? 1 : 0;
    if (!is_sum &&
        (node.operation != Operation::subtract || operands[0].kind != Dependence::Kind::index)) {
      return other();
    }
    const Formula::Node& shift = formula.nodes[node.operands[1 - index]];
    if (shift.kind != Part::constant || !shift.value.is_integer() ||
        !shift.value.numerator.to_int64()) {
      return other();
    }
    const Signed& start = operands[index].start;
    return {Dependence::Kind::index,
            is_sum ? start - shift.value.numerator : start + shift.value.numerator};
  }

  Dependence of_term(const Formula& formula, const Formula::Node& node, const Dependence& index) {
    const Definition& callee = formula.sequences[node.index];
    const std::string_view keyword =
        callee.formula && callee.formula->pairing ? "tabl" : callee.keywords;
    if (!keyword.starts_with("tab")) {
      return other();
    }
    const std::string_view text = formula.nodes[node.operands[0]].text;
    has_written_index[text.data() + text.size()] = text != node.text;
    return {Dependence::Kind::table, index.start + callee.info.offset, keyword.substr(0, 4)};
  }

  // A recursive definition is no table, and these limits end the walk through one.
  static constexpr unsigned most_calls = 20;
  static constexpr unsigned most_visits = 100'000;
  unsigned calls_ = 0;
  unsigned visits_ = 0;
};

}  // namespace

std::string_view table_keyword(const Formula& formula, unsigned offset) {
  if (formula.sequences.empty()) {
    return "";
  }
  const Dependence whole = TableFinder(formula).whole;
  return whole.start == offset ? whole.keyword : "";
}

void require_whole_table(const Definition& definition) {
  if (!definition.formula) {
    return;
  }
  const TableFinder finder(*definition.formula);
  const unsigned offset = definition.info.offset;
  if (finder.whole.kind != Dependence::Kind::table || finder.whole.start < 0 ||
      finder.whole.start >= offset) {
    return;
  }
  const std::string shift = (Signed(offset) - finder.whole.start).to_string();
  const std::string& source = *definition.formula->source;
  std::string spelling;
  const char* copied = source.data();
  for (const auto& [end, is_written] : finder.has_written_index) {
    spelling.append(std::exchange(copied, end), end);
    spelling += is_written ? "-" + shift : formatted("(n-{})", shift);
  }
  spelling.append(copied, source.data() + source.size());
  throw InputError(
      {Cause::two_meanings,
       formatted("the offset {0} would leave out the corner of the table, which is at n = {1}; for "
                 "the whole table with the offset {0}, write {2}, whose n and k still start at 0",
                 offset, finder.whole.start.to_string(),
                 spelling.size() < 500 ? one_line(trim(spelling)) : excerpt(spelling))});
}

}  // namespace cgtseq
