#include "program.hpp"
#include "signals.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): after one flush, no output is left that could fail
int main(int argc, char** argv) {
  cgtseq::cli::Equipment equipment;
  const int code = cgtseq::cli::run_program({argv + 1, argv + argc}, equipment);
  cgtseq::cli::end_if_interrupted();
  return code;
}
