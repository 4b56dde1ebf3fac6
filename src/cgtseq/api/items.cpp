#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cgtseq/files/decoded_source.hpp"
#include "cgtseq/files/source.hpp"
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/input.hpp"
#include "cgtseq/notation/comments.hpp"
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
    blank_out_comments(end, argument_syntax);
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
