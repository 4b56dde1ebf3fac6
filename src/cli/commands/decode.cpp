#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/code/print.hpp"
#include "cgtseq/draw/tree.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/print.hpp"
#include "cli/extension.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/solving.hpp"

namespace cgtseq::cli {
namespace {

constexpr std::size_t longest_shown = 4000;
constexpr std::size_t longest_in_json = 10'000'000;

struct Facts {
  Fact code;
  Fact braces;
  Fact negation;
  Fact value;
};

Facts facts_of(const Integer& n, std::size_t longest, const Arguments& arguments) {
  const Form form = form_of(arguments);
  const auto fact = [&](std::string_view name, auto&& find) {
    return if_in_reach(name, arguments, [&] {
      std::optional<std::string> text = find();
      if (text && text->size() > longest) {
        text.reset();
      }
      if (!text && longest == longest_in_json) {  // a null does not say why
        throw LimitError(formatted("it has over {} characters", longest));
      }
      return text;
    });
  };
  return {fact("code", [&] { return to_string_within(n, form, longest); }),
          fact("form in braces", [&] { return braces_within(n, longest); }),
          fact("negation", [&] { return to_string_within(negation(n), form, longest); }),
          fact("value", [&] {
            Solving solving(arguments);
            return print_game(solving.engine, Codes(solving.engine).value_of(n));
          })};
}

std::string described(const Integer& n, const TreePicture& picture, const Arguments& arguments) {
  const Facts facts = facts_of(n, longest_shown, arguments);
  const std::string notice = picture.fold_notice();

  return formatted(
      "{}{}\ncode:     {}\nbraces:   {}\nvalue:    {}\nedges:    {}\nleaves:   {}\nheight:   {}\n"
      "negation: {}\n",
      tree_text(picture), notice.empty() ? "" : formatted("({}; --depth shows more)\n", notice),
      facts.code.shown(), facts.braces.shown(), facts.value.shown(), to_string(edges(n)),
      to_string(leaves(n)), height(n), facts.negation.shown());
}

std::string as_json(const Integer& n, const Arguments& arguments) {
  const Facts facts = facts_of(n, longest_in_json, arguments);
  return json_line({json_text("code", facts.code.text), json_text("braces", facts.braces.text),
                    json_text("edges", to_string(edges(n))),
                    json_text("leaves", to_string(leaves(n))), json_count("height", height(n)),
                    json_text("negation", facts.negation.text),
                    json_text("value", facts.value.text)});
}

std::string decoded(const Integer& n, std::string_view format, const Arguments& arguments) {
  if (format == "json") {
    return as_json(n, arguments);
  }
  if (format == "braces") {
    const std::optional<std::string> braces = braces_within(n, limits::game_characters);
    if (!braces) {
      throw LimitError(formatted("the braces are too long to print: the limit is {} characters",
                                 limits::game_characters));
    }
    return *braces + '\n';
  }
  const TreePicture picture(n, arguments.count("--depth"));
  return format == "text" ? described(n, picture, arguments) : tree_dot(picture);
}

Exit run(const Arguments& arguments) {
  const std::string format = output_format(arguments, {"txt", "json", "dot", "svg"});
  Output output(arguments.text("--output"));
  TreeSheet sheet;
  for_each_item(arguments.all("N"), ItemKind::number, [&](const Item& item) {
    if (format == "svg") {
      sheet.add(TreePicture(item.number(), arguments.count("--depth")));
    } else {
      output.write(decoded(item.number(), format, arguments));
    }
  });
  if (format == "svg") {
    output.write(sheet.svg());
  }
  output.commit();
  return Exit::done;
}

}  // namespace

Command decode_command() {
  return {"decode",
          "Show the game tree whose code is N",
          {{"N", Holds::text, "A code; - reads lines, @FILE reads one N", 1, Operand::many}},
          {format_flag({"text", "braces", "json", "dot", "svg"}),
           {"--depth", "K", Holds::count, "Draw K levels (default: as many as 1000 nodes allow)"},
           output_flag(),
           form_flag(),
           budget_flag(),
           time_flag()},
          {"decode 9", "decode 2^512 --format braces", "decode 195 --format svg -o star2.svg"},
          run};
}

}  // namespace cgtseq::cli
