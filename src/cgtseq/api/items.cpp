#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cgtseq/files/line_source.hpp"
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/notation/comments.hpp"
#include "cgtseq/rulesets/graphs/graph_file.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

void drop_byte_order_mark(std::string& text) {
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
}

}  // namespace

std::string read_item(const Input& input) {
  std::string whole = read_text(input, limits::item_bytes);
  if (trim(whole).empty()) {
    throw InputError("the file is empty");
  }
  std::ranges::replace(whole, page_break, ' ');
  blank_out_comments(whole, argument_syntax);
  return whole;
}

struct ItemReader::State {
  LineSource lines;
  std::string item = {};
  std::size_t last_line_start = 0;

  [[nodiscard]] bool ends_in_comment() const {
    if (item.find('#', last_line_start) == std::string::npos) {
      return false;
    }
    constexpr std::size_t context = 10'000;
    std::string end = item.substr(last_line_start - std::min(last_line_start, context));
    blank_out_comments(end, argument_syntax);
    return end.back() == ' ';
  }

  void append_line() {
    last_line_start = item.size();
    lines.append_line(item);
  }
};

ItemReader::ItemReader(const Input& input, std::function<void()> before_waiting)
    : state_(new State{{input, std::move(before_waiting)}}) {}
ItemReader::~ItemReader() = default;

std::optional<std::string_view> ItemReader::next() {
  std::string& item = state_->item;
  while (!state_->lines.has_ended()) {
    item.clear();
    state_->append_line();
    drop_byte_order_mark(item);
    // bc ends each piece of a long number with a backslash. One in a comment joins nothing.
    while (item.ends_with('\\') && !state_->lines.has_ended() && !state_->ends_in_comment()) {
      item.pop_back();
      state_->append_line();
    }
    blank_out_comments(item, argument_syntax);
    if (!trim(item).empty()) {
      return item;
    }
  }
  return std::nullopt;
}

std::size_t ItemReader::offer_words(
    const std::function<std::size_t(std::span<const std::uint64_t>)>& take) {
  constexpr std::size_t most_lines = 256;
  constexpr std::size_t most_digits = 19;
  std::array<std::uint64_t, most_lines> words{};
  std::array<std::size_t, most_lines + 1> starts{};
  const std::string_view text = state_->lines.unread();
  std::size_t count = 0;
  for (std::size_t at = 0; count < most_lines; starts[++count] = ++at) {
    std::uint64_t word = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) {
      word = (10 * word) + static_cast<unsigned>(text[at] - '0');
    }
    if (at == text.size() || text[at] != '\n' || at - starts[count] - 1 >= most_digits) {
      break;
    }
    words[count] = word;
  }
  count = count == 0 ? 0 : take(std::span(words).first(count));
  state_->lines.pass(starts.at(count), count);
  return count;
}

std::uint64_t ItemReader::line() const { return state_->lines.count(); }

GraphFeed::GraphFeed(bool may_read_standard_input, std::function<void()> before_waiting)
    : files_(std::make_unique<GraphFiles>(may_read_standard_input, std::move(before_waiting))) {}
GraphFeed::~GraphFeed() = default;

bool GraphFeed::advance() { return files_->advance(); }

std::string GraphFeed::place() const { return files_->place(); }

std::vector<std::string> files_named_in(std::string_view text) {
  std::vector<std::string> paths;
  for (Scanner scanner(text); !scanner.rest().empty();) {
    if (!scanner.accept("(")) {
      scanner.advance(scanner.rest().empty() ? 0 : 1);
    } else if (scanner.accept("@")) {
      paths.emplace_back(trim(scanner.rest_of_call()));
      scanner.advance(paths.back().size());
    }
  }
  return paths;
}

void read_graphs(const Input& input, const std::function<void(const ListedGraph&)>& visit) {
  GraphFile file(input);
  do {
    const std::shared_ptr<const SimpleGraph> graph = file.graph();
    ListedGraph listed;
    listed.text = graph->name;
    std::ranges::transform(graph->vertices, std::back_inserter(listed.vertices),
                           &SimpleGraph::Vertex::label);
    for (const auto& [from, to] : edges_of(*graph)) {
      listed.edges.emplace_back(from, to);
    }
    visit(listed);
  } while (file.advance());
}

}  // namespace cgtseq
