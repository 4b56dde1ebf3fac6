// The examples of docs/library.md.
#include <cgtseq/bfile.hpp>
#include <cgtseq/cgtseq.hpp>
#include <cgtseq/context.hpp>
#include <cgtseq/draw.hpp>
#include <cgtseq/games.hpp>
#include <cgtseq/hackenbush.hpp>
#include <cgtseq/heaps.hpp>
#include <iostream>
#include <sstream>

namespace {

void sequences() {
  std::cout << cgtseq::edges(512) << '\n';
  std::cout << cgtseq::negation(cgtseq::parse_integer("2^512")) << '\n';
  cgtseq::Sequence("A126011").write_bfile(std::cout, 21, 22);
}

void reports() {
  std::istringstream file("0 0\n1 1\n2 5\n");
  const cgtseq::Report report = cgtseq::verify(file, cgtseq::Sequence("edges")).front();
  const cgtseq::Finding& fault = report.findings.front();
  std::cout << "line " << fault.line << " should have " << fault.values.at("expected") << '\n';
}

void games() {
  cgtseq::Games games;
  const cgtseq::Game game = games.sum(games.parse("{3|1}"), games.parse("{0|^}"));
  std::cout << games.to_string(game) << " at " << games.temperature(game) << '\n';
  try {
    static_cast<void>(games.parse("{1|0"));
  } catch (const cgtseq::InputError& error) {
    std::cout << "column " << error.finding().column << '\n';
  }
}

void hackenbush() {
  cgtseq::Games games;
  cgtseq::Position position("0 a B; a b R");
  position.add("a", "c", cgtseq::Colour::blue);
  std::cout << games.to_string(cgtseq::value_of(games, position.cut(3))) << '\n';
  std::cout << cgtseq::tree_text(cgtseq::TreePicture(3));
}

void heaps() {
  const cgtseq::HeapGame kayles("0.77");
  if (const auto period = kayles.survey(1000).period) {
    std::cout << period->period << ' ' << kayles.nim_value(cgtseq::power(10, 100)) << '\n';
  }
}

void requests() {
  std::stop_source source;
  const cgtseq::Request request({
      .threads = 1,
      .stop = source.get_token(),
      .on_progress = [&](const cgtseq::Progress&) { source.request_stop(); },
  });
  try {
    cgtseq::write_bfile(cgtseq::Sequence("edges"), [](auto) {}, {cgtseq::Range(0, 1'000'000'000)});
  } catch (const cgtseq::Cancelled& error) {
    std::cout << error.what() << '\n';
  }
}

}  // namespace

int main() try {
  sequences();
  reports();
  games();
  hackenbush();
  heaps();
  requests();
} catch (const cgtseq::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
