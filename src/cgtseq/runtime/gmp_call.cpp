#include "cgtseq/runtime/gmp_call.hpp"

#include <sys/mman.h>

#include <string>

#include "cgtseq/error.hpp"
#include "formatted.hpp"

namespace cgtseq {

// The pages are never touched, so this takes microseconds whatever the size.
bool system_has_memory(std::uint64_t bytes) {
  void* const pages =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages != MAP_FAILED && ::munmap(pages, bytes) == 0;
}

void require_system_memory(std::uint64_t bytes) {
  if (!system_has_memory(bytes)) {
    throw LimitError(
        {.cause = Cause::too_large,
         .text = formatted("out of memory: this needs about {} MB more, which the system refuses",
                           (bytes / 1'000'000) + 1),
         .values = {{"needed", std::to_string(bytes)}}});
  }
}

}  // namespace cgtseq
