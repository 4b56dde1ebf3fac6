// Standard output for results, and standard error for the rest.
#pragma once

#include <cstdint>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq::cli {

/// The result cannot be written, for the reason that errno gives. No item is at fault.
struct WriteError : IoError {
  explicit WriteError(const std::string& name) : IoError(from_errno("cannot write " + name)) {}
  explicit WriteError(const IoError& error) : IoError(error) {}
};

/// Buffered. Each throws WriteError if the write fails.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

/// One line on standard error, after "cgtseq: ".
void complain(std::string_view message);
/// As complain, for why a fact is left out or will be slow. A long list gets only so many.
void note(std::string_view message);
/// One line on standard error, as it is.
void remark(std::string_view line);

/// Turns both aside, for when the result itself is sent to standard error.
void send_remarks_to(int descriptor);

/// A file that is opened takes the lowest free descriptor, and would get what is meant for a
/// standard stream that is closed. So this holds their places; using one still fails.
void reserve_standard_streams();

/// A line at the foot of a terminal, which the next one, or any remark, takes the place of.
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
