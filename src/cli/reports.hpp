#pragma once

#include <string>

#include "cgtseq/bfile.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Prints what verify or lint found, as --format asks. Notes, and why a file is unusable, go
/// to standard error in either format.
Exit print_report(const Arguments& arguments, const std::string& path, Report report,
                  void (*print_line)(std::string_view));

}  // namespace cgtseq::cli
