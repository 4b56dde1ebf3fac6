#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  cgtseq::fuzz::check({data, size});
  return 0;
} catch (const cgtseq::Error&) {
  return 0;
}
