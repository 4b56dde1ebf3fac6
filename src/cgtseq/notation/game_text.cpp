#include "cgtseq/notation/game_text.hpp"

#include "cgtseq/notation/calls.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_among(char c, std::string_view signs) { return signs.find(c) != std::string_view::npos; }

int depth_change(char c) {
  return static_cast<int>(is_among(c, "({[")) - static_cast<int>(is_among(c, ")}]"));
}

bool ends_argument(const Scanner& scanner, int depth) {
  return scanner.rest().empty() || (depth <= 0 && is_among(scanner.peek(), ",)"));
}

class GameTextReader {
 public:
  GameTextReader(Scanner& scanner, const std::function<void(bool)>& read_hole)
      : scanner_(scanner), read_hole_(read_hole) {}

  GameText read() && {
    for (int depth = 0; !ends_argument(scanner_, depth);) {
      const std::string_view name = leading_name(scanner_.rest());
      const Call* const call = name.empty() ? nullptr : find_call(name, Language::games);
      if (name.empty()) {
        depth += depth_change(scanner_.peek());
        copy(1);
      } else if (call != nullptr && call->as<GameOperator>() == nullptr) {
        position(*call);
      } else if (call != nullptr) {
        copy(name.size());
      } else if (name[0] == 'v' && made_of(name, "v0123456789")) {
        text_.downs.emplace_back(name);
        copy(name.size());
      } else {
        number();
      }
    }
    return std::move(text_);
  }

 private:
  std::string& piece() { return text_.stretches.back().pieces.back(); }
  void copy(std::size_t bytes) {
    piece() += scanner_.rest().substr(0, bytes);
    scanner_.advance(bytes);
  }
  void expect(std::string_view sign) {
    scanner_.expect(sign);
    piece() += sign;
  }
  void hole(bool is_argument) {
    read_hole_(is_argument);
    text_.stretches.back().pieces.emplace_back();
  }
  void holes() {
    for (hole(true); scanner_.peek() == ','; hole(true)) {
      expect(",");
    }
  }

  // Beside a digit, a star or a caret, the digits of a number would become part of another value.
  void number() {
    const std::size_t start = scanner_.offset();
    std::string_view before = trim(piece());
    before.remove_suffix(before.ends_with('*') ? 1 : 0);
    before = trim(before);
    const bool is_first = text_.stretches.size() == 1 && text_.stretches[0].pieces.size() == 1;
    const bool starts_well =
        before.empty() ? is_first : is_among(before.back(), "{|,(+-/:") || before.ends_with("±");
    hole(false);
    scanner_.skip_space();
    if (!starts_well || !(scanner_.rest().empty() || is_among(scanner_.peek(), "}|,)+-/:"))) {
      scanner_.refuse_meanings(
          start,
          "within a game, * is star and ^ is up; write times(n,G) for n copies of "
          "G, or n+* for a sum, and leave other arithmetic to a definition");
    }
  }

  void position(const Call& call) {
    text_.stretches.emplace_back();
    copy(call.name.size());
    expect("(");
    scanner_.skip_space();
    const std::string_view inside = scanner_.rest_of_call();
    if (call.takes_size()) {
      require_no_crossed_size(scanner_, call.name);
    }
    if (const auto* const heap = call.as<HeapCall>()) {
      rule(heap->syntax);
    } else if (const auto* const board = call.as<BoardCall>();
               board != nullptr && board->game->takes_size && !inside.starts_with('@') &&
               inside.find(',') != std::string_view::npos) {
      text_.stretches.back().may_vanish = true;
      holes();
    } else if (call.usage.ends_with("(GRAPH)")) {
      graph();
    } else if (call.as<RulesetCall>() != nullptr || call.as<CodeCall>() != nullptr) {
      require_no_repeated_rows(scanner_);
      holes();
    }
    copy(scanner_.rest_of_call().size());
    expect(")");
    text_.stretches.emplace_back();
  }

  void rule(RuleSyntax syntax) {
    if (is_at_computed_set(scanner_, syntax)) {
      hole(true);
    } else {
      Scanner ahead = scanner_;
      static_cast<void>(read_heap_rule(ahead, syntax));
      copy(ahead.offset() - scanner_.offset());
    }
    expect(",");
    hole(true);
  }

  void graph() {
    const std::string family = lower_case(leading_name(scanner_.rest()));
    if (family.empty() || family.starts_with("graph")) {
      return;
    }
    text_.stretches.back().may_vanish = family != "petersen";
    copy(family.size());
    expect("(");
    if (family == "grid") {
      require_no_crossed_size(scanner_, family);
    }
    holes();
    expect(")");
  }

  Scanner& scanner_;
  const std::function<void(bool)>& read_hole_;
  GameText text_{{{}}};
};

}  // namespace

bool is_at_game(Scanner ahead, const Call& call) {
  const auto* const function = call.as<Function>();
  if (function == nullptr || function->of_sums == nullptr) {
    return false;
  }
  ahead.skip_space();
  const std::size_t start = ahead.offset();
  bool has_heap = false;
  bool wants_operand = true;
  for (int depth = 0; !ends_argument(ahead, depth); ahead.skip_space()) {
    const std::string_view name = leading_name(ahead.rest());
    const char sign = ahead.peek();
    if (sign == '{' || (wants_operand && is_among(sign, "*^"))) {
      return true;
    }
    wants_operand = is_among(sign, "(+-");
    depth += depth_change(sign);
    ahead.advance(std::max<std::size_t>(name.size(), 1));
    if (!name.empty() && ahead.accept("(")) {
      const Call* const named = find_call(name, Language::games);
      if (named != nullptr && (named->as<HeapCall>() == nullptr || function->takes_heaps)) {
        return true;
      }
      has_heap = has_heap || named != nullptr;
      ahead.advance(std::min(ahead.rest_of_call().size() + 1, ahead.rest().size()));
    }
  }
  if (has_heap) {
    ahead.refuse_meanings(start,
                          formatted("this may be a heap, or its nim-value used as a code; write "
                                    "times(1,{0}) for the heap, or game({0}) for the code",
                                    ahead.quote_from(start)));
  }
  return false;
}

GameText read_game_text(Scanner& scanner, const std::function<void(bool)>& read_hole) {
  return GameTextReader(scanner, read_hole).read();
}

}  // namespace cgtseq
