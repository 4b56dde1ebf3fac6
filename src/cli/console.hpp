// Standard output for results, and standard error for the rest.
#pragma once

#include <cstdint>
#include <string_view>

#include "cgtseq/error.hpp"
#include "cgtseq/output.hpp"

namespace cgtseq::cli {

/// The result cannot be written, for the reason that errno gives. No item is at fault.
struct WriteError : IoError {
  explicit WriteError(const std::string& name) : IoError(from_errno("cannot write " + name)) {}
  explicit WriteError(const IoError& error) : IoError(error) {}
};

/// These write to a buffer for standard output. Each throws WriteError if a write fails.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

/// Writes one line to standard error, after "cgtseq: ".
void complain(std::string_view message);
/// Writes a note on why a fact is left out or will be slow. Only the first few notes of a long list
/// are shown.
void note(std::string_view message);
/// Writes one line to standard error, with no prefix.
void remark(std::string_view line);

/// Sends what is printed to this file, or with null to standard output again.
void send_results_to(const OutputFile* file);
/// Sends messages to another descriptor, for when the result itself goes to standard error.
void send_remarks_to(int descriptor);

/// If a standard stream is closed, the next file to be opened would take its descriptor, and
/// receive its output. This reserves the three descriptors. Using a closed one still fails.
void reserve_standard_streams();

/// The status is one line at the foot of a terminal. The next status or remark replaces it.
[[nodiscard]] bool shows_status();
void show_status(std::string_view line);
void erase_status();

/// The name that messages use for a path, which may be - for standard input.
[[nodiscard]] inline std::string display_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

/// Writes all of the text, waiting if a pipe is full. Returns false, with errno set, if that fails.
[[nodiscard]] bool write_all(int descriptor, std::string_view text);

}  // namespace cgtseq::cli
