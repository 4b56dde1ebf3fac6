// The examples of docs/library.md and docs/new-games.md.
#include <algorithm>
#include <cgtseq/bfile.hpp>
#include <cgtseq/cgtseq.hpp>
#include <cgtseq/context.hpp>
#include <cgtseq/draw.hpp>
#include <cgtseq/games.hpp>
#include <cgtseq/hackenbush.hpp>
#include <cgtseq/heaps.hpp>
#include <cgtseq/ruleset.hpp>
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
  std::cout << games.to_string(game) << " at " << games.temperature(game).get_str() << '\n';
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

// Snort on a row of fields. Left puts bulls in empty ones and Right puts cows, never side by side.
// A field is open ('.'), kept for one player ('b' or 'c'), or out of play (' ').
struct Snort {
  using Position = std::string;

  static void options(const std::string& row, cgtseq::Side side, auto&& add) {
    const char own = side == cgtseq::Side::left ? 'b' : 'c';
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i] == '.' || row[i] == own) {
        std::string after = ' ' + row + ' ';
        after[i + 1] = ' ';
        for (const std::size_t beside : {i, i + 2}) {
          after[beside] = after[beside] == '.' || after[beside] == own ? own : ' ';
        }
        add(after);
      }
    }
  }

  static void split(const std::string& row, auto&& add) {
    std::istringstream words(row);
    for (std::string part; words >> part;) {
      add(part);
    }
  }

  static std::string normal(const std::string& part) {
    return std::min(part, std::string(part.rbegin(), part.rend()));
  }
};

void rulesets() {
  cgtseq::Games games;
  cgtseq::Search<Snort> search(games);
  std::cout << games.to_string(search.value("....")) << '\n';
  std::cout << '[' << search.winning_move(".....", cgtseq::Side::left).value_or("none") << "]\n";
}

}  // namespace

int main() try {
  sequences();
  reports();
  games();
  hackenbush();
  heaps();
  requests();
  rulesets();
} catch (const cgtseq::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
