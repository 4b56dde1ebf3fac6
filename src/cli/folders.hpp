// The files that verify and lint are given, one by one or as folders.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/bfile.hpp"
#include "command.hpp"

namespace cgtseq::cli {

/// Which files of a folder are read. They are known by their names, as b106486.txt and A106486.seq.
enum class FolderFiles : std::uint8_t { bfiles, bfiles_and_entries };

[[nodiscard]] bool is_folder(const std::string& path);

/// Prints the reports on each file that the operand names, and returns the gravest exit code.
Exit report_on_files(const Arguments& arguments, std::string_view operand, FolderFiles wanted,
                     const std::function<std::vector<Report>(const std::string& path)>& examine);

}  // namespace cgtseq::cli
