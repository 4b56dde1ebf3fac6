// Usage: cgtseq_node_kayles nim|mex LAST
// Prints the b-file of A316632 by one of the tests' two methods.
#include <iostream>
#include <span>
#include <string>

#include "cgtseq/ruleset.hpp"
#include "support/plain_node_kayles.hpp"

int main(int count, char** words) try {
  const std::span arguments(words, static_cast<std::size_t>(count));
  if (arguments.size() != 3 || std::stoul(arguments[2]) > 42) {
    std::cerr << "usage: cgtseq_node_kayles nim|mex LAST, where LAST is at most 42\n";
    return 2;
  }
  cgtseq::Games games(1000);
  cgtseq::Search<cgtseq::plain::NodeKayles> by_mex(games);
  cgtseq::plain::NodeKaylesBesideNim beside_nim;
  for (unsigned n = 1; n <= std::stoul(arguments[2]); ++n) {
    const cgtseq::Wide grid = cgtseq::plain::NodeKayles::grid(n);
    const bool takes_mex = std::string(arguments[1]) == "mex";
    std::cout << n << ' ' << (takes_mex ? by_mex.nim_value(grid) : beside_nim.nim_value(grid))
              << '\n'
              << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
