#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cgtseq/bfile.hpp"

namespace cgtseq {

/// What the OEIS advises for a b-file.
inline constexpr std::size_t oeis_line_length = 1000;
inline constexpr std::uint64_t oeis_file_bytes = 10'000'000;

/// For a file of over oeis_file_bytes.
[[nodiscard]] std::string size_warning(std::uint64_t bytes);

}  // namespace cgtseq
