// One request of each kind that would take seconds or more, for trying cancellation on.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "cgtseq/bfile.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/sums.hpp"

namespace cgtseq::test {

/// A ring with chords, on green feet so that none of it is a number.
inline std::string hard_jungle(int vertices) {
  std::string text;
  for (int i = 0; i < vertices; ++i) {
    for (const int step : {1, 5}) {
      const int next = (i + step) % vertices;
      text += std::to_string(i) + ' ' + std::to_string(next) + ' ' +
              (i == 0 || next == 0 ? 'G' : "BRG"[(i + step) % 3]) + ';';
    }
  }
  return text;
}

inline std::vector<std::pair<std::string, std::function<void()>>> long_work() {
  const auto keep = [](const auto& /*result*/) {};
  const Sink discard = [](std::string_view) {};
  const Range endless(0, power(10, 15));
  return {
      {"sum",
       [=] {
         keep(Games().parse("^<300>+v<299>+^<150>+v<77>+{1|0}+{2|*5}+^<41>+Tiny(3)+v<200>"));
       }},
      {"hackenbush",
       [=] {
         Games games;
         keep(value_of(games, Position(hard_jungle(24))));
       }},
      {"board", [=] { keep(Games().parse("domineering(6,6)")); }},
      {"outcome",
       [=] {
         Games games;
         keep(GameSum(games, "domineering(9,9)").outcome());
       }},
      {"dense graph", [=] { keep(Games().parse("nodekayles(queens(40))")); }},
      {"node kayles", [=] { keep(Sequence("node-kayles-3").signed_term(42)); }},
      {"winners", [=] { keep(winners(Position(hard_jungle(48)))); }},
      {"power", [=] { keep(power(3, 100'000'000)); }},
      {"digits", [=] { keep(to_string(power_of_two(30'000'000), Form::decimal)); }},
      {"negation", [=] { keep(negation(power_of_two(8'000'000) - 1)); }},
      {"canonical", [=] { keep(Sequence("canonical").signed_term(20'000'000)); }},
      {"class", [=] { keep(Sequence("value-half").signed_term(power(10, 10'000))); }},
      {"heaps", [=] { keep(Sequence("officers").signed_term(10'000'000)); }},
      {"least heaps", [=] { keep(Sequence("fibonacci-least").signed_term(17)); }},
      {"wythoff", [=] { keep(Sequence("wythoff-diagonal").signed_term(9000)); }},
      {"bytes", [=] { keep(Sequence("edges").term_of_bytes("/dev/zero")); }},
      {"bfile", [=] { write_bfile(Sequence("edges"), discard, {endless}); }},
      {"terms", [=] { write_terms(Sequence("order-table"), discard, {endless}); }},
      {"plot", [=] { keep(plot_svg(Sequence("grundy-value"), {0, 999'999'999})); }},
  };
}

}  // namespace cgtseq::test
