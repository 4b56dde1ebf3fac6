// Helpers for making a Report.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/bfile.hpp"

namespace cgtseq {

/// The report's range as text, such as "n = 0..100".
[[nodiscard]] std::string range_text(const Report& report);

/// Marks the report as unusable because of an error. The error is placed at `line`, unless it has
/// its own line or is a failure to read.
[[nodiscard]] Report given_up(const Error& error, std::uint64_t line = 0, Report report = {});

/// The error for a line that cannot be read. Line 0 stands for the one being read.
[[nodiscard]] InputError unreadable(std::uint64_t line, std::string_view found,
                                    std::string message);

inline constexpr std::uint64_t faults_shown = 5;  // of each kind

}  // namespace cgtseq
