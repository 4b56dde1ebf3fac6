// PARI's headers. Their macros have common names, such as swap, so every header that the module
// uses is included before them.
#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/games.hpp"

// clang-format off
#include <pari/pari.h>
#include <pari/paripriv.h>
// clang-format on
