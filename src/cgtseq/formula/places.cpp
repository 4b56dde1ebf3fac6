// where(F) and record_places(F). An index that belongs to the result is called a hit.
#include <numeric>

#include "cgtseq/formula/scan.hpp"
#include "cgtseq/formula/scanned.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/runtime/vectorized.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

/// A summary of one stretch that has hits.
struct Landmark {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  std::uint64_t hits_before = 0;
  std::optional<Rational> record_before;
  std::vector<std::int64_t> hits;  // if they are few; otherwise they are found again
};

/// The hits of one stretch, found without regard to any earlier stretch.
class StretchHits {
 public:
  StretchHits(bool records, std::size_t most_listed)
      : records_(records), most_listed_(most_listed) {}

  void clear() {
    count = 0;
    places.clear();
    values.clear();
  }

  void add(std::uint64_t place, const Values& found) {
    if (!found.words.empty()) {
      return records_ ? add_records(place, found.words) : add_nonzero(place, found.words);
    }
    if (records_ ? values.empty() || found.single > values.back() : !found.single.is_zero()) {
      add_hit(place, found.single);
    }
  }

  /// Drops the hits that do not beat the record of the earlier stretches, and updates that record.
  void follow(const std::optional<Rational>& record) {
    const auto beaten = record ? std::ranges::upper_bound(values, *record) - values.begin() : 0;
    places.erase(places.begin(), places.begin() + beaten);
    count -= static_cast<std::uint64_t>(beaten);
  }

  std::uint64_t count = 0;
  std::vector<std::int64_t> places;  // all of them, if they are records or at most most_listed
  std::vector<Rational> values;      // of records

 private:
  void add_hit(std::uint64_t place, const Rational& value) {
    ++count;
    places.push_back(static_cast<std::int64_t>(place));
    if (records_) {
      values.push_back(value);
    }
  }

  void add_nonzero(std::uint64_t place, std::span<const std::int64_t> words) {
    const std::size_t hits = words.size() - count_zeros(words);
    count += hits;
    for (std::size_t i = 0; hits != 0 && count <= most_listed_ && i < words.size(); ++i) {
      if (words[i] != 0) {
        places.push_back(static_cast<std::int64_t>(place + i));
      }
    }
  }

  void add_records(std::uint64_t place, std::span<const std::int64_t> words) {
    const auto beats = [this](std::int64_t word) {
      return values.empty() || Rational{word} > values.back();
    };
    if (!beats(vectorized([words] {
          return std::reduce(words.begin(), words.end(), words[0],
                             [](auto a, auto b) { return std::max(a, b); });
        }))) {
      return;
    }
    std::int64_t best = INT64_MIN;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i] <= best) {
        continue;
      }
      best = words[i];
      if (beats(best)) {
        add_hit(place + i, {best});
      }
    }
  }

  bool records_;
  std::size_t most_listed_;
};

class Hits {
 public:
  Hits(const std::shared_ptr<const Formula>& scanned, bool of_records)
      : formula(scanned), records(of_records), scan_(scanned, scanned->offset) {
    if (!records) {
      scan_.mark_as_filter();
    }
  }

  /// The landmark of the stretch that holds the hit with `rank` hits before it.
  Landmark landmark_of(std::uint64_t rank) {
    const bool is_found = scan_.extend([&] { return count_ > rank; },
                                       [this] { return std::make_unique<Counter>(*this); });
    const std::unique_lock lock = scan_.lock_results();
    if (!is_found) {
      scan_.refuse(formatted("it has only {}", counted(count_, "term")));
    }
    return *std::prev(std::ranges::upper_bound(landmarks_, rank, {}, &Landmark::hits_before));
  }

  const std::shared_ptr<const Formula> formula;
  const bool records;

 private:
  static constexpr std::size_t few = 32;

  class Counter final : public Gatherer {
   public:
    explicit Counter(Hits& all) : all_(all), stretch_(all.records, few) {}
    void clear() override { stretch_.clear(); }
    void add(std::uint64_t place, const Values& values) override { stretch_.add(place, values); }
    void merge(std::uint64_t begin, std::uint64_t end) override {
      stretch_.follow(all_.record_);
      if (stretch_.count != 0) {
        all_.memory_.hold((2 * sizeof(Landmark)) + (few * sizeof(std::int64_t)));
        all_.landmarks_.push_back(
            {begin, end, all_.count_, all_.record_,
             stretch_.count <= few ? stretch_.places : std::vector<std::int64_t>()});
        all_.count_ += stretch_.count;
        all_.record_ = all_.records ? std::optional(stretch_.values.back()) : std::nullopt;
      }
    }

   private:
    Hits& all_;
    StretchHits stretch_;
  };

  Lease memory_;
  Scan scan_;
  std::vector<Landmark> landmarks_;
  std::uint64_t count_ = 0;
  std::optional<Rational> record_;
};

class HitTerms final : public Terms {
 public:
  explicit HitTerms(std::shared_ptr<Hits> hits)
      : hits_(std::move(hits)), evaluator_(hits_->formula) {}

  Signed term(const Integer& n) override { return run(n, 1)[0]; }
  [[nodiscard]] TermCost cost() const override { return {30, 1}; }

  Run run(const Integer& n, std::uint64_t /*wanted*/) override {
    const std::uint64_t rank = n.is_word() ? n.low_word() - 1 : UINT64_MAX;
    if (rank < near_.hits_before || rank - near_.hits_before >= near_.hits.size()) {
      move_to(rank);
    }
    return {0, {}, std::span(near_.hits).subspan(rank - near_.hits_before)};
  }

 private:
  void move_to(std::uint64_t rank) {
    const unsigned offset = hits_->formula->offset;
    near_ = hits_->landmark_of(rank);
    if (near_.hits.empty()) {
      StretchHits stretch(hits_->records, Scan::longest_stretch);
      for (std::uint64_t place = near_.begin; place < near_.end;) {
        const Values values = evaluator_.from(offset + place, near_.end - place);
        stretch.add(place, values);
        place += values.size();
      }
      stretch.follow(near_.record_before);
      near_.hits = std::move(stretch.places);
    }
    for (std::int64_t& place : near_.hits) {
      place += offset;
    }
  }

  std::shared_ptr<Hits> hits_;
  Evaluator evaluator_;
  Landmark near_;
};

Definition places_of(std::string_view id, const std::shared_ptr<const Formula>& formula,
                     bool records) {
  const auto hits = std::make_shared<Hits>(formula, records);
  return {.info = {id, "", 1, "", ""},
          .make_terms = [hits] { return std::make_unique<HitTerms>(hits); },
          .formula = formula};
}

}  // namespace

Definition nonzero_places(const std::shared_ptr<const Formula>& formula) {
  return places_of("where", formula, /*records=*/false);
}

Definition record_places(const std::shared_ptr<const Formula>& formula) {
  return places_of("the list of records", formula, /*records=*/true);
}

}  // namespace cgtseq
