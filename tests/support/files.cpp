#include "support/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace cgtseq::test {

std::filesystem::path project_path(const std::string& relative) {
  return std::filesystem::path(CGTSEQ_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot open " + path.string());
  }
  return (std::ostringstream() << file.rdbuf()).str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) {
    pieces.push_back(piece);
  }
  return pieces;
}

std::vector<std::vector<std::string>> cgsuite_rows(const std::string& name) {
  return table_rows("cgsuite/" + name);
}

std::vector<std::vector<std::string>> table_rows(const std::string& path) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(read_file(project_path("data/" + path)), '\n')) {
    rows.push_back(split(line, '\t'));
  }
  rows.erase(rows.begin());
  return rows;
}

std::vector<mpz_class> generated_terms(const std::string& name) {
  std::vector<mpz_class> terms;
  for (const std::string& line : split(read_file(project_path("data/generated/" + name)), '\n')) {
    terms.emplace_back(line.substr(line.find(' ') + 1));
  }
  return terms;
}

}  // namespace cgtseq::test
