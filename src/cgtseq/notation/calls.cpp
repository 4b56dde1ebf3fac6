// Looking up calls in the table, and describing them.
#include "cgtseq/notation/calls.hpp"

#include <array>

#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view topic_of(const Call& call) {
  if (call.as<Function>() != nullptr) {
    return "Trees, games and heaps. A tree is given by its code, and a game by its code or written "
           "out";
  }
  if (call.as<ListOperation>() != nullptr || call.as<MexCall>() != nullptr) {
    return "Lists";
  }
  if (call.as<Transform>() != nullptr) {
    return "Sequences made from a whole formula F";
  }
  if (call.as<HeapCall>() != nullptr) {
    return "Heap games. A formula gets the nim-value, and a game gets that nimber";
  }
  if (call.as<GameOperator>() != nullptr) {
    return "Operators";
  }
  return call.is_in(Language::games)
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
  f(x,y) = ...; REST    A definition. It may call itself and others, and remembers its values. If
                        the text ends with a definition of one variable, that is the sequence.
  [3,8,9]  [a..b]       Lists. #v is the length of v, and v[1] is its first element.
  [x | k <- v, test]    The list of x for each k in v that passes the test, which may be left out.
)";

constexpr std::string_view about_games =
    R"(A game is written as it is in the books, for example {1|0} + domineering(2,3).

  3  -1/2  0.25         Numbers. The denominator must be a power of 2.
  *  *2  ^  v  ^^*      Star, a nim-heap of 2, up, down, and double-up plus star.
  {0,*|1}               The game with these Left and Right options.
  {3||1|0}              The longest run of bars splits first, so this is {3|{1|0}}.
  +-G                   The switch {G|-G}.
  G+H  G-H  G:H         The sum, the difference and the ordinal sum.

A GRAPH is one of these. Its vertices may be followed by their marks, as in snort(path(4),x..o).

  path(n)  cycle(n)  complete(n)  grid(r,c)  petersen(n,k)  queens(n)
  graph(1-2,2-3,4)      Its edges, and its lone vertices.
  graph6(IheA@GUAo)     Its code, as nauty prints it.
)";

}  // namespace

bool Call::takes_size() const {
  const auto* const board = as<BoardCall>();
  return board != nullptr ? board->game->takes_size : name == "chomp";
}

bool Call::is_in(Language language) const {
  const bool gives_game = as<GameOperator>() != nullptr || as<CodeCall>() != nullptr ||
                          as<HackenbushCall>() != nullptr || as<BoardCall>() != nullptr ||
                          as<RulesetCall>() != nullptr;
  return as<HeapCall>() != nullptr || gives_game == (language == Language::games);
}

const Call* find_call(std::string_view name, Language language) {
  const std::string wanted = lower_case(name);
  for (const Call& call : call_table()) {
    if (call.name == wanted && call.is_in(language)) {
      return &call;
    }
  }
  return nullptr;
}

const BoardGame* find_board_game(std::string_view name) {
  const auto* const board = meaning_of<BoardCall>(find_call(name, Language::games));
  return board != nullptr ? board->game : nullptr;
}

std::string wrong_arity(const Call& call) {
  return formatted("{} takes {}, as in {}; an example is {}", call.name,
                   counted(call.arity, "argument"), call.usage, call.example);
}

std::vector<CallInfo> calls(Language language) {
  std::vector<CallInfo> list;
  for (const Call& call : call_table()) {
    if (call.is_in(language)) {
      list.push_back({call.name, call.usage, topic_of(call), call.summary, call.example});
    }
  }
  return list;
}

std::string describe_calls(Language language) {
  constexpr std::size_t indent = 24;
  std::string page(language == Language::formulas ? about_formulas : about_games);
  std::string_view topic;
  for (const CallInfo& call : calls(language)) {
    if (std::exchange(topic, call.topic) != call.topic) {
      page += formatted("\n{}:\n", topic);
    }
    page += formatted("  {:<{}} ", call.usage, indent - 3);
    append_wrapped(page, call.summary, indent);
    page += formatted("{:{}}Example: {}\n", "", indent, call.example);
  }
  return page;
}

}  // namespace cgtseq
