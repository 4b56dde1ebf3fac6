#include "extension.hpp"

#include <algorithm>
#include <filesystem>

#include "cgtseq/error.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {
namespace {

// The format that the name's extension implies. It is empty if the extension is not well known.
std::string format_of_name(const std::string& path,
                           std::initializer_list<std::string_view> writable) {
  constexpr std::string_view well_known =
      " bz2 docx dot eps gif gz htm html jpeg jpg json ods pdf png ps svg webp xls xlsx xz zip "
      "zst ";
  std::string extension = lower_case(std::filesystem::path(path).extension().string()).erase(0, 1);
  extension = extension == "gv" ? "dot" : extension;
  if (well_known.find(' ' + extension + ' ') == std::string_view::npos) {
    return "";
  }
  if (std::ranges::count(writable, extension) == 0) {
    throw InputError(
        formatted("cannot write {}: this command makes no {} file; end the name in .{}",
                  one_line(path), extension, joined(writable, " or .")));
  }
  return extension;
}

}  // namespace

std::string output_format(const Arguments& arguments,
                          std::initializer_list<std::string_view> extensions) {
  const std::string named =
      arguments.has("--format") ? "" : format_of_name(arguments.text("--output"), extensions);
  return named.empty() ? arguments.text("--format") : named;
}

void require_text_output(const Arguments& arguments) {
  format_of_name(arguments.text("--output"), {"txt"});
}

}  // namespace cgtseq::cli
