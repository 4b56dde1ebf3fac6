#include "cgtseq/rulesets/graphs/graph_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A comment starts at a # that begins a word, or at a % that begins the line. A spreadsheet's
// error, such as #N/A, is no comment. A line such as sep=; is a hint for Excel, and is left out.
std::string bare_line(std::string text) {
  text = with_each_replaced(with_each_replaced(text, byte_order_mark, ""), no_break_space, " ");
  const std::string_view line = trim(text);
  const bool is_error = std::ranges::any_of(
      std::array{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"},
      [line](const char* word) { return line.find(word) != std::string_view::npos; });
  if (is_error) {
    return std::string(line);
  }
  if (line.find_first_of("#%") == 0 || line.starts_with("sep=")) {
    return "";
  }
  return std::string(trim(line.substr(0, std::min(line.find(" #"), line.find("\t#")))));
}

}  // namespace

// A list of edges may start with a word that could be a code, so the second line is read too.
GraphFile::GraphFile(const Input& input, std::function<void()> before_waiting)
    : source_(input, std::move(before_waiting)) {
  if (!reads_line()) {
    throw InputError("there is no graph in it");
  }
  has_codes_ = looks_like_code(lines_[0].text) &&
               (!reads_line() || lines_[1].text.find_first_of(" \t,") == std::string::npos);
  has_several_ = has_codes_ && lines_.size() > 1;
  while (!has_codes_ && reads_line()) {
    memory_.hold((2 * sizeof(GraphLine)) + lines_.back().text.size());
  }
}

bool GraphFile::reads_line() {
  while (!source_.has_ended()) {
    poll_cancelled();
    std::string text;
    source_.append_line(text);
    text = bare_line(std::move(text));
    if (!text.empty() && text != ">>graph6<<" && text != ">>sparse6<<") {
      lines_.push_back({source_.count(), std::move(text)});
      return true;
    }
  }
  return false;
}

std::shared_ptr<const SimpleGraph> GraphFile::graph() {
  const auto from_code = [](const GraphLine& line) {
    try {
      return coded_graph(line.text);
    } catch (const InputError& error) {
      line.refuse(error.what());
    }
  };
  if (!graph_) {
    const auto from_lines = is_dimacs(lines_) ? dimacs_graph : edge_list_graph;
    graph_ =
        std::make_shared<const SimpleGraph>(has_codes_ ? from_code(lines_[0]) : from_lines(lines_));
  }
  return graph_;
}

bool GraphFile::advance() {
  if (!has_several_ || (lines_.size() == 1 && !reads_line())) {
    return false;
  }
  lines_.erase(lines_.begin());
  graph_.reset();
  return true;
}

GraphFiles::GraphFiles(bool may_read_standard_input, std::function<void()> before_waiting)
    : outer_(std::exchange(in_force, this)),
      may_read_standard_input_(may_read_standard_input),
      before_waiting_(std::move(before_waiting)) {}

std::shared_ptr<const SimpleGraph> GraphFiles::graph_at(const std::string& path) {
  GraphFiles* const feed = in_force;
  if (feed == nullptr) {
    GraphFile file(path);
    if (file.has_several()) {
      throw InputError("it has several graphs, and only one can be used here");
    }
    return file.graph();
  }
  if (path == "-" && !feed->may_read_standard_input_) {
    throw InputError("it holds the list of games, and so cannot hold their graphs too");
  }
  GraphFile& file = feed->files_.try_emplace(path, path, feed->before_waiting_).first->second;
  if (file.has_several()) {
    if (feed->stream_ != nullptr && feed->stream_ != &file) {
      feed->stream_ = nullptr;
      throw InputError({Cause::two_meanings,
                        "two files have several graphs, which may be meant side by side or in all "
                        "pairs; use one such file"});
    }
    feed->stream_ = &file;
  }
  return file.graph();
}

std::string GraphFiles::place() const {
  return stream_ != nullptr ? formatted("the graph on line {}", stream_->line()) : "";
}

}  // namespace cgtseq
