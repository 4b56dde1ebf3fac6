#include "cgtseq/files/line_source.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

bool LineSource::has_more() {
  if (unread_.empty() && !has_ended_) {
    if (before_waiting_) {
      before_waiting_();
    }
    unread_ = {buffer_.data(), text_.read_some(buffer_)};
    has_ended_ = unread_.empty();
    if (!std::exchange(has_started_, true)) {
      require_plain_text(unread_);
    }
  }
  return !unread_.empty();
}

void LineSource::append_line(std::string& text) {
  ++count_;
  while (has_more()) {
    if (std::exchange(is_after_cr_, false) && consume(unread_, "\n")) {
      continue;
    }
    const std::string_view piece(unread_.begin(), std::ranges::find_if(unread_, is_line_end));
    if (text.size() + piece.size() > limits::item_bytes) {
      throw LimitError(
          {Cause::too_large,
           formatted("the line is too long: the limit is {} bytes", limits::item_bytes),
           count_,
           0,
           {{"limit", std::to_string(limits::item_bytes)}}});
    }
    text += piece;
    unread_.remove_prefix(piece.size());
    if (!unread_.empty()) {
      is_after_cr_ = unread_.front() == '\r';
      unread_.remove_prefix(1);
      return;
    }
  }
}

}  // namespace cgtseq
