#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  cgtseq::fuzz::run([&] { cgtseq::fuzz::check({data, size}); });
  return 0;
}
