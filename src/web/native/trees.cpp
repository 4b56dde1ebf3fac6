// Questions about the tree of one code.
#include <algorithm>

#include "cgtseq/draw.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

struct Reading {
  Integer code;
  bool is_game = false;
};

// Text that is no number may be a game. If it is neither, the reading that got further is reported.
Reading reading_of(const Question& question) try {
  return {parse_integer(question.text("text"))};
} catch (const InputError& as_number) {
  try {
    return {Games().encode(question.text("text")), true};
  } catch (const InputError& as_game) {
    throw as_number.finding().column >= as_game.finding().column ? as_number : as_game;
  }
}

Integer code_in(const Question& question) { return reading_of(question).code; }

std::string briefly(const Integer& n, unsigned most_digits = 60) {
  for (const auto& [form, longest] :
       {std::pair(Form::decimal, most_digits), {Form::powers, 60U}, {Form::automatic, 5000U}}) {
    if (std::optional<std::string> text = to_string_within(n, form, longest)) {
      return *std::move(text);
    }
  }
  return "(too long to show)";
}

// The text must be read back, so it is never shortened.
std::string exactly(const Integer& n) {
  constexpr std::size_t longest = 1'000'000;
  std::optional<std::string> text = to_string_within(n, Form::decimal, 60);
  for (const std::size_t limit : {std::size_t{200}, longest}) {
    text = text ? text : to_string_within(n, Form::powers, limit);
    text = text ? text : to_string_within(n, Form::decimal, 10 * limit);
  }
  if (!text) {
    throw LimitError("that number is too long for the page");
  }
  return *text;
}

Json tree(const Question& question) {
  const Reading reading = reading_of(question);
  const Integer& code = reading.code;
  const TreePicture picture(code);
  const TreeLayout layout = lay_out(picture);
  Json nodes = Json::array();
  for (std::size_t i = 0; i < picture.nodes().size(); ++i) {
    const TreePicture::Node& node = picture.nodes()[i];
    nodes.push_back({{"label", node.label},
                     {"side", lower_side_name(node.side)},
                     {"folded", node.folded()},
                     {"parent", layout.nodes[i].parent},
                     {"x", layout.nodes[i].x},
                     {"y", layout.nodes[i].y},
                     {"width", layout.nodes[i].width}});
  }
  return {{"code", briefly(code)},
          {"isGame", reading.is_game},
          {"edges", briefly(edges(code))},
          {"leaves", briefly(leaves(code))},
          {"height", height(code)},
          {"negation", unless_too_hard([&] { return briefly(negation(code)); })},
          {"braces", braces_within(code, 300).value_or("")},
          {"nodes", nodes},
          {"width", layout.width},
          {"depth", layout.height},
          {"notice", picture.fold_notice()}};
}

Json tree_value(const Question& question) {
  Games games;
  const Game value = games.from_code(code_in(question));
  return {{"value", shortened(games.to_string(value))},
          {"outcome", letter_of(games.outcome(value))}};
}

/// Each of these options gets a column of two bits. Some consecutive ones come first, and then the
/// higher ones that are set.
std::vector<Integer> options_shown(const std::vector<Option>& set, const Integer& first) {
  constexpr std::size_t consecutive = 12;
  std::vector<Integer> shown;
  while (shown.size() < consecutive) {
    shown.push_back(first + shown.size());
  }
  for (const Option& option : set) {
    if (option.game > shown.back() && shown.size() < 2 * consecutive) {
      shown.push_back(option.game);
    }
  }
  return shown;
}

Json bits(const Question& question) {
  const std::vector<Option> set = options(code_in(question));
  Json columns = Json::array();
  for (const Integer& game : options_shown(set, question.fields.at("first").get<std::uint64_t>())) {
    Json& column = columns.emplace_back(Json{{"option", exactly(game)},
                                             {"label", briefly(game, 12)},
                                             {"braces", braces_within(game, 24).value_or("")}});
    for (const Side side : both_sides) {
      column[lower_side_name(side)] = {
          {"position", briefly((game * 2) + (side == Side::left ? 0 : 1), 12)},
          {"isSet", std::ranges::binary_search(set, Option{game, side})}};
    }
  }
  return {{"columns", columns}, {"count", set.size()}};
}

Json flip_bit(const Question& question) {
  std::vector<Option> set = options(code_in(question));
  if (const Option flipped{parse_integer(question.text("option")), question.side("side")};
      std::erase(set, flipped) == 0) {
    set.push_back(flipped);
  }
  return exactly(from_options(std::move(set)));
}

}  // namespace

Answerers tree_answerers() {
  return {
      {"tree", tree},
      {"treeValue", tree_value},
      {"bits", bits},
      {"flipBit", flip_bit},
      {"negate",
       [](const Question& question) -> Json { return exactly(negation(code_in(question))); }},
      {"enterNode", [](const Question& question) -> Json {
         return exactly(TreePicture(code_in(question)).nodes().at(question.fields.at("node")).code);
       }}};
}

}  // namespace cgtseq::web
