// Stands in for glibc's header of this name, so that scripts/lint can compile the source where
// uint64_t is not the type of size_t or of a GMP limb, as on macOS.
#pragma once

typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;
