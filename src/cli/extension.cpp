#include "extension.hpp"

#include <algorithm>
#include <filesystem>

#include "cgtseq/error.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {

void infer_format(const Command& command, Arguments& arguments) {
  constexpr std::string_view well_known =
      " bz2 docx dot eps gif gz htm html jpeg jpg json ods pdf png ps svg webp xls xlsx xz zip "
      "zst ";
  const auto is_well_known = [&](const std::string& name) {
    return well_known.find(' ' + name + ' ') != std::string_view::npos;
  };
  const std::string path = arguments.text("--output");
  std::string extension = lower_case(std::filesystem::path(path).extension().string()).erase(0, 1);
  extension = extension == "gv" ? "dot" : extension;
  const auto format = std::ranges::find(command.flags, "--format", &Flag::name);
  if (const std::string own = extension == "tex" ? "latex" : extension;
      (own == "csv" || own == "latex") && format != command.flags.end() &&
      std::ranges::count(format->choices, own) != 0) {
    arguments.defaults["--format"] = own;
  }
  if (!is_well_known(extension) || (arguments.has("--format") && !command.writes_bfile)) {
    return;
  }
  std::vector<std::string> writable;
  if (!is_well_known(arguments.defaults["--format"])) {
    writable.emplace_back("txt");
  }
  if (format != command.flags.end() && !command.writes_bfile) {
    std::ranges::copy_if(format->choices, std::back_inserter(writable), is_well_known);
  }
  if (std::ranges::count(writable, extension) == 0) {
    throw InputError(
        formatted("cannot write {}: this command makes no {} file; end the name in .{}",
                  one_line(path), extension, joined(writable, " or .")));
  }
  arguments.defaults["--format"] = extension;
}

}  // namespace cgtseq::cli
