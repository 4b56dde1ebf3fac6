#include <cgtseq/cgtseq.hpp>
#include <cgtseq/games.hpp>
#include <iostream>

int main() try {
  std::cout << cgtseq::edges(512) << '\n';
  std::cout << cgtseq::negation(cgtseq::parse_integer("2^512")) << '\n';
  cgtseq::Sequence("A126011").write_bfile(std::cout, 20, 22);

  cgtseq::Games games;
  const cgtseq::Game sum = games.sum(games.parse("{0|^}"), games.hackenbush_value("BRR"));
  std::cout << games.to_string(sum) << '\n';
} catch (const cgtseq::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
