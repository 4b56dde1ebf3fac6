#include "cgtseq/search/misere/search.hpp"

#include <algorithm>

namespace cgtseq {
namespace {

// A part is replaced by its form if the rules give it no more than this size. Trials on Cram chose
// it.
constexpr float largest_small_part = 16;

// Moves are tried from the least sum of these, so one that halves a part comes early.
float cost_of_size(float size) { return size * size; }

// A move to a sum that is lost decides the sum before it, and any other move does not.
std::optional<bool> after_move(bool is_won) { return is_won ? std::nullopt : std::optional(true); }

constexpr Facts is_won_at(bool turn) { return turn ? 4 : 1; }
constexpr Facts is_lost_at(bool turn) { return turn ? 8 : 2; }

}  // namespace

void MisereSearch::Tally::add(const Tally& other) {
  *this = {key + other.key, cost + other.cost, wild + other.wild, firm + other.firm,
           nim_sum ^ other.nim_sum};
}

MisereSearch::Tally MisereSearch::Tally::without(const Tally& other) const {
  return {key + -other.key, cost - other.cost, wild - other.wild, firm - other.firm,
          nim_sum ^ other.nim_sum};
}

void MisereSearch::add_item(const Item& item, Move& move) {
  items_.push_back(item);
  move.tally.add(item.tally);
  ++move.end;
}

void MisereSearch::add_form(Form form, Move& move) {
  if (is_impartial_) {
    if (form >= mates_.size()) {
      mates_.resize(form + 1, IdTable::none);
    }
    if (mates_[form] == IdTable::none) {
      const Form mate = forms.sum(form, MisereForms::star);
      const bool is_simpler =
          std::pair(forms[mate].birthday, mate) < std::pair(forms[form].birthday, form);
      mates_[form] = is_simpler ? (2 * mate) + 1 : 2 * form;
    }
    move.turn = move.turn != (mates_[form] % 2 != 0);
    form = mates_[form] / 2;
  }
  if (form != MisereForms::zero) {
    const MisereForms::Entry& entry = forms[form];
    add_item(
        {{Fingerprint().with(form).with(of_form), cost_of_size(static_cast<float>(entry.birthday)),
          entry.is_tame ? 0 : 1, entry.is_firm() ? 1 : 0, entry.nim_value},
         static_cast<std::int32_t>(form),
         Item::Kind::form},
        move);
  }
}

void MisereSearch::add_integer(std::int64_t count, Move& move) {
  assert(std::abs(count) <= INT32_MAX);
  if (count != 0) {
    add_item({{Fingerprint().with(static_cast<std::uint64_t>(count)).with(of_integer), 1, 1},
              static_cast<std::int32_t>(count),
              Item::Kind::integer},
             move);
  }
}

void MisereSearch::add_part(std::size_t index, bool negated, Move& move) {
  const Part part = (*this)[index];
  const detail::Rulebook::Traits traits = rulebooks_[part.ruleset]->traits;
  negated = negated != part.negated && !traits.is_impartial;
  if (part.kind == Part::Kind::value && !traits.is_impartial) {
    add_integer(static_cast<std::int64_t>(negated ? -part.key.low : part.key.low), move);
    return;
  }
  Form form = IdTable::none;
  if (part.kind == Part::Kind::value || (is_impartial_ && !traits.guides_search)) {
    form = known_form(part);
  } else if (is_impartial_ && part.size <= largest_small_part) {
    form = form_of_part(index);
  }
  if (form != IdTable::none) {
    add_form(form, move);
  } else {
    add_item({{negated ? part.key.with(of_negative) : part.key, cost_of_size(part.size), 1},
              static_cast<std::int32_t>(index),
              Item::Kind::part,
              negated},
             move);
  }
}

// Adds the moves in one item of the sum.
void MisereSearch::add_moves(const Move& sum, std::uint32_t place) {
  const Item item = items_[place];
  const Side mover = sum.turn && !is_impartial_ ? Side::right : Side::left;
  const Tally rest = sum.tally.without(item.tally);
  const auto add = [&](auto&& add_items) {
    const auto end = static_cast<std::uint32_t>(items_.size());
    Move move{rest, place, end, end, sum.turn == is_impartial_};
    spend(4);
    add_items(move);
    table_.prefetch(move.tally.key);
    moves_.push_back(move);
  };
  if (item.kind == Item::Kind::form) {
    for (const Form option : std::span(forms[static_cast<Form>(item.which)].options)) {
      add([&](Move& move) { add_form(option, move); });
    }
  } else if (item.kind == Item::Kind::part) {
    std::size_t next = size();
    push_options(static_cast<std::size_t>(item.which), item.negated ? opposite(mover) : mover);
    while (next < size()) {
      add([&](Move& move) {
        do {
          add_part(next, item.negated, move);
        } while (!(*this)[next++].ends_option);
      });
    }
  } else if ((item.which > 0) == (mover == Side::left)) {
    add([&](Move& move) { add_integer(item.which + (item.which > 0 ? -1 : 1), move); });
  }
}

// With no firm part, each tame part is like a heap of 0 or 1, and the player who takes the last
// loses.
std::optional<bool> MisereSearch::known_win(const Move& sum) const {
  if (is_impartial_ && sum.tally.wild == 0) {
    return (sum.tally.nim_sum == (sum.turn ? 1 : 0)) == (sum.tally.firm == 0);
  }
  const Facts facts = table_.find(sum.tally.key);
  return (facts & (is_won_at(sum.turn) | is_lost_at(sum.turn))) != 0
             ? std::optional((facts & is_won_at(sum.turn)) != 0)
             : std::nullopt;
}

// Makes a frame for the sum, whose items are all those from `first` to `end`. Returns whether it is
// won, if its moves show that at once.
std::optional<bool> MisereSearch::enter(Move sum) {
  if (!frames_.empty()) {
    const Move& earlier = frames_[std::bit_floor(frames_.size()) - 1].reached;
    if (earlier.tally.key == sum.tally.key && earlier.turn == sum.turn) {
      refuse_cycle();
    }
  }
  const std::size_t first_move = moves_.size();
  frames_.push_back({sum, size(), first_move, first_move, steps()});
  spend(20 + (sum.end - sum.first));
  if (is_impartial_ && sum.end == sum.first + 1 && items_[sum.first].kind == Item::Kind::form) {
    return forms[static_cast<Form>(items_[sum.first].which)].misere_nim_value != (sum.turn ? 1 : 0);
  }
  if (is_impartial_ && sum.turn) {
    moves_.push_back({sum.tally, IdTable::none, 0, 0, false});
  }
  for (std::uint32_t place = sum.first; place < sum.end; ++place) {
    if (place == sum.first || items_[place].tally.key != items_[place - 1].tally.key) {
      add_moves(sum, place);
    }
  }
  if (moves_.size() == first_move) {
    return true;
  }
  std::size_t kept = first_move;
  for (std::size_t i = first_move; i < moves_.size(); ++i) {
    const std::optional<bool> is_won = known_win(moves_[i]);
    if (is_won == false) {
      return true;
    }
    moves_[kept] = moves_[i];
    kept += is_won ? 0 : 1;
  }
  moves_.resize(kept);
  spend(2 * (kept - first_move));
  std::sort(moves_.begin() + static_cast<std::ptrdiff_t>(first_move), moves_.end(),
            [](const Move& a, const Move& b) {
              return std::pair(a.tally.cost, a.tally.key.low) <
                     std::pair(b.tally.cost, b.tally.key.low);
            });
  return std::nullopt;
}

// One of G and G + * is an option of the other, so they are never both lost.
void MisereSearch::leave(bool is_won) {
  const Frame frame = frames_.back();
  const bool turn = frame.reached.turn;
  const Facts lost = is_lost_at(turn) | (is_impartial_ ? is_won_at(!turn) : 0);
  if (table_.add(frame.reached.tally.key, is_won ? is_won_at(turn) : lost,
                 steps() - frame.steps_before) &&
      ++filled_ == table_.capacity() / 2) {
    table_.grow();
  }
  truncate(frame.first_part);
  items_.resize(frame.reached.first);
  moves_.resize(frame.first_move);
  frames_.pop_back();
}

// Returns what is then known of the top frame, which may be a new one.
std::optional<bool> MisereSearch::try_next_move() {
  Frame& frame = frames_.back();
  if (frame.next_move == moves_.size()) {
    return false;
  }
  Move move = moves_[frame.next_move++];
  if (const std::optional<bool> known = known_win(move)) {
    return after_move(*known);
  }
  const auto first = static_cast<std::uint32_t>(items_.size());
  for (std::uint32_t place = move.first; place < move.end; ++place) {
    items_.push_back(items_[place]);
  }
  for (std::uint32_t place = frame.reached.first; place < frame.reached.end; ++place) {
    if (place != move.moved) {
      items_.push_back(items_[place]);
    }
  }
  move.first = first;
  move.end = static_cast<std::uint32_t>(items_.size());
  return enter(move);
}

bool MisereSearch::wins(Side starter, std::span<const Start> sum) {
  truncate(0);
  items_.clear();
  moves_.clear();
  frames_.clear();
  is_impartial_ =
      std::ranges::all_of(sum, [](const Start& start) { return start.rules->traits.is_impartial; });
  Move whole{.tally = {is_impartial_ ? Fingerprint() : Fingerprint().with(of_partizan_sum)},
             .turn = !is_impartial_ && starter == Side::right};
  for (const Start& start : sum) {
    std::size_t next = size();
    for (push_start(start); next < size(); ++next) {
      add_part(next, start.negated, whole);
    }
  }
  if (const std::optional<bool> is_won = known_win(whole)) {
    return *is_won;
  }
  // This is set when the top frame is decided.
  for (std::optional<bool> is_won = enter(whole);; is_won = is_won ? is_won : try_next_move()) {
    if (is_won) {
      leave(*is_won);
      if (frames_.empty()) {
        return *is_won;
      }
      is_won = after_move(*is_won);
    }
  }
}

}  // namespace cgtseq
