// Files of graphs. A file of codes has a graph on each line. Any other file has one graph.
#pragma once

#include <map>
#include <optional>

#include "cgtseq/files/line_source.hpp"
#include "cgtseq/rulesets/graphs/formats.hpp"

namespace cgtseq {

/// Reads the graphs one at a time, so that a stream of any length takes constant memory.
class GraphFile {
 public:
  explicit GraphFile(const Input& input, std::function<void()> before_waiting = {});

  /// The present graph. Throws InputError if it is malformed.
  [[nodiscard]] std::shared_ptr<const SimpleGraph> graph();
  /// Returns false if there is no other graph.
  [[nodiscard]] bool advance();

  [[nodiscard]] bool has_several() const { return has_several_; }
  [[nodiscard]] std::uint64_t line() const { return lines_.front().number; }

 private:
  bool reads_line();

  LineSource source_;
  /// The first is the present code, and there may be one more. For any other form, all are here.
  std::vector<GraphLine> lines_;
  Lease memory_;
  bool has_codes_ = false;
  bool has_several_ = false;
  std::shared_ptr<const SimpleGraph> graph_;
};

/// The files that are open for the class GraphFeed. The newest such object on a thread is in force.
class GraphFiles {
 public:
  GraphFiles(bool may_read_standard_input, std::function<void()> before_waiting);
  GraphFiles(const GraphFiles&) = delete;
  GraphFiles& operator=(const GraphFiles&) = delete;
  ~GraphFiles() { in_force = outer_; }

  /// The graph that this path stands for now. With no object in force, the file must have only one.
  [[nodiscard]] static std::shared_ptr<const SimpleGraph> graph_at(const std::string& path);

  [[nodiscard]] bool advance() { return stream_ != nullptr && stream_->advance(); }
  [[nodiscard]] std::string place() const;

 private:
  static inline constinit thread_local GraphFiles* in_force = nullptr;

  GraphFiles* outer_;
  bool may_read_standard_input_;
  std::function<void()> before_waiting_;
  std::map<std::string, GraphFile> files_;
  /// The one file that has several graphs.
  GraphFile* stream_ = nullptr;
};

}  // namespace cgtseq
