#include "cgtseq/rulesets/chomp/chomp.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using ShortRows = std::array<std::uint8_t, 16>;
using LongRows = std::vector<std::uint16_t>;

// A position is the lengths of its rows, and keeps those that have been eaten as zeros. The rules
// offer no `size`, since a bar never falls into parts, and its nim-value needs those of all smaller
// bars.
template <class Rows>
struct ChompRules {
  using Position = Rows;
  using Length = typename Rows::value_type;
  static constexpr bool is_thread_safe = true;

  // The largest bites come first, since they leave the least to search.
  static void options(const Rows& rows, auto&& add) {
    for (Length kept = 0; kept < rows[0]; ++kept) {
      const auto reach = std::ranges::find_if(rows, [kept](Length row) { return row <= kept; });
      Rows option = rows;
      std::fill(option.begin(), option.begin() + (reach - rows.begin()), kept);
      for (std::size_t top = 0; top < rows.size() && rows[top] > kept; ++top) {
        if (top != 0 || kept != 0) {
          add(option);
        }
        option[top] = rows[top];
      }
    }
  }

  static void write(const Rows& rows, std::string& text) {
    text += "chomp(";
    for (std::size_t i = 0; i < rows.size() && rows[i] != 0; ++i) {
      text.append(i == 0 ? "[" : ",").append(std::to_string(rows[i]));
    }
    text += "])";
  }
  static std::optional<Rows> read(std::string_view text, Rows rows) {
    std::ranges::fill(rows, 0);
    std::uint64_t most = std::numeric_limits<Length>::max();
    for (std::size_t i = 0; i < rows.size() && consume(text, i == 0 ? "chomp([" : ","); ++i) {
      const std::uint64_t length = take_count(text).value_or(0);
      if (length == 0 || length > std::exchange(most, length)) {
        return std::nullopt;
      }
      rows[i] = static_cast<Length>(length);
    }
    return text == "])" && rows[0] != 0 ? std::optional(rows) : std::nullopt;
  }

  static std::size_t hash(const Rows& rows) { return detail::plain_fingerprint(rows).low; }
  static std::size_t steps(const Rows& rows) { return detail::usual_steps + (rows.size() / 16); }
};

// Turning a bar about its diagonal changes nothing in the game.
LongRows columns_of(const LongRows& rows) {
  LongRows columns(rows[0]);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::uint16_t shorter = i + 1 < rows.size() ? rows[i + 1] : 0;
    std::fill(columns.begin() + shorter, columns.begin() + rows[i], i + 1);
  }
  return columns;
}

}  // namespace

std::string ChompBar::key() const {
  return rows_.front() == rows_.back() ? formatted("chomp({},{})", rows_.size(), rows_.front())
                                       : formatted("chomp([{}])", joined(rows_, ","));
}

void ChompBar::for_each_option(Side /*side*/, Searches& /*searches*/, const Visit& visit) const {
  ChompRules<LongRows>::options(rows_, [&](LongRows option) {
    std::erase(option, 0);
    visit({{std::make_shared<const ChompBar>(std::move(option))}});
  });
}

std::string ChompBar::name_of(const Choice& move, Searches& /*searches*/) const {
  const LongRows& after = move.left<ChompBar>().rows_;
  const auto bitten = std::ranges::mismatch(after, rows_).in1;
  return formatted("bite square ({},{})", bitten - after.begin() + 1,
                   bitten == after.end() ? 1 : *bitten + 1);
}

std::optional<detail::Start> ChompBar::start(Searches& searches) const {
  const LongRows rows = rows_.size() <= rows_[0] ? rows_ : columns_of(rows_);
  if (ShortRows few{}; rows.size() <= few.size() && rows[0] <= UINT8_MAX) {
    std::ranges::transform(rows, few.begin(),
                           [](std::uint16_t row) { return static_cast<std::uint8_t>(row); });
    return searches.start("short chomp", ChompRules<ShortRows>(), few);
  }
  return searches.start("long chomp", ChompRules<LongRows>(), rows);
}

// Every other bite of a rectangle takes its far corner too. So if biting only that corner loses,
// the first player can make the winning reply at once instead (Gale's strategy stealing).
bool ChompBar::is_plainly_won(Side player, Side starter) const {
  const bool is_one_square = rows_.size() == 1 && rows_[0] == 1;
  return player == starter && rows_.front() == rows_.back() && !is_one_square;
}

Playable::Picture ChompBar::picture() const {
  Sketch sketch;
  for (unsigned row = 0; row < rows_.size(); ++row) {
    for (unsigned column = 0; column < rows_[row]; ++column) {
      sketch.spots.push_back({1.0 * column, 1.0 * row, row + column == 0 ? '!' : '.'});
    }
    if (sketch.spots.size() > Sketch::most_marks) {
      break;
    }
  }
  return sketch;
}

}  // namespace cgtseq
