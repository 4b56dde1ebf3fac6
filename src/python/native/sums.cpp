// Who wins a written game. Each call has a Games of its own, so a long search keeps no other thread
// waiting.
#include "cgtseq/sums.hpp"
#include "cgtseq/draw.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

template <class Question>
auto ask_about(const Text& text, bool is_cgsuite, Question question) {
  Games games;
  return question(GameSum(games, text, notation_of(is_cgsuite)));
}

std::vector<std::string> options_in(const Text& text, Side side) {
  return ask_about(text, false, [&](const GameSum& sum) {
    std::vector<std::string> texts;
    for (const GameSum& move : sum.options(side)) {
      texts.push_back(move.to_string());
    }
    return texts;
  });
}

void pass_winning_moves(const Text& text, bool is_cgsuite, Side side, py::handle take) {
  ask_about(text, is_cgsuite, [&](const GameSum& sum) {
    return sum
        .winning_moves(side,
                       [take](const GameSum& move) {
                         const std::string left = move.to_string();
                         run_locked([&] { call(take, left); });
                       })
        .size();
  });
}

std::string boards_svg(const std::vector<std::pair<Text, std::vector<Text>>>& captioned) {
  PositionSheet sheet;
  for (const auto& [text, caption] : captioned) {
    Games games;
    sheet.add(GameSum(games, text), {caption.begin(), caption.end()});
  }
  return sheet.svg();
}

}  // namespace

void define_sums(py::module_& module) {
  define(module, "sum_text", [](const Text& text, bool is_cgsuite) {
    return ask_about(text, is_cgsuite, [](const GameSum& sum) {
      return std::pair(std::string(sum.definitions()), sum.to_string());
    });
  });
  define(module, "sum_outcome", [](const Text& text, bool is_cgsuite) {
    return ask_about(text, is_cgsuite,
                     [](const GameSum& sum) { return static_cast<char>(sum.outcome()); });
  });
  define(module, "sum_nim_value", [](const Text& text, bool is_cgsuite) {
    return ask_about(text, is_cgsuite, [](const GameSum& sum) { return sum.nim_value(); });
  });
  define(module, "sum_options", options_in);
  define(module, "sum_winning_moves", pass_winning_moves);
  define(module, "sum_move_names", [](const Text& text, Side side) {
    return ask_about(text, false, [side](const GameSum& sum) {
      std::vector<std::pair<std::string, std::string>> names;
      for (const GameSum& move : sum.options(side)) {
        names.emplace_back(move.to_string(), move.move_name());
      }
      return names;
    });
  });
  define(module, "draw_boards", boards_svg);
}

}  // namespace cgtseq::python
