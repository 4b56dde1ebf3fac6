#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "cgtseq/files/decoded_source.hpp"
#include "cgtseq/files/source.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/notation/calls.hpp"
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

std::string_view trailing_name(std::string_view text) {
  const std::string_view end =
      trim(text.substr(text.size() - std::min(text.size(), longest_call_name)));
  const auto start = std::find_if_not(end.rbegin(), end.rend(), [](char c) {
                       return is_letter(c) || is_digit(c) || c == '_';
                     }).base();
  return {start, end.end()};
}

// The names to which the comprehensions of a text give values.
std::set<std::string> bound_names(std::string_view text) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = text.find("<-", at)) != std::string_view::npos; ++at) {
    names.emplace(trailing_name(text.substr(0, at)));
  }
  return names;
}

// Whether a # between these two texts stands where an operand may, and before what can be a list.
bool takes_length(std::string_view before, std::string_view after,
                  const std::set<std::string>& variables) {
  const bool wants_operand =
      before.empty() ? after.starts_with('[') || after.starts_with('(')
                     : before.ends_with("..") ||
                           made_of(before.substr(before.size() - 1), "([,+-*/^%\\<>=!&|");
  const std::size_t start = std::min(after.find_first_not_of(" \t(["), after.size());
  const bool has_bracket = after.find('[') < start;
  const std::string name(leading_name(after.substr(start)));
  const bool is_call = after.substr(start + name.size()).starts_with('(');
  const bool is_list = name.empty()
                           ? has_bracket
                           : variables.contains(name) || (is_call && (has_bracket || name == "if"));
  return wants_operand && is_list;
}

// A # starts no comment in a board, where it is a square, or where it gives the length of a list.
void blank_out_comments(std::string& text) {
  if (text.find('#') == std::string::npos) {
    return;
  }
  const std::set<std::string> variables = bound_names(text);
  std::string_view before;  // It ends with the last character that is neither space nor comment.
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' && find_board_game(trailing_name(before)) != nullptr) {
      at = std::min(text.find(')', at), text.size() - 1);
    } else if (text[at] == '#' && (at == 0 || is_space(text[at - 1]))) {
      const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
      if (!takes_length(before, std::string_view(text).substr(at + 1, end - at - 1), variables)) {
        std::fill(&text[at], &text[end], ' ');
      }
    }
    before = is_space(text[at]) ? before : std::string_view(text).substr(0, at + 1);
  }
}

}  // namespace

std::string read_item(const Input& input) {
  std::string whole = read_text(input, limits::item_bytes);
  if (trim(whole).empty()) {
    throw InputError("the file is empty");
  }
  blank_out_comments(whole);
  return whole;
}

struct ItemReader::State {
  std::unique_ptr<Source> source;
  std::function<void()> before_waiting;
  std::unique_ptr<DecodedSource> text = std::make_unique<DecodedSource>(*source);
  std::vector<char> buffer = std::vector<char>(std::size_t{1} << 16);
  std::string_view unread = {};
  std::string item = {};
  std::size_t last_line_start = 0;
  std::uint64_t line = 0;
  bool after_cr = false;
  bool started = false;
  bool ended = false;

  /// Whether any text is still unread. This waits for more if the buffer is empty.
  bool has_more() {
    if (unread.empty() && !ended) {
      if (before_waiting) {
        before_waiting();
      }
      unread = {buffer.data(), text->read_some(buffer)};
      ended = unread.empty();
      if (!std::exchange(started, true)) {
        require_plain_text(unread);
      }
    }
    return !unread.empty();
  }

  [[nodiscard]] bool ends_in_comment() const {
    if (item.find('#', last_line_start) == std::string::npos) {
      return false;
    }
    constexpr std::size_t context = 10'000;
    std::string end = item.substr(last_line_start - std::min(last_line_start, context));
    blank_out_comments(end);
    return end.back() == ' ';
  }

  void append_line() {
    ++line;
    last_line_start = item.size();
    while (has_more()) {
      if (std::exchange(after_cr, false) && consume(unread, "\n")) {
        continue;
      }
      const std::string_view piece(unread.begin(), std::ranges::find_if(unread, is_line_end));
      if (item.size() + piece.size() > limits::item_bytes) {
        throw LimitError(
            {Cause::too_large,
             formatted("the line is too long: the limit is {} bytes", limits::item_bytes),
             line,
             0,
             {{"limit", std::to_string(limits::item_bytes)}}});
      }
      item += piece;
      unread.remove_prefix(piece.size());
      if (!unread.empty()) {
        after_cr = unread.front() == '\r';
        unread.remove_prefix(1);
        return;
      }
    }
  }
};

ItemReader::ItemReader(const Input& input, std::function<void()> before_waiting)
    : state_(std::make_unique<State>(State{open(input), std::move(before_waiting)})) {}
ItemReader::~ItemReader() = default;

std::optional<std::string_view> ItemReader::next() {
  std::string& item = state_->item;
  while (!state_->ended) {
    item.clear();
    state_->append_line();
    drop_byte_order_mark(item);
    // bc ends each piece of a long number with a backslash. One in a comment joins nothing.
    while (item.ends_with('\\') && !state_->ended && !state_->ends_in_comment()) {
      item.pop_back();
      state_->append_line();
    }
    blank_out_comments(item);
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
  const std::string_view text = state_->unread;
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
  state_->unread.remove_prefix(starts.at(count));
  state_->after_cr = state_->after_cr && count == 0;
  state_->line += count;
  return count;
}

std::uint64_t ItemReader::line() const { return state_->line; }

}  // namespace cgtseq
