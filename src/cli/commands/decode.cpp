#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "json.hpp"
#include "operands.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

constexpr std::size_t longest_braces = 50'000'000;  // as a game that can be read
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
    return if_in_reach(name, [&] {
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
            Games games;
            return games.to_string(games.from_code(n));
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
  return json_line({{"code", or_null(facts.code.text)},
                    {"braces", or_null(facts.braces.text)},
                    {"edges", to_string(edges(n))},
                    {"leaves", to_string(leaves(n))},
                    {"height", height(n)},
                    {"negation", or_null(facts.negation.text)},
                    {"value", or_null(facts.value.text)}});
}

TreePicture picture_of(const Integer& n, const Arguments& arguments) {
  TreePicture picture(n, arguments.count("--depth"));
  if (arguments.text("--label") == "value") {
    Games games;
    picture.label_by_value(games);
  }
  return picture;
}

std::string decoded(const Integer& n, std::string_view format, const Arguments& arguments) {
  if (format == "json") {
    return as_json(n, arguments);
  }
  if (format == "braces") {
    const std::optional<std::string> braces = braces_within(n, longest_braces);
    if (!braces) {
      throw LimitError(formatted("the braces are too long to print: the limit is {} characters",
                                 longest_braces));
    }
    return *braces + '\n';
  }
  const TreePicture picture = picture_of(n, arguments);
  return format == "text" ? described(n, picture, arguments) : tree_dot(picture);
}

Exit run_decode(const Arguments& arguments) {
  const std::string format = arguments.text("--format");
  TreeSheet sheet;
  const Tally tally =
      for_each_item(arguments, {"N", ItemKind::number, if_json(format), {}, if_svg(format, sheet)},
                    [&](const Item& item) {
                      if (format == "svg") {
                        sheet.add(picture_of(item.number(), arguments));
                      } else {
                        print(decoded(item.number(), format, arguments));
                      }
                    });
  return tally.exit();
}

}  // namespace

Command decode_command() {
  return {"decode",
          "Show the game tree whose code is N",
          {{"N", Holds::text, "The code of a tree. Give - to read one from each line, or @FILE", 1,
            Operand::many}},
          {format_flag({"text", "braces", "json", "dot", "svg"}),
           {"--depth", "K", Holds::count, "Draw K levels (default: as many as 1000 nodes allow)"},
           {"--label", "KIND", Holds::text, "What each node shows", {"code", "value"}},
           output_flag(),
           form_flag(),
           keep_going_flag(),
           budget_flag(),
           memory_flag(),
           time_flag()},
          {"decode 9", "decode 2^512 --format braces", "decode 195 --format svg -o star2.svg"},
          run_decode};
}

}  // namespace cgtseq::cli
