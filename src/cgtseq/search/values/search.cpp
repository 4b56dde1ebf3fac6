// The value of a position is {values of Left's options | values of Right's}, and the value of an
// option is the sum of those of its parts. Each distinct part gets a number when it is first
// offered, and is valued once.
//
// The search is depth first, on a stack of its own, so a game may be as long as memory allows. A
// position that is met while it is still on the stack can follow from itself, which is a cycle.
#include <algorithm>
#include <array>
#include <cassert>
#include <utility>
#include <vector>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/search/values/value_search.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

using detail::PositionStore;

class SearchTable {
 public:
  SearchTable(PositionStore& store, GameStore& games, bool is_impartial)
      : store_(store),
        games_(games),
        zero_(GamesCall(games).handle(Engine::zero)),
        is_impartial_(is_impartial) {}

  [[nodiscard]] std::size_t size() const { return values_.size(); }

  Game value_offered_by(const std::function<void()>& offering) {
    const GamesCall call(games_);
    static_cast<void>(call.id(zero_));  // refuses a Games that has been cleared
    const Session session(*this, call.engine());
    offering();
    take_offers();
    search();
    const Step* step = steps_.data();
    const Value value = sum_of_parts(step);
    return call.handle(is_impartial_ ? engine_->nimber(value) : value);
  }

  void spend(std::uint64_t steps) { engine_->meter().spend(steps); }

  /// Turns what has been offered into steps.
  void take_offers() {
    std::vector<Offer>& offers = store_.offers_;
    engine_->meter().spend(detail::usual_steps * offers.size());
    reserve(steps_, offers.size());
    for (const Offer offer : offers) {
      index_.prefetch(mix(0, offer.word));
    }
    std::size_t part = 0;
    for (const auto [word, kind] : offers) {
      if (kind <= Offer::Kind::negated_part) {
        const bool negated = kind == Offer::Kind::negated_part;
        // The hash is mixed, because std::hash often returns a number unchanged.
        steps_.push_back((2 * number_of(part++, mix(0, word))) + (negated ? 1 : 0));
      } else if (kind == Offer::Kind::value) {
        steps_.push_back(first_value + (is_impartial_ ? small_nim_value(word)
                                                      : integer(static_cast<std::int64_t>(word))));
      } else {
        steps_.push_back(kind == Offer::Kind::end_of_option ? end_of_option : end_of_left_options);
      }
    }
    offers.clear();
    store_.forget_parts();
  }

 private:
  using Offer = PositionStore::Offer;

  /// A GameId, or a nim-value if the game is impartial.
  using Value = std::uint32_t;
  static constexpr Value not_begun = ~Value{0};
  static constexpr Value on_stack = not_begun - 1;

  /// A step is one of three things: twice the number of a part, plus 1 if it is negated;
  /// first_value plus a GameId; or an end marker.
  using Step = std::uint32_t;
  static constexpr Step first_value = Step{1} << 31;
  static constexpr Step end_of_option = ~Step{0};
  static constexpr Step end_of_left_options = end_of_option - 1;

  /// A position whose options are the steps from `first` on, and the step that was waiting for it.
  struct Frame {
    std::uint32_t number;
    std::size_t first;
    std::size_t resume_at;
  };

  /// One call of the search. However the call ends, no position is left half valued.
  class Session {
   public:
    Session(SearchTable& table, Engine& engine) : table_(table) { table.engine_ = &engine; }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
      for (const Frame& frame : table_.frames_) {
        table_.values_[frame.number] = not_begun;
      }
      table_.frames_.clear();
      table_.steps_.clear();
      table_.store_.offers_.clear();
      table_.store_.forget_parts();
      table_.engine_ = nullptr;
    }

   private:
    SearchTable& table_;
  };

  template <class Item>
  void reserve(std::vector<Item>& list, std::size_t more) {
    if (list.size() + more > list.capacity()) [[unlikely]] {
      const std::size_t capacity = 2 * (list.size() + more);
      memory_.hold((capacity - list.capacity()) * sizeof(Item));
      list.reserve(capacity);
    }
  }

  std::uint32_t number_of(std::size_t part, std::uint64_t hash) {
    // A poor hash must cost steps, or no budget would end the search.
    std::uint32_t number = index_.find(hash, [&](std::uint32_t other) {
      const bool is_same = store_.is_same(part, other);
      if (!is_same) {
        engine_->meter().spend(1);
      }
      return is_same;
    });
    if (number != IdTable::none) {
      __builtin_prefetch(&values_[number]);
      return number;
    }
    if (values_.size() >= bit(30)) {
      limits::refuse_as("too many positions: the limit is 2^30", "2^30");
    }
    number = static_cast<std::uint32_t>(values_.size());
    reserve(values_, 1);
    if (const std::size_t bytes = index_.bytes_after_insert(); bytes != index_.bytes()) {
      Budget::require_room(bytes);
      const std::size_t growth = bytes - index_.bytes();
      index_.make_room();
      memory_.hold(growth);
    }
    const std::size_t bytes = store_.store(part);
    values_.push_back(not_begun);
    index_.insert(hash, number);
    memory_.hold(bytes);
    return number;
  }

  // Values each part among the steps.
  void search() {
    for (std::size_t next = 0;;) {
      while (next < steps_.size() &&
             (steps_[next] >= first_value || values_[steps_[next] / 2] < on_stack)) {
        ++next;
      }
      if (next < steps_.size()) {
        next = begin(steps_[next] / 2, next);
      } else if (frames_.empty()) {
        return;
      } else {
        next = finish();
      }
    }
  }

  // These return the step at which the search continues.
  std::size_t begin(std::uint32_t number, std::size_t resume_at) {
    if (values_[number] == on_stack) {
      refuse_cycle(number);
    }
    poll_cancelled();
    reserve(frames_, 1);
    frames_.push_back({number, steps_.size(), resume_at});
    values_[number] = on_stack;
    store_.offer_options(number);
    take_offers();
    return frames_.back().first;
  }

  std::size_t finish() {
    const Frame frame = frames_.back();
    options_.clear();
    std::size_t left_count = 0;
    const Step* const end = steps_.data() + steps_.size();
    for (const Step* step = steps_.data() + frame.first; step != end; ++step) {
      if (*step == end_of_left_options) {
        left_count = options_.size();
      } else {
        options_.push_back(sum_of_parts(step));
      }
    }
    const GameList options = options_;
    values_[frame.number] =
        is_impartial_ ? mex()
                      : engine_->make(options.first(left_count), options.subspan(left_count));
    steps_.resize(frame.first);
    frames_.pop_back();
    return frame.resume_at;
  }

  // Moves the step on to the end of its option.
  Value sum_of_parts(const Step*& step) {
    Value total = is_impartial_ ? 0 : Engine::zero;
    for (; *step != end_of_option; ++step) {
      const Value part = value_of(*step);
      total = is_impartial_ ? total ^ part : engine_->sum(total, part);
    }
    return total;
  }

  Value value_of(Step step) {
    if (step >= first_value) {
      return step - first_value;
    }
    const Value value = values_[step / 2];
    assert(value < on_stack);
    return step % 2 == 0 ? value : engine_->negative(value);
  }

  static Value small_nim_value(std::uint64_t value) {
    if (value >= bit(30)) {
      limits::refuse_as("a nim-heap in the rules is too large: the limit is 2^30", "2^30");
    }
    return static_cast<Value>(value);
  }

  GameId integer(std::int64_t count) {
    auto& [known_count, known] = integers_[static_cast<std::uint64_t>(count) % integers_.size()];
    if (known == 0 || known_count != count) {
      known = engine_->number(long{count});
      known_count = count;
    }
    return known;
  }

  Value mex() {
    is_taken_.assign(options_.size() + 1, 0);
    for (const Value value : options_) {
      if (value < options_.size()) {
        is_taken_[value] = 1;
      }
    }
    return static_cast<Value>(std::ranges::find(is_taken_, 0) - is_taken_.begin());
  }

  [[noreturn]] void refuse_cycle(std::uint32_t number) {
    const auto moves = static_cast<std::uint64_t>(
        frames_.end() - std::ranges::find(frames_, number, &Frame::number));
    const std::string position = store_.describe(number);
    Finding finding{
        .cause = Cause::cycle,
        .text =
            formatted("the moves form a cycle: {} can come back after {}; loopy games are not "
                      "handled",
                      position.empty() ? "a position" : excerpt(position), counted(moves, "move")),
        .values = {{"moves", std::to_string(moves)}}};
    if (!position.empty()) {
      finding.values["position"] = position;
    }
    throw InputError(std::move(finding));
  }

  PositionStore& store_;
  GameStore& games_;
  Game zero_;
  bool is_impartial_;

  IdTable index_;
  std::vector<Value> values_;  // by number
  Lease memory_;
  std::array<std::pair<std::int64_t, GameId>, 64> integers_{};  // recent ones; 0 is no id

  // The engine of the call that is in progress.
  Engine* engine_ = nullptr;
  std::vector<Frame> frames_;
  std::vector<Step> steps_;
  std::vector<Value> options_;
  std::vector<std::uint8_t> is_taken_;
};

PositionStore::PositionStore(GameStore& games, bool is_impartial)
    : table_(std::make_unique<SearchTable>(*this, games, is_impartial)) {}
PositionStore::~PositionStore() = default;

std::size_t PositionStore::size() const { return table_->size(); }
void PositionStore::spend(std::uint64_t steps) { table_->spend(steps); }
void PositionStore::take_offers() { table_->take_offers(); }

Game PositionStore::value_offered_by(const std::function<void()>& offering) {
  return table_->value_offered_by(offering);
}

}  // namespace cgtseq
