// Usage: cgtseq_second_method ENTRY OFFSET LAST
// Prints the b-file of an entry by the tests' second method, a line at a time.
#include <iostream>
#include <span>

#include "support/second/second_methods.hpp"

int main(int count, char** words) try {
  const std::span arguments(words, static_cast<std::size_t>(count));
  auto methods = cgtseq::plain::second_methods();
  if (arguments.size() != 4 || !methods.contains(arguments[1])) {
    std::cerr << "usage: cgtseq_second_method ENTRY OFFSET LAST, for an entry of data/README.md\n";
    return 2;
  }
  for (auto n = std::stoul(arguments[2]); n <= std::stoul(arguments[3]); ++n) {
    const std::uint64_t term = methods.at(arguments[1])(static_cast<unsigned>(n));
    std::cout << n << ' ' << term << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
