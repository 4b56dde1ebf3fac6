// Usage: cgtseq_positions COLOURS EDGES COUNT
// Prints seeded positions, one a line, for timing any release of the program.
#include <iostream>

#include "support/hackenbush_families.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: cgtseq_positions COLOURS EDGES COUNT\n";
    return 2;
  }
  cgtseq::test::Random random;
  for (int i = 0; i < std::stoi(argv[3]); ++i) {
    std::cout << cgtseq::test::family_position(random, argv[1], std::stoul(argv[2]), i) << '\n';
  }
}
