#include "cgtseq/input.hpp"
#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

std::string_view symbol_of(std::partial_ordering order) {
  if (order == std::partial_ordering::unordered) {
    return "||";
  }
  if (order == 0) {
    return "=";
  }
  return order < 0 ? "<" : ">";
}

std::string answer_for(const GameSum& first, const GameSum& second, const Arguments& arguments) {
  const std::string_view order = symbol_of(first.compare(second));
  const bool explains = arguments.has("--explain");
  const Fact beside = if_in_reach("game that tells them apart", [&] {
    return explains ? first.distinguisher(second) : std::nullopt;
  });
  if (arguments.text("--format") == "json") {
    return json_line(explains ? Json{{"order", order}, {"distinguisher", or_null(beside.text)}}
                              : Json{{"order", order}});
  }
  return formatted("{}\n{}", order,
                   beside.text ? formatted("Their outcomes differ beside {}\n", *beside.text) : "");
}

/// Takes games one by one, and answers each pair once: with its order, or with its first error.
class Pairs {
 public:
  explicit Pairs(const Arguments& arguments) : arguments_(arguments) {}

  void take(std::string_view text) {
    if (count_++ % 2 == 0) {
      first_.reset();
      games_.clear();
      first_ = sum_of(games_, text, arguments_);
    } else if (first_) {
      answer_ = answer_for(*first_, sum_of(games_, text, arguments_), arguments_);
    }
  }
  /// The answer to the last pair, if that has not been given.
  [[nodiscard]] std::string take_answer() { return std::exchange(answer_, {}); }
  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  const Arguments& arguments_;
  Games games_;
  std::optional<GameSum> first_;
  std::uint64_t count_ = 0;
  std::string answer_;
};

// The first semicolon after the definitions that is not within brackets, as those of a Hackenbush
// position or a list are.
std::size_t separator_in(std::string_view line) {
  std::ptrdiff_t open = 0;
  for (std::size_t at = definitions_in(line).size(); at < line.size(); ++at) {
    open +=
        (line[at] == '(' || line[at] == '[' ? 1 : 0) - (line[at] == ')' || line[at] == ']' ? 1 : 0);
    if (line[at] == ';' && open <= 0) {
      return at;
    }
  }
  return std::string_view::npos;
}

// The second game has the definitions of the first, unless it has its own. Spaces stand for the
// rest of the first, so that columns keep their numbers.
std::string answer_to_line(const Item& line, std::size_t between, const Arguments& arguments) {
  Pairs pair(arguments);
  pair.take(line.rules.before(line.text.substr(0, between)));
  std::string second = std::string(between + 1, ' ').append(line.text.substr(between + 1));
  if (const std::string_view shared = definitions_in(line.text);
      trim(definitions_in(second)).empty()) {
    second.replace(0, shared.size(), shared);
  }
  pair.take(line.rules.before(second));
  return pair.take_answer();
}

Exit run_compare(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  if (arguments.has("--explain") && !arguments.has("--misere")) {
    throw InputError(
        "--explain goes with --misere; in normal play, give the difference to value --explain");
  }
  const bool is_dialogue = arguments.all("GAME") == std::vector<std::string>{"-"};
  Pairs pairs(arguments);
  const Tally tally =
      for_each_item(arguments, {"GAME", ItemKind::game, if_json(format)}, [&](const Item& item) {
        const std::size_t between = is_dialogue && pairs.count() % 2 == 0 ? separator_in(item.text)
                                                                          : std::string_view::npos;
        if (between != std::string_view::npos) {
          print(answer_to_line(item, between, arguments));
          return;
        }
        pairs.take(item.game());
        print(is_dialogue ? pairs.take_answer() : "");
      });
  if (is_dialogue ? pairs.count() % 2 != 0 : pairs.count() != 2 && tally.failed == 0) {
    throw InputError(is_dialogue && pairs.count() > 1
                         ? "the last game has no partner: compare takes games in pairs"
                         : formatted("compare takes two games, not {}", pairs.count()));
  }
  print(pairs.take_answer());
  return tally.exit();
}

}  // namespace

Command compare_command() {
  return {"compare",
          "Compare two games, and print <, >, = or || if they are incomparable",
          {games_operand()},
          {misere_flag(),
           {"--explain", "", Holds::nothing, "With --misere, give a game that tells the two apart"},
           format_flag({"text", "json"}),
           rules_flag(),
           cgsuite_flag(),
           keep_going_flag(),
           budget_flag(),
           memory_flag(),
           state_flag(),
           threads_flag(),
           time_flag()},
          {"compare '^' '*'", "compare -1/2 '{0|-1}'", "compare '*2+*2' 0 --misere --explain"},
          for_each_graph<run_compare>,
          "Give - alone to compare many pairs from standard input. A pair is two lines, or one "
          "line\nwith a semicolon between the games."};
}

}  // namespace cgtseq::cli
