// A b-file that grows while its terms are found. A thread of its own saves them, so a term never
// waits in memory for the next to be found.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <thread>

#include "cgtseq/bfile/write/stored_bfile.hpp"

namespace cgtseq {

class GrowingFile {
 public:
  /// The file must not be used in any other way until this is closed.
  explicit GrowingFile(StoredBfile& file) : file_(file), saver_([this] { keep_saving(); }) {}
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  ~GrowingFile() { stop(); }

  /// Takes a whole line. Returns false if a save has failed.
  [[nodiscard]] bool add(std::string_view line);
  /// Saves what is left. Throws the error of any save that has failed.
  void close();
  /// After close() has thrown, these are the lines that the file lacks.
  [[nodiscard]] const std::string& unsaved() const { return unsaved_; }

 private:
  void keep_saving();
  void stop();

  StoredBfile& file_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string unsaved_;
  bool is_closing_ = false;
  std::exception_ptr failure_;
  std::thread saver_;
};

}  // namespace cgtseq
