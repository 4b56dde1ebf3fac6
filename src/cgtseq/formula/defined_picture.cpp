#include "cgtseq/formula/defined_picture.hpp"

#include <algorithm>

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/graphs.hpp"
#include "cgtseq/formula/shipped.hpp"
#include "cgtseq/rulesets/boards/squares.hpp"

namespace cgtseq {
namespace {

// A user's rules do not list their letters. So these are the letters of the board, and those of the
// short texts in the rules. A longer text is more likely to be a word.
std::string letters_for(const TextBoard& board, const Formula& formula, std::string letters) {
  constexpr std::size_t longest_pattern = 3;
  const auto add = [&](std::string_view text) {
    for (const char letter : text) {
      letters.append(letters.find(letter) == std::string::npos ? 1 : 0, letter);
    }
  };
  if (!formula.is_shipped) {
    for (const Formula::Node& node : formula.nodes) {
      add(node.fixed.is_text() && node.fixed.size() <= longest_pattern ? node.fixed.bytes() : "");
    }
    add(board.letters);
    std::ranges::sort(letters, {}, [](char letter) { return std::pair(letter != '.', letter); });
  }
  return letters;
}

// Returns no sizes if they would be only a part of the position. In the rules that ship, any other
// argument stays the same throughout a game.
std::vector<std::size_t> sizes_in(std::span<const Value> arguments, bool may_skip_others) {
  std::vector<std::size_t> sizes;
  const bool is_one_list = arguments.size() == 1 && arguments[0].is_list();
  for (const Value& value : is_one_list ? arguments[0].parts() : arguments) {
    if (value.is_word() && value.as_word() >= 0 &&
        std::cmp_less_equal(value.as_word(), Sketch::most_counters)) {
      sizes.push_back(static_cast<std::size_t>(value.as_word()));
    } else if (value.is_number() || is_one_list || !may_skip_others) {
      return {};
    }
  }
  return sizes;
}

Playable::Picture picture_of_sizes(std::vector<std::size_t> sizes, ShippedRules::Look look) {
  using Look = ShippedRules::Look;
  if (sizes.empty() || sizes.size() > Sketch::most_marks / Sketch::most_counters) {
    return {};
  }
  if (look == Look::cake && sizes.size() == 2) {
    return Squares{std::string(sizes[0] * sizes[1], '.'), sizes[1]}.sketch();
  }
  if (look == Look::coins) {
    std::string strip(std::ranges::max(sizes) + 1, '.');
    for (const std::size_t square : sizes) {
      strip[square] = 'O';
    }
    return Squares{strip, strip.size()}.sketch();
  }
  sizes.resize(look == Look::first_heap ? 1 : sizes.size());
  return Sketch::of_heaps(std::move(sizes));
}

Playable::Picture picture_of_edges(const Value& list) try {
  return graph_of_list(list).sketch();
} catch (const InputError&) {
  return {};
}

}  // namespace

std::optional<TextBoard> board_in(std::span<const Value> arguments) {
  if (arguments.size() != 1 || !unquoted(arguments[0])) {
    return std::nullopt;
  }
  const std::span rows = arguments[0].is_list() ? arguments[0].parts() : arguments;
  TextBoard board;
  for (const Value& row : rows) {
    board.letters += row.bytes();
    board.columns = std::max(board.columns, row.bytes().size());
  }
  const bool is_full = board.columns != 0 && board.letters.size() == rows.size() * board.columns;
  return is_full ? std::optional(board) : std::nullopt;
}

Playable::Picture picture_of_call(std::string_view name, std::span<const Value> arguments,
                                  const Formula& formula) {
  const Call* const namesake = find_shipped(name);
  const ShippedRules rules = namesake != nullptr ? *namesake->rules() : ShippedRules{};
  if (const std::optional<TextBoard> board = board_in(arguments)) {
    Sketch sketch = Squares{board->letters, board->columns}.sketch();
    sketch.letters = letters_for(*board, formula, std::string(rules.board.letters));
    sketch.most_squares = rules.board.most_squares();
    sketch.most_rows = arguments[0].is_list() ? sketch.most_squares : 1;
    return sketch;
  }
  if (arguments.size() == 1 && (arguments[0].is_text() || arguments[0].is_list()) &&
      arguments[0].size() == 0) {
    return Sketch();
  }
  return rules.takes[0] == ShippedRules::Takes::graph && arguments.size() == 1
             ? picture_of_edges(arguments[0])
             : picture_of_sizes(sizes_in(arguments, namesake != nullptr), rules.look);
}

}  // namespace cgtseq
