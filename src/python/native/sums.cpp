// Who wins a written game. Each call has a Games of its own, so a long search keeps no other thread
// waiting.
#include "cgtseq/sums.hpp"
#include <algorithm>
#include "cgtseq/draw.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

/// A text, whether it is in CGSuite's notation, and whether play is misere.
using Written = std::tuple<Text, bool, bool>;

GameSum sum_in(Games& games, const Written& written) {
  const auto& [text, is_cgsuite, is_misere] = written;
  return {games, text, notation_of(is_cgsuite),
          is_misere ? Convention::misere : Convention::normal};
}

/// Makes a function of a written game and some more arguments from one of a GameSum.
template <auto question, class... More>
auto asked(const Written& written, More... more) {
  Games games;
  return std::invoke(question, sum_in(games, written), more...);
}

template <auto question>
auto compared(const Written& first, const Written& second) {
  Games games;
  const GameSum sum = sum_in(games, first);
  return std::invoke(question, sum, sum_in(games, second));
}

auto text_and_definitions(const GameSum& sum) {
  return std::pair(std::string(sum.definitions()), sum.to_string());
}
std::string outcome_name(const GameSum& sum) { return std::string(sum.prospects().name()); }
std::string result_for(const GameSum& sum, Side side) {
  return std::string(result_name(sum.result(side)));
}

auto smith_fields(const GameSum& sum) {
  const SmithValue value = sum.smith_value();
  return std::pair(value.finite, value.exits);
}

auto at_most_and_at_least(const GameSum& first, const GameSum& second) {
  const std::partial_ordering order = first.compare(second);
  return std::pair(order <= 0, order >= 0);
}

template <auto list>
std::vector<std::string> texts_of(const GameSum& sum, Side side) {
  const std::vector<GameSum> moves = (sum.*list)(side);
  std::vector<std::string> texts(moves.size());
  std::ranges::transform(moves, texts.begin(), &GameSum::to_string);
  return texts;
}

auto named_moves(const GameSum& sum, Side side) {
  std::vector<std::pair<std::string, std::string>> names;
  for (const GameSum& move : sum.options(side)) {
    names.emplace_back(move.to_string(), move.move_name());
  }
  return names;
}

std::size_t pass_winning_moves(const GameSum& sum, Side side, py::handle take) {
  const auto pass = [take](const GameSum& move) {
    const std::string left = move.to_string();
    run_locked([&] { call(take, left); });
  };
  return sum.winning_moves(side, pass).size();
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
  define(module, "sum_text", &asked<text_and_definitions>);
  define(module, "sum_outcome", &asked<outcome_name>);
  define(module, "sum_result", &asked<result_for, Side>);
  define(module, "sum_nim_value", &asked<&GameSum::nim_value>);
  define(module, "sum_canonical_form", &asked<&GameSum::canonical_form>);
  define(module, "sum_genus", &asked<&GameSum::genus>);
  define(module, "sum_remoteness", &asked<&GameSum::remoteness>);
  define(module, "sum_smith_value", &asked<smith_fields>);
  define(module, "sum_options", &asked<texts_of<&GameSum::options>, Side>);
  define(module, "sum_drawing_moves", &asked<texts_of<&GameSum::drawing_moves>, Side>);
  define(module, "sum_winning_moves", &asked<pass_winning_moves, Side, py::handle>);
  define(module, "sum_move_names", &asked<named_moves, Side>);
  define(module, "sum_order", &compared<at_most_and_at_least>);
  define(module, "sum_distinguisher", &compared<&GameSum::distinguisher>);
  define(module, "draw_boards", boards_svg);
}

}  // namespace cgtseq::python
