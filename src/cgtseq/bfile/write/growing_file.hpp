// A b-file that grows while its terms are found.
//
// A kill or a power cut can stop an append in the middle of a line, which would leave a wrong term.
// So each save writes a new copy, and puts it in the old one's place. A thread of its own does
// that, and so a term never waits in memory for the next to be found.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "cgtseq/integer/public.hpp"

namespace cgtseq {

class GrowingFile {
 public:
  /// The file must be missing, empty, or a strict b-file that starts at this index. Any line of the
  /// header that it lacks is added with the first save.
  GrowingFile(std::string path, const Integer& first, std::string_view header);
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  ~GrowingFile();

  /// Takes a whole line. Throws the IoError of any save that has failed.
  void add(std::string_view line);
  /// Saves what is left, and returns the size of the file. Throws IoError if any save has failed.
  std::uint64_t close();

 private:
  void keep_saving();
  void save(std::string_view lines);
  void stop();

  std::string path_;
  std::string first_;
  std::vector<std::string> header_;
  std::uint64_t header_bytes_ = 0;
  std::uint64_t bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string unsaved_;
  bool is_closing_ = false;
  std::exception_ptr failure_;
  std::thread saver_;
};

}  // namespace cgtseq
