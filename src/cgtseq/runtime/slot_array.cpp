#include "cgtseq/runtime/slot_array.hpp"

#include <sys/mman.h>

#include <new>

namespace cgtseq {

void* allocate_table(std::size_t bytes) {
  constexpr std::size_t large_page = std::size_t{1} << 21;
  constexpr std::size_t cache_line = 64;
  void* table = nullptr;
  if (posix_memalign(&table, bytes >= large_page ? large_page : cache_line, bytes) != 0) {
    throw std::bad_alloc();
  }
#ifdef MADV_HUGEPAGE
  if (bytes >= large_page) {
    madvise(table, bytes, MADV_HUGEPAGE);  // only advice, so a refusal does no harm
  }
#endif
  return table;
}

}  // namespace cgtseq
