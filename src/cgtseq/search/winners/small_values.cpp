#include "cgtseq/search/winners/small_values.hpp"

#include <cmath>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

Fingerprint fingerprint_of(const Dyadic& number, std::int64_t ups, std::uint64_t nimber) {
  Fingerprint key = Fingerprint()
                        .with(static_cast<std::uint64_t>(number.sign()))
                        .with(number.exponent())
                        .with(static_cast<std::uint64_t>(ups))
                        .with(nimber);
  for (const std::uint64_t limb : limbs_of(number.numerator())) {
    key = key.with(limb);
  }
  return key;
}

// A larger number could not be added exactly, and is bounded on one side only.
constexpr long largest = 1 << 20;

Bounds bounds_on(const Dyadic& number) {
  if (number > largest) {
    return {.low = largest};
  }
  if (number < -largest) {
    return {.high = -largest};
  }
  const double near = number.to_mpq().get_d();
  return {near, near};
}

}  // namespace

template <class Item>
Item& SmallValues::entry_of(std::vector<Item>& by_id, GameId game) {
  if (game >= by_id.size()) {
    const std::size_t size = 2 * (std::size_t{game} + 1);
    memory_.hold((size - by_id.size()) * sizeof(Item));
    by_id.resize(size);
  }
  return by_id[game];
}

Fingerprint SmallValues::fingerprint(GameId game, Side viewer) {
  Fingerprint key = entry_of(fingerprints_, game)[index_of(viewer)];
  if (key != Fingerprint()) {
    return key;
  }
  if (engine_.is_simple(game)) {
    const auto [number, ups, nimber] = engine_.parts(game);
    key = viewer == Side::left ? fingerprint_of(engine_.value(number), ups, nimber)
                               : fingerprint_of(-engine_.value(number), -ups, nimber);
  } else {
    descend();
    key = key.with(2);  // no number has this sign
    for (const Side side : {viewer, opposite(viewer)}) {
      Fingerprint options;
      for (const GameId option : engine_.options(game, side)) {
        options = options + fingerprint(option, viewer);
      }
      key = key.with(options.low).with(options.high);
    }
  }
  return fingerprints_[game][index_of(viewer)] = key;
}

const SmallValues::Summary& SmallValues::summarize(GameId game) {
  Summary found{.views = {}, .mean = {}, .is_set = true};
  // The mean lies between the stops, which are often equal.
  const GameId stop = engine_.stop(game, Side::left);
  if (stop != engine_.stop(game, Side::right)) {
    found.mean = bounds_on(thermographs_.mast(game).mean);
    const double temperature = bounds_on(thermographs_.mast(game).temperature).high;
    found.temperature = std::nextafter(static_cast<float>(temperature), INFINITY);
  } else {
    found.mean = stop == game ? bounds_on(engine_.value(stop)) : summary(stop).mean;
  }
  const double mean = found.mean.low == found.mean.high ? found.mean.low : 0;
  for (const Side viewer : both_sides) {
    const int sign = viewer == Side::left ? 1 : -1;
    const auto whole = static_cast<std::int64_t>(std::floor(sign * mean));
    // The integer 0 is in the middle of its run.
    const auto height =
        static_cast<std::uint64_t>(whole + (levels * std::int64_t{largest}) + (levels / 2));
    found.views[index_of(viewer)] = {
        fingerprint(engine_.sum(game, integer(-sign * whole)), viewer).with(height / levels),
        static_cast<unsigned>(height % levels)};
  }
  return entry_of(summaries_, game) = found;
}

GameId SmallValues::integer(std::int64_t count) {
  auto& [known_count, known] = integers_[static_cast<std::uint64_t>(count) % integers_.size()];
  if (known == 0 || known_count != count) {
    known = engine_.number(long{count});
    known_count = count;
  }
  return known;
}

GameId SmallValues::copy_of(Engine& source, GameId game) {
  std::unordered_map<GameId, GameId> copies;
  return copy_of(source, game, copies);
}

GameId SmallValues::copy_of(Engine& source, GameId game,
                            std::unordered_map<GameId, GameId>& copies) {
  if (source.is_simple(game)) {
    const auto [number, ups, nimber] = source.parts(game);
    return engine_.simple({engine_.number(source.value(number)), ups, nimber});
  }
  if (const auto found = copies.find(game); found != copies.end()) {
    return found->second;
  }
  descend();
  std::array<std::vector<GameId>, 2> sides;
  for (const Side side : both_sides) {
    for (const GameId option : source.options(game, side)) {
      sides[index_of(side)].push_back(copy_of(source, option, copies));
    }
  }
  return copies[game] = engine_.make(sides[0], sides[1]);
}

void SmallValues::store(Fingerprint key, GameId value) {
  memory_.hold((2 * sizeof(ValuedPart)) + index_.bytes_after_insert() - index_.bytes());
  index_.make_room();
  parts_.push_back({key, value});
  index_.insert(key.high, static_cast<std::uint32_t>(parts_.size() - 1));
}

}  // namespace cgtseq
