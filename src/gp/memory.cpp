// The library asks the system before each large call of GMP, so this is only the last resort. GMP
// promises nothing after a throw: the number that it was making may own a block that was never
// allocated. So nothing is freed while that exception unwinds the stack. PARI's allocator and this
// one both use malloc, so a block may pass from one to the other.
#include "memory.hpp"

#include <gmp.h>

#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>

#include "pari.hpp"

namespace cgtseq::gp {
namespace {

void* (*allocate_in_pari)(std::size_t) = nullptr;
void* (*reallocate_in_pari)(void*, std::size_t, std::size_t) = nullptr;
void (*free_in_pari)(void*, std::size_t) = nullptr;

constinit thread_local bool is_in_call = false;
constinit thread_local bool has_run_out = false;

bool is_ours() { return is_in_call || pari_mainstack == nullptr; }

void* or_throw(void* block) {
  if (block == nullptr) {
    has_run_out = true;
    throw std::bad_alloc();
  }
  return block;
}

void* allocate(std::size_t size) {
  return is_ours() ? or_throw(std::malloc(size)) : allocate_in_pari(size);
}

void* reallocate(void* block, std::size_t old_size, std::size_t size) {
  return is_ours() ? or_throw(std::realloc(block, size))
                   : reallocate_in_pari(block, old_size, size);
}

void release(void* block, std::size_t size) {
  if (!is_ours()) {
    free_in_pari(block, size);
  } else if (!has_run_out || std::uncaught_exceptions() == 0) {
    std::free(block);
  }
}

}  // namespace

OwnAllocation::OwnAllocation() {
  static std::once_flag is_installed;
  std::call_once(is_installed, [] {
    mp_get_memory_functions(&allocate_in_pari, &reallocate_in_pari, &free_in_pari);
    mp_set_memory_functions(allocate, reallocate, release);
  });
  is_in_call = true;
}

OwnAllocation::~OwnAllocation() { is_in_call = has_run_out = false; }

}  // namespace cgtseq::gp
