#pragma once

#include <gmpxx.h>

#include <filesystem>
#include <string>
#include <vector>

namespace cgtseq::test {

/// A path under the top of the checkout.
std::filesystem::path project_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split(const std::string& text, char separator);
/// The rows of a table in data/cgsuite, without the heading.
std::vector<std::vector<std::string>> cgsuite_rows(const std::string& name);
/// The same for any table under data.
std::vector<std::vector<std::string>> table_rows(const std::string& path);
/// The terms of a b-file in data/generated.
std::vector<mpz_class> generated_terms(const std::string& name);

}  // namespace cgtseq::test
