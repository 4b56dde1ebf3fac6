// Looking up calls in the table, and describing them.
#include "cgtseq/formula/calls.hpp"

#include <array>

#include "cgtseq/formula/shipped.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view topic_of(const Call& call) {
  if (call.as<Function>() != nullptr) {
    return "Trees, games and heaps. A variable that holds a code stands for its tree or its game";
  }
  const auto* const fold = call.as<Fold>();
  if (call.as<ListFunction>() != nullptr || call.as<MexCall>() != nullptr ||
      (fold != nullptr && *fold == Fold::items)) {
    return "Lists and texts";
  }
  if (call.as<Transform>() != nullptr) {
    return "Sequences made from a whole formula F";
  }
  if (call.rules() != nullptr) {
    return "Rulesets that are definitions. The help on a name prints its definition, which you may "
           "copy";
  }
  if (call.as<GraphCall>() != nullptr) {
    return "Graphs. In a game, each vertex may have a mark, as in snort(path(4),x.lr)";
  }
  if (call.as<HeapCall>() != nullptr) {
    return "Heap games. Each is the heap where a game is wanted, and elsewhere its nim-value";
  }
  if (call.as<GameOperator>() != nullptr || call.as<NameCall>() != nullptr) {
    return "Operators";
  }
  return call.gives_game()
             ? "Positions. The rows of a board are separated by /, and . is an empty square"
             : "Numbers";
}

// Appends the words of the text, and starts an indented line whenever the next would not fit.
void append_wrapped(std::string& page, std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 100;
  while (text.size() > width - indent) {
    const std::size_t end = text.rfind(' ', width - indent);
    page += formatted("{}\n{:{}}", text.substr(0, end), "", indent);
    text.remove_prefix(end + 1);
  }
  page += formatted("{}\n", text);
}

constexpr std::string_view about_formulas =
    R"(A formula in n may stand wherever a sequence does, as in edges(n)-leaves(n).

  + - * / ^             Exact arithmetic. A term must be an integer, but its parts may be fractions.
  \ %                   The quotient and the remainder of a whole-number division.
  == != < <= > >=       Comparisons, which give 1 or 0. A chain such as 0<x<=5 tests each one.
  && || !               And, or, and not.
  x!  x<<k  x>>k        The factorial, and shifts by k bits. A shift binds as tightly as * does.
  5.25                  A decimal, which is exact.
  A106486(x)            Any sequence of the catalogue, by A-number or by short name with _ for -.
  x ⊕ y                 The nim-sum, which is bitxor(x,y).
  f(x,y) = ...; REST    A definition. It may call itself and others. If the text ends with a
                        definition of one variable, that is the sequence.
  my(x = 3); REST       A local name, at the start of a definition.
  [3,8,9]  [a..b]       Lists. #v is the length of v, v[1] its first element, and v[a..b] a slice.
  [x | k <- v, test]    The list of x for each k in v that passes the test, which may be left out.
  "xo.x"  "xo/.x"       A text, which is a list of characters. With / in it, it is a list of rows.
  G <= H                Games are values too, and every comparison works on them.
  \\ words              A comment, to the end of its line.
)";

constexpr std::string_view about_games =
    R"(A game is written as it is in the books, for example {1|0} + domineering(2,3).

  3  -1/2  0.25         Numbers. The denominator must be a power of 2.
  *  *2  ^  v  ^^*      Star, a nim-heap of 2, up, down, and double-up plus star.
  {0,*|1}               The game with these Left and Right options.
  {3||1|0}              The longest run of bars splits first, so this is {3|{1|0}}.
  {*2,0}                An impartial game, in which both players have these options.
  +-G                   The switch {G|-G}.
  G+H  G-H  G:H         The sum, the difference and the ordinal sum.
  on  off  dud  5over   Loopy games, in which endless play is a draw. So are under, upon and ^<on>.
  {0|pass}  a{0|{a|*}}  Braces that come back at once, and braces that come back by their label.
  G & H                 The value with the onside G and the offside H.
  if(c,G,H)  {n|-n}  *n A choice, and games made from a number.

A definition in braces is a ruleset, and a call of it is a position. A list in braces stands for its
elements. Definitions may use all that formulas may.

  S(n) = {[S(n-k) | k <- [1,3], k <= n] | [S(n-k) | k <- [2,3], k <= n]}; S(10)
)";

const Call* find_in(std::span<const Call> table, std::string_view name) {
  const auto is_same_letter = [](char a, char b) {
    return a == b || (is_letter(a) && (a ^ b) == 0x20);
  };
  const auto found = std::ranges::find_if(
      table, [&](const Call& call) { return std::ranges::equal(call.name, name, is_same_letter); });
  return found != table.end() ? &*found : nullptr;
}

CallInfo info_of(const Call& call) {
  return {call.name,    call.usage,   topic_of(call),
          call.summary, call.example, call.rules() != nullptr ? trim(call.rules()->text) : ""};
}

// A usage that is too long for its column gets a line of its own.
void append_entry(std::string& page, const CallInfo& call) {
  constexpr std::size_t indent = 24;
  const std::string usage = formatted("  {} ", call.usage);
  page += usage.size() <= indent ? formatted("{:<{}}", usage, indent)
                                 : formatted("  {}\n{:{}}", call.usage, "", indent);
  append_wrapped(page, call.summary, indent);
  page += formatted("{:{}}Example: {}\n", "", indent, call.example);
}

ArgumentSyntax syntax_of(const Call& call) {
  if (const auto* const fold = call.as<Fold>()) {
    return *fold == Fold::items ? ArgumentSyntax::vector : ArgumentSyntax::loop;
  }
  if (const auto* const function = call.as<Function>()) {
    return function->of_sums != nullptr ? ArgumentSyntax::games : ArgumentSyntax::numbers;
  }
  if (const auto* const heap = call.as<HeapCall>()) {
    return heap->syntax == RuleSyntax::octal ? ArgumentSyntax::octal_code
                                             : ArgumentSyntax::heap_rule;
  }
  if (const auto* const meaning = call.as<GameOperator>()) {
    return meaning->follows_value ? ArgumentSyntax::suffix : ArgumentSyntax::operands;
  }
  if (const BoardGame* const board = call.board()) {
    return board->takes_size ? ArgumentSyntax::sized_board : ArgumentSyntax::board;
  }
  if (call.rules() != nullptr && call.rules()->takes[0] == ShippedRules::Takes::code) {
    return ArgumentSyntax::heap_rule;
  }
  if (call.as<ChompCall>() != nullptr || call.as<GraphGame>() != nullptr) {
    return call.as<ChompCall>() != nullptr ? ArgumentSyntax::bar : ArgumentSyntax::graph;
  }
  if (call.name == "graph") {
    return ArgumentSyntax::edges;
  }
  if (call.as<HackenbushCall>() != nullptr || call.name == "graph6") {
    return ArgumentSyntax::passage;
  }
  return call.as<ChoiceCall>() != nullptr ? ArgumentSyntax::choice : ArgumentSyntax::numbers;
}

}  // namespace

bool Call::gives_game() const {
  return as<GameOperator>() != nullptr || as<CodeCall>() != nullptr ||
         as<HackenbushCall>() != nullptr || as<BoardCall>() != nullptr ||
         as<ChompCall>() != nullptr || as<GraphGame>() != nullptr || rules() != nullptr;
}

const BoardGame* Call::board() const {
  if (rules() != nullptr && !rules()->board.letters.empty()) {
    return &rules()->board;
  }
  return as<BoardCall>() != nullptr ? as<BoardCall>()->game : nullptr;
}

const Call* find_call(std::string_view name) {
  const Call* const call = find_in(call_table(), name);
  return call != nullptr ? call : find_shipped(name);
}

const Call* find_shipped(std::string_view name) { return find_in(shipped_table(), name); }

ArgumentSyntax argument_syntax(std::string_view name) {
  if (const Call* const call = find_call(name)) {
    return syntax_of(*call);
  }
  return find_sequence(name) != nullptr ? ArgumentSyntax::numbers : ArgumentSyntax::passage;
}

const GameOperator& operator_of(const Expression::Node& call, const Expression& expression) {
  const Call& row = *find_call(call.name);
  if (call.operands.size() != row.arity) {
    expression.scanner_at(0).fail_at(call.begin, wrong_arity(row));
  }
  return *row.as<GameOperator>();
}

std::string wrong_arity(const Call& call) {
  const auto* const list = call.as<ListFunction>();
  const bool varies = list != nullptr && list->least_arguments != list->most_arguments;
  return formatted("{} takes {}, as in {}; an example is {}", call.name,
                   varies ? "other arguments" : counted(call.arity, "argument"), call.usage,
                   call.example);
}

std::vector<CallInfo> calls(Language language) {
  std::vector<CallInfo> list;
  for (const Call& call : call_table()) {
    const bool is_of_games =
        call.gives_game() || call.as<NameCall>() != nullptr || call.as<GraphCall>() != nullptr;
    if (call.as<HeapCall>() != nullptr || is_of_games == (language == Language::games)) {
      list.push_back(info_of(call));
    }
  }
  if (language == Language::games) {
    std::ranges::transform(shipped_table(), std::back_inserter(list), info_of);
  }
  return list;
}

std::string describe_calls(Language language) {
  std::string page(language == Language::formulas ? about_formulas : about_games);
  std::string_view topic;
  for (const CallInfo& call : calls(language)) {
    if (std::exchange(topic, call.topic) != call.topic) {
      page += formatted("\n{}:\n", topic);
    }
    append_entry(page, call);
  }
  return page;
}

std::optional<std::string> describe_call(std::string_view name) {
  std::string page;
  if (const Call* const shipped = find_shipped(name)) {
    std::string words;
    append_wrapped(words, shipped->summary, 3);
    words += formatted("Example: {}", shipped->example);
    for (std::string_view rest = words; !rest.empty();) {
      page += formatted("\\\\ {}\n", trim(take_line(rest)));
    }
    return formatted("{}{}\n", page, info_of(*shipped).definition);
  }
  if (const Call* const call = find_call(name)) {
    append_entry(page, info_of(*call));
    return page;
  }
  return std::nullopt;
}

}  // namespace cgtseq
