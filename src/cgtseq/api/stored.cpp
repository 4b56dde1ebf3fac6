// In release 2 an argument of a fact such as mean was a written game if it had braces, a star, an
// up or a position in it, and any other number there was a code. Within a written game, each name
// was replaced by its number. The text is copied token by token, with those meanings spelt out.
#include "cgtseq/stored.hpp"

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/games.hpp"
#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/notation/hints.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view take_front(std::string_view& text, std::size_t count) {
  const std::string_view front = text.substr(0, count);
  text.remove_prefix(front.size());
  return front;
}

// Takes a pair of brackets if one is next, and returns what is between them.
std::optional<std::string_view> take_brackets(std::string_view& text, std::string_view opening) {
  std::string_view rest = trim(text);
  if (!consume(rest, opening)) {
    return std::nullopt;
  }
  const std::string_view inside = up_to_outer(rest, "");
  take_front(text, static_cast<std::size_t>(inside.end() - text.begin()) + 1);
  return inside;
}

// Takes a name or a number if one is next, with the brackets that follow it.
std::string_view take_operand(std::string_view& text) {
  const std::string_view whole = text;
  take_front(text, std::max(leading_name(text).size(), leading_digits(text).size()));
  while (take_brackets(text, "(") || take_brackets(text, "[")) {
  }
  return whole.substr(0, whole.size() - text.size());
}

std::vector<std::string_view> arguments_in(std::string_view inside) {
  std::vector<std::string_view> arguments;
  do {
    arguments.push_back(take_front(inside, up_to_outer(inside, ",").size()));
  } while (consume(inside, ","));
  return arguments;
}

// Release 2 had no rulesets that are definitions, so such a name there was the user's own.
bool gave_game(const Call* call) {
  return call != nullptr && call->rules() == nullptr &&
         (call->gives_game() || call->as<HeapCall>() != nullptr);
}

bool was_game(std::string_view text) {
  for (bool wants_operand = true; !(text = trim(text)).empty();) {
    if (text[0] == '{' || (wants_operand && made_of(text.substr(0, 1), "*^"))) {
      return true;
    }
    wants_operand = made_of(text.substr(0, 1), "(+-");
    const std::string_view name = leading_name(text);
    take_front(text, std::max<std::size_t>(name.size(), 1));
    const Call* const call = !name.empty() && take_brackets(text, "(") ? find_call(name) : nullptr;
    if (gave_game(call)) {
      return true;
    }
  }
  return false;
}

// A vertex that was listed alone and again added nothing.
std::string without_repeats(std::string_view inside) {
  const std::vector<std::string_view> items = arguments_in(inside);
  std::set<std::string_view> seen;
  for (const std::string_view item : items) {
    for (std::string_view ends = item; item.find('-') != std::string_view::npos && !ends.empty();) {
      seen.insert(trim(take_front(ends, ends.find('-'))));
      consume(ends, "-");
    }
  }
  std::vector<std::string_view> kept;
  std::ranges::copy_if(items, std::back_inserter(kept),
                       [&](std::string_view item) { return seen.insert(trim(item)).second; });
  return joined(kept, ",");
}

std::string without_blank_lines(std::string_view board) {
  std::vector<std::string_view> lines;
  while (!board.empty()) {
    if (const std::string_view line = take_line(board); !trim(line).empty()) {
      lines.push_back(line);
    }
  }
  return joined(lines, "\n");
}

class Respeller {
 public:
  /// If it `is_thorough`, it also changes what is seldom refused, and is better left alone.
  Respeller(std::string_view whole, bool is_thorough)
      : variables_(variables_in(whole)), is_thorough_(is_thorough) {
    variables_.insert({"n", "k"});
  }

  [[nodiscard]] std::string formula(std::string_view text) const {
    descend();
    std::string spelt;
    while (!text.empty()) {
      const std::string_view name = take_front(text, leading_name(text).size());
      spelt += !name.empty() ? named(name, text) : sign(text);
    }
    return spelt;
  }

  [[nodiscard]] std::string game(std::string_view text, bool is_in_formula) const {
    std::string spelt;
    while (!text.empty()) {
      const std::string_view name = leading_name(text);
      const Call* const call = name.empty() ? nullptr : find_call(name);
      if (name.empty()) {
        spelt += is_in_formula ? numeral(text, spelt) : std::string(take_front(text, 1));
      } else if (meaning_of<GameOperator>(call) != nullptr || is_downs(name)) {
        spelt += take_front(text, name.size());
      } else if (gave_game(call)) {
        spelt += take_front(text, name.size());
        spelt += formatted("({})", position(name, take_brackets(text, "(").value_or("")));
      } else {
        // A division makes a plain number of a nim-value or a code.
        const std::string number = formula(take_operand(text));
        spelt +=
            variables_.contains(number) && !is_thorough_ ? number : formatted("({}/1)", number);
      }
    }
    return spelt;
  }

 private:
  [[nodiscard]] std::string sign(std::string_view& text) const {
    if (consume(text, "+-")) {
      return "+ -";
    }
    if (is_thorough_ && consume(text, "^")) {
      return "**";
    }
    if (std::string_view rest = text; consume(rest, "!")) {
      rest = trim(rest);
      const std::string_view operand = take_operand(rest);
      rest = trim(rest);
      if (!operand.empty() && consume(rest, "!") && !rest.starts_with('=')) {
        text = rest;
        return formatted("!({}!)", formula(operand));
      }
    }
    return std::string(take_front(text, 1));
  }

  [[nodiscard]] std::string named(std::string_view name, std::string_view& text) const {
    const auto* const function = meaning_of<Function>(find_call(name));
    const std::optional<std::string_view> inside =
        function != nullptr && function->of_sums != nullptr ? take_brackets(text, "(")
                                                            : std::nullopt;
    if (!inside) {
      return std::string(name);
    }
    const std::vector<std::string_view> arguments = arguments_in(*inside);
    const bool has_game = std::ranges::any_of(arguments, was_game);
    std::vector<std::string> spelt;
    for (const std::string_view argument : arguments) {
      const bool is_clear = variables_.contains(trim(argument)) && !has_game && !is_thorough_;
      const std::string code =
          is_clear ? formula(argument) : formatted("game({})", formula(argument));
      spelt.push_back(was_game(argument) ? game(argument, true) : code);
    }
    return formatted("{}({})", name, joined(spelt, ","));
  }

  // Takes one character, or a number. In 2*3 the number had a nimber added to it.
  [[nodiscard]] static std::string numeral(std::string_view& text, std::string_view before) {
    const bool is_first = before.empty() || made_of(before.substr(before.size() - 1), "{|,(+-: ") ||
                          before.ends_with("±");
    const std::size_t length = is_first ? text.find_first_not_of("0123456789./") : 0;
    const std::string_view number = take_front(text, std::max<std::size_t>(length, 1));
    std::string_view rest = trim(text);
    if (length == 0 || !consume(rest, "*") || leading_digits(trim(rest)).empty()) {
      return std::string(number);
    }
    text = trim(rest);
    return formatted("({}+*{})", number, take_front(text, leading_digits(text).size()));
  }

  [[nodiscard]] std::string position(std::string_view name, std::string_view inside) const {
    const ArgumentSyntax syntax = argument_syntax(name);
    if (syntax == ArgumentSyntax::graph) {
      return graph(inside);
    }
    if (syntax == ArgumentSyntax::board ||
        (syntax == ArgumentSyntax::sized_board && inside.find(',') == std::string_view::npos)) {
      return without_blank_lines(inside);
    }
    return syntax == ArgumentSyntax::passage ? std::string(inside) : formula(inside);
  }

  // The strokes among the marks had no meaning.
  [[nodiscard]] std::string graph(std::string_view whole) const {
    std::string_view rest = trim(whole);
    const std::string family = lower_case(take_front(rest, leading_name(rest).size()));
    const std::optional<std::string_view> inside = take_brackets(rest, "(");
    if (!inside || family == "graph6") {
      return std::string(whole);
    }
    std::string marks(rest);
    std::erase_if(marks, [](char c) { return c == '/' || is_space(c); });
    return formatted("{}({}){}", family,
                     family == "graph" ? without_repeats(*inside) : formula(*inside), marks);
  }

  std::set<std::string_view> variables_;
  bool is_thorough_;
};

// A formula may have k as a variable too.
bool can_read(std::string_view text, Language language) {
  const auto succeeds = [](const std::function<void()>& read) {
    try {
      read();
      return true;
    } catch (const InputError&) {
      return false;
    } catch (const LimitError&) {
      return true;
    }
  };
  if (language == Language::games) {
    Games games;
    Searches searches(games);
    return succeeds([&] { static_cast<void>(read_game(text, Notation::cgtseq, searches)); });
  }
  return succeeds([&] { static_cast<void>(compile(text)); }) ||
         succeeds([&] { static_cast<void>(compile(text, Pairing())); });
}

}  // namespace

std::string from_release_2(std::string_view text, Language language) try {
  const auto respelt = [&](bool is_thorough) {
    const Respeller respeller(text, is_thorough);
    return language == Language::games ? respeller.game(text, false) : respeller.formula(text);
  };
  const std::array spellings{respelt(false), respelt(true)};
  const auto found = std::ranges::find_if(spellings, [&](const std::string& spelling) {
    return (spellings[0] == text && spellings[1] == text) || can_read(spelling, language);
  });
  return found != spellings.end() ? *found : std::string(text);
} catch (const LimitError&) {
  return std::string(text);
}

}  // namespace cgtseq
