// Binds the calls of the built-in rulesets. A position that is written out is read now, and one
// that has numbers or a text as its arguments is made when they are known.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/game_values.hpp"

#include "cgtseq/formula/shipped.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/rulesets/chomp/chomp.hpp"
#include "cgtseq/rulesets/hackenbush/bush.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

Position read_hackenbush(Scanner scanner) {
  scanner.skip_space();
  const std::string_view text = scanner.rest_of_call();
  Position position;
  try {
    const std::string_view bare = trim(text);
    const bool is_quoted = bare.starts_with('"') && bare.find('"', 1) == bare.size() - 1;
    position = Position(is_quoted ? bare.substr(1, bare.size() - 2) : text);
  } catch (const InputError& error) {
    Finding fault = scanner.fault_at(
        scanner.offset(), formatted("in the position that starts here: {}", error.what()));
    fault.cause =
        error.finding().cause == Cause::floating_edge ? Cause::floating_edge : fault.cause;
    throw InputError(std::move(fault));
  }
  if (position.empty()) {
    scanner.fail_expecting("a position, as in hackenbush(BRR+GG)");
  }
  return position;
}

// Turns a board into a position of its game.
using Setter = std::function<Playable::Pointer(Diagram)>;

Value board_of_text(const BoardGame& game, const Setter& set, const Value& squares,
                    Workspace& workspace) {
  std::string rows = unquoted(squares).value_or("?");
  if (rows.ends_with('/')) {
    rows.pop_back();
  }
  if (rows.empty() || (squares.is_list() && squares.size() == 0)) {
    return nimber_of_size(0);
  }
  if (!made_of(rows, formatted("{}/", game.letters))) {
    squares.refuse(formatted("a text of squares ({})", game.legend));
  }
  try {
    Scanner scanner(rows);
    return made(set(Diagram::read(game, scanner)), workspace);
  } catch (const InputError& error) {
    throw InputError({Cause::no_value, formatted("in {}, {}", squares.brief(), error.what())});
  }
}

std::uint16_t chomp_side(const Value& value, bool may_be_empty = false) {
  const std::uint64_t length = size_in(value, "squares");
  if (length == 0 && !may_be_empty) {
    throw InputError({Cause::no_value, "a row or a column of Chomp cannot have 0 squares"});
  }
  if (length > ChompBar::longest_side) {
    limits::refuse("the bar is too large", ChompBar::longest_side, "rows or columns");
  }
  return static_cast<std::uint16_t>(length);
}

// Positions of three rows are often written with empty ones, as in [5,3,0].
Value chomp_bar(Workspace& workspace, std::span<const Value> arguments) {
  std::vector<std::uint16_t> rows;
  if (arguments.size() == 2) {
    const std::uint16_t count = chomp_side(arguments[0]);
    rows.assign(count, chomp_side(arguments[1]));
  } else {
    rows.resize(chomp_side(word::of(arguments[0].size())));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i] = chomp_side(arguments[0].at(i), i != 0);
      if (i != 0 && rows[i] > rows[i - 1]) {
        throw InputError(
            {Cause::no_value, formatted("row {} is longer than the row above it", i + 1)});
      }
    }
    std::erase(rows, 0);
  }
  return made(std::make_shared<const ChompBar>(std::move(rows)), workspace);
}

}  // namespace

Formula::Place Binder::position(const Call& call, const Written& written) {
  if (written.operands.empty()) {
    origin_.expression.scanner_at(written.end).fail_expecting("'('");
  }
  if (call.board() != nullptr) {
    return board(call, written);
  }
  if (call.rules() != nullptr) {
    return shipped(call, written);
  }
  if (call.as<ChompCall>() != nullptr) {
    return chomp(written);
  }
  if (const auto* const game = call.as<GraphGame>()) {
    return graph_game(*game, written);
  }
  if (written.operands.size() != 1) {
    fail(written, wrong_arity(call));
  }
  if (call.as<HackenbushCall>() != nullptr) {
    const Position edges =
        read_hackenbush(origin_.expression.scanner_at(operand(written, 0).begin));
    return fixed(Value(std::make_shared<const Bush>(edges)), written);
  }
  return builtin(tree_of_code, bind_all(written, Want::number), written, true);
}

// The variable that a passage of squares or marks names, if it names one.
std::optional<std::size_t> Binder::variable_in(const Written& passage, std::string_view letters,
                                               std::string_view what) const {
  const std::string_view word = origin_.expression.text_of(passage);
  const std::optional<std::size_t> index =
      passage.kind == Written::Kind::passage ? find_variable(word) : std::nullopt;
  if (index && made_of(lower_case(word), lower_case(letters))) {
    refuse_meanings(
        passage,
        formatted("{0} may be a {1}, or the variable; write \"{0}\" for the {1}, or concat({0})",
                  word, what));
  }
  return index;
}

Formula::Place Binder::board(const Call& call, const Written& written) {
  const BoardGame& game = *call.board();
  const Setter set = [rules = rules_of(call)](Diagram board) -> Playable::Pointer {
    return rules != nullptr ? rules->position(board)
                            : std::make_shared<const Diagram>(std::move(board));
  };
  const Written& first = operand(written, 0);
  const bool is_passage = first.kind == Written::Kind::passage;
  const std::optional<std::size_t> index = variable_in(first, game.letters, "board");
  if (is_passage && !index) {
    Scanner scanner = origin_.expression.scanner_at(first.begin);
    // A move may leave a strip with no squares.
    Diagram diagram = call.rules() != nullptr && scanner.accept(R"("")")
                          ? Diagram(game)
                          : Diagram::read(game, scanner);
    scanner.expect(")");
    return fixed(Value(set(std::move(diagram))), written);
  }
  if (written.operands.size() == 1 && !origin_.expression.number_in(first)) {
    return builtin(
        [&game, set](Workspace& workspace, std::span<const Value> one) {
          return board_of_text(game, set, one[0], workspace);
        },
        {index ? variable(*index, first) : bind(first, Want::number)}, written, true);
  }
  if (written.operands.size() != 2 || !game.takes_size) {
    fail(
        written,
        formatted("{0} takes the squares of a board, as in {1}{2}", call.name, call.example,
                  game.takes_size ? formatted(", or its rows and columns, as in {}(3,4)", call.name)
                                  : ""));
  }
  return builtin(
      [&game, set, may_vanish = allows_empty_sides()](Workspace& workspace,
                                                      std::span<const Value> sides) {
        const std::uint64_t rows = size_in(sides[0], "rows");
        const std::uint64_t columns = size_in(sides[1], "columns");
        if (rows != 0 && columns != 0) {
          return made(set(Diagram::rectangle(game, rows, columns)), workspace);
        }
        if (!may_vanish) {
          throw InputError(formatted("a board cannot have 0 {}", rows == 0 ? "rows" : "columns"));
        }
        return nimber_of_size(0);
      },
      bind_all(written, Want::number), written, true);
}

// Returns null for a ruleset that is no definition. All the calls of one share its positions.
const Shipped* Binder::rules_of(const Call& call) {
  if (call.rules() == nullptr) {
    return nullptr;
  }
  std::shared_ptr<const Shipped>& rules = origin_.shipped[call.rules()];
  if (!rules) {
    rules = std::make_shared<const Shipped>(*call.rules());
  }
  formula_.shipped.insert(rules);
  return rules.get();
}

Formula::Place Binder::shipped(const Call& call, const Written& written) {
  if (written.operands.size() != call.arity) {
    fail(written, wrong_arity(call));
  }
  std::vector<Place> parts;
  for (std::size_t i = 0; i < call.arity; ++i) {
    const Written& part = operand(written, i);
    std::string_view word = origin_.expression.text_of(part);
    if (part.kind != Written::Kind::passage) {
      parts.push_back(bind(part, Want::number));
      note_offset(parts.back(), call.rules()->takes.at(i) == ShippedRules::Takes::positive ? 1 : 0);
    } else if (const std::optional<std::size_t> index = find_variable(word)) {
      parts.push_back(variable(*index, part));
    } else {
      word.remove_suffix(word.size() > 1 && word.ends_with('"') && consume(word, "\"") ? 1 : 0);
      parts.push_back(fixed(Value::of_text(word), part));
    }
  }
  return builtin(
      [rules = rules_of(call)](Workspace& workspace, std::span<const Value> arguments) {
        return made(rules->position(arguments), workspace);
      },
      std::move(parts), written, true);
}

Formula::Place Binder::chomp(const Written& written) {
  const Written& first = operand(written, 0);
  if (written.operands.size() > 2 ||
      (written.operands.size() == 1 && origin_.expression.number_in(first))) {
    fail(first,
         formatted(
             "the lengths of rows go in square brackets, as in chomp([{}]); without them, give "
             "the numbers of rows and columns",
             excerpt(origin_.expression.scanner_at(first.begin).rest_of_call())));
  }
  return builtin(chomp_bar, bind_all(written, Want::number), written, true);
}

}  // namespace cgtseq
