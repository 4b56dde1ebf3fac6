// Numbers the positions of any C++ rules as they are offered, for the search of valuation.hpp.
#include <vector>

#include "cgtseq/search/values/valuation.hpp"
#include "cgtseq/search/values/value_search.hpp"

namespace cgtseq {

using detail::PositionStore;

class SearchTable final : public Valuation {
 public:
  SearchTable(PositionStore& store, GameStore& games, bool is_impartial)
      : Valuation(games, is_impartial), store_(store) {}

  Game value_offered_by(const std::function<void()>& offering) {
    store_.offers_.clear();
    store_.forget_parts();
    waiting_.reset();
    return value_of([&] {
      offering();
      take_offers();
    });
  }

  void spend(std::uint64_t steps) { engine().meter().spend(steps); }

  void take_offers() {
    std::vector<Offer>& offers = store_.offers_;
    spend(detail::usual_steps * offers.size());
    make_room_for_parts(offers.size() + 1);
    for (const Offer offer : offers) {
      index_.prefetch(mix(0, offer.word));
    }
    std::size_t part = 0;
    for (const auto [word, kind] : offers) {
      if (kind == Offer::Kind::end_of_left_options) {
        end_left_options();
        continue;
      }
      add_waiting(kind == Offer::Kind::end_of_option);
      if (kind == Offer::Kind::value) {
        waiting_ = {worth_of(static_cast<std::int64_t>(word)), kind};
      } else if (kind != Offer::Kind::end_of_option) {
        // The hash is mixed, because std::hash often returns a number unchanged.
        waiting_ = {number_of(part++, mix(0, word)), kind};
      }
    }
    offers.clear();
    store_.forget_parts();
  }

 private:
  using Offer = PositionStore::Offer;

  void expand(std::uint32_t number) override {
    store_.offer_options(number);
    take_offers();
  }
  std::string describe(std::uint32_t number) override { return store_.describe(number); }

  void add_waiting(bool ends_option) {
    if (waiting_ && waiting_->kind != Offer::Kind::value) {
      add_part(static_cast<std::uint32_t>(waiting_->word),
               waiting_->kind == Offer::Kind::negated_part, ends_option);
    } else if (waiting_ || ends_option) {
      add_worth(waiting_ ? static_cast<Worth>(waiting_->word) : worth_of(0), ends_option);
    }
    waiting_.reset();
  }

  std::uint32_t number_of(std::size_t part, std::uint64_t hash) {
    // A poor hash must cost steps, or no budget would end the search.
    std::uint32_t number = index_.find(hash, [&](std::uint32_t other) {
      const bool is_same = store_.is_same(part, other);
      if (!is_same) {
        spend(1);
      }
      return is_same;
    });
    if (number != IdTable::none) {
      return number;
    }
    make_room_for_positions(1);
    make_room(index_);
    const std::size_t bytes = store_.store(part);
    number = add_positions(1);
    index_.insert(hash, number);
    hold(bytes);
    return number;
  }

  PositionStore& store_;
  IdTable index_;
  /// The number or worth of the last part, until the next offer shows whether it ends its option.
  std::optional<Offer> waiting_;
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
