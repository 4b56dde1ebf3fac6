// PARI puts its own allocator in GMP, and that one calls longjmp when memory runs out. A longjmp
// must not pass a C++ object, and on one of the library's threads it has nowhere to go.
#pragma once

namespace cgtseq::gp {

/// While it lives, GMP throws std::bad_alloc in place of that longjmp, on this thread. On a thread
/// that is not PARI's, it always does.
class OwnAllocation {
 public:
  OwnAllocation();
  OwnAllocation(const OwnAllocation&) = delete;
  OwnAllocation& operator=(const OwnAllocation&) = delete;
  ~OwnAllocation();
};

}  // namespace cgtseq::gp
