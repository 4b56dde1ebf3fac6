#include "cgtseq/sums/forms.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "cgtseq/game/calculus.hpp"
#include "cgtseq/game/codes.hpp"
#include "cgtseq/game/loopy/loop.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

Codes& codes_of(Searches& searches) {
  return searches.table<Codes>("", GamesCall(searches.games()).engine());
}

class CodedGame final : public SpeltGame {
 public:
  explicit CodedGame(Integer number) : code(std::move(number)) {}

  [[nodiscard]] std::string key() const override {
    return formatted("game({})", cgtseq::to_string(code, Form::powers));
  }
  void for_each_spelt_option(Side side, Searches& searches, const Visit& visit) const override {
    for (const Option& option : options(code)) {
      GamesCall(searches.games()).engine().meter().spend(10);
      if (option.side == side) {
        visit({coded_game(option.game)});
      }
    }
  }

  const Integer code;

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override {
    return GamesCall(searches.games()).handle(codes_of(searches).value_of(code));
  }
};

constexpr std::string_view ordinal_name = "the ordinal sum";

/// An ordinal sum with a spelt part, which may be the base of another.
class OrdinalSum final : public PlainValue {
 public:
  OrdinalSum(Game game, std::array<Summands, 2> both, std::size_t levels)
      : PlainValue(game, Derivation{ordinal_name}), parts(std::move(both)), depth(levels) {}

  [[nodiscard]] std::string key() const override { return formatted("#:{}", serial_); }

  const std::array<Summands, 2> parts;
  const std::size_t depth;

 private:
  static inline std::atomic<std::uint64_t> made = 0;
  std::uint64_t serial_ = ++made;
};

const OrdinalSum* ordinal_sum_in(const Summands& summands) {
  return summands.size() == 1 ? dynamic_cast<const OrdinalSum*>(summands[0].game.get()) : nullptr;
}

// As forms, (G:H):K is G:(H:K), and (-G):H is the negative of G:(-H).
GameId extended(const Summands& base, GameId branch, Searches& searches) {
  descend();
  const GamesCall call(searches.games());
  Engine& engine = call.engine();
  const SpeltGame* const spelt = spelt_game_in(base);
  const OrdinalSum* const inner = ordinal_sum_in(base);
  if (spelt == nullptr && inner == nullptr) {
    return engine.ordinal_sum(value_of(base, searches), branch);
  }
  const auto with_sign = [&](GameId game) {
    return base[0].negated ? engine.negative(game) : game;
  };
  if (inner != nullptr) {
    return with_sign(extended(inner->parts[0],
                              extended(inner->parts[1], with_sign(branch), searches), searches));
  }
  const std::vector<GameId> left = spelt->values_of_options(Side::left, searches);
  const std::vector<GameId> right = spelt->values_of_options(Side::right, searches);
  return with_sign(ordinal_sum_on(engine, left, right, with_sign(branch)));
}

Summands valued_if_short(const Summands& parts, Searches& searches) try {
  return left_by_move_to(value_of(parts, searches), searches);
} catch (const InputError& error) {
  if (error.finding().cause != Cause::cycle) {
    throw;
  }
  return parts;
}

/// The braces that are being written, by their keys. A label is empty until it is needed.
struct OpenBraces {
  using Labels = std::map<std::string, std::string>;

  struct Closer {
    OpenBraces& open;
    Labels::iterator entry;

    ~Closer() {
      open.labels.erase(entry);
      open.count = open.labels.empty() ? 0 : open.count;
    }
  };

  Labels labels;
  std::size_t count = 0;
};

class Encoder {
 public:
  explicit Encoder(Searches& searches) : searches_(searches), call_(searches.games()) {}

  Integer code_of(const Summands& summands) {
    const SpeltGame* const spelt = spelt_game_in(summands);
    if (spelt == nullptr) {
      return codes_of(searches_).code_of(value_of(summands, searches_));
    }
    const auto* const coded = dynamic_cast<const CodedGame*>(spelt);
    const Integer code = coded != nullptr ? coded->code : tree_of(*spelt);
    return summands[0].negated ? negation(code) : code;
  }

 private:
  Integer tree_of(const SpeltGame& game) {
    descend();
    const auto [entry, is_new] = known_.try_emplace(game.key());
    std::optional<Integer>& code = entry->second;
    if (!is_new && !code) {
      static_cast<void>(game.value(searches_));  // which names the cycle
    }
    if (!code) {
      memory_.hold(300 + entry->first.size());
      std::vector<Option> options;
      for (const Side side : both_sides) {
        std::vector<Summands> moves;
        game.for_each_spelt_option(side, searches_, [&](const Summands& move) {
          call_.engine().meter().spend(30);
          moves.push_back(move);
        });
        memory_.hold(moves.size() * sizeof(Option));
        for (const Summands& move : moves) {
          options.push_back({code_of(move), side});
        }
      }
      code = from_options(std::move(options));
    }
    return *code;
  }

  Searches& searches_;
  GamesCall call_;
  Lease memory_;
  /// A game that is still being encoded has no code yet.
  std::unordered_map<std::string, std::optional<Integer>> known_;
};

}  // namespace

void SpeltGame::for_each_option(Side side, Searches& searches, const Visit& visit) const {
  const bool keeps_all = has_name() || searches.convention == Convention::misere;
  for_each_spelt_option(side, searches, [&](const Summands& parts) {
    visit(keeps_all || std::ranges::any_of(parts, calls_definition)
              ? parts
              : valued_if_short(parts, searches));
  });
}

// Braces that come back get a label. Under misere play, equal lists are written once, as the text
// would otherwise double at each level.
std::string SpeltGame::to_string(Searches& searches) const {
  descend();
  OpenBraces& open = searches.table<OpenBraces>("");
  const auto [entry, is_new] = open.labels.try_emplace(key());
  if (!is_new) {
    return entry->second.empty() ? entry->second = label_name(open.count++) : entry->second;
  }
  const OpenBraces::Closer closer{open, entry};
  std::array<std::vector<Summands>, 2> options;
  std::array<std::string, 2> keys;
  for (const Side side : both_sides) {
    cgtseq::for_each_option(
        {{std::shared_ptr<void>(), this}}, side, searches, [&](const Summands& option) {
          GamesCall(searches.games()).engine().meter().spend(30);
          keys[index_of(side)] += searches.convention == Convention::misere ? key_of(option) : "";
          options[index_of(side)].push_back(option);
        });
  }
  const bool is_bare = !keys[0].empty() && keys[0] == keys[1];
  std::vector<std::string> lists;
  for (const std::vector<Summands>& list : std::span(options).first(is_bare ? 1 : 2)) {
    std::vector<std::string> texts;
    for (const Summands& option : list) {
      const bool is_pass =
          option.size() == 1 && !option[0].negated && option[0].game->key() == entry->first;
      texts.push_back(is_pass ? "pass" : text_of(option, searches));
    }
    lists.push_back(joined(texts, ","));
  }
  return formatted("{}{{{}}}", entry->second, joined(lists, "|"));
}

bool SpeltGame::is_impartial(Searches& searches) const {
  const GamesCall call(searches.games());
  const auto set_of = [&](Side side) {
    const std::vector<GameId> values = values_of_options(side, searches);
    return std::set(values.begin(), values.end());
  };
  const std::set<GameId> left = set_of(Side::left);
  return left == set_of(Side::right) &&
         std::ranges::all_of(left, [&](GameId option) { return call.engine().is_nimber(option); });
}

std::vector<GameId> SpeltGame::values_of_options(Side side, Searches& searches) const {
  std::vector<GameId> values;
  for_each_spelt_option(
      side, searches, [&](const Summands& parts) { values.push_back(value_of(parts, searches)); });
  return values;
}

const SpeltGame* spelt_game_in(const Summands& summands) {
  return summands.size() == 1 ? dynamic_cast<const SpeltGame*>(summands[0].game.get()) : nullptr;
}

bool calls_definition(const Summand& summand) {
  return summand.game->has_name() && spelt_game_in({summand}) != nullptr;
}

Summand coded_game(Integer code) { return {std::make_shared<const CodedGame>(std::move(code))}; }

Integer code_of(const Summands& summands, Searches& searches) {
  return Encoder(searches).code_of(summands);
}

Summand ordinal_sum(Summands base, Summands branch, Searches& searches) {
  const GamesCall call(searches.games());
  const GameId value = extended(base, value_of(branch, searches), searches);
  const auto depth_of = [](const Summands& part) -> std::size_t {
    const OrdinalSum* const inner = ordinal_sum_in(part);
    return inner != nullptr ? inner->depth + 1 : std::size_t{spelt_game_in(part) != nullptr};
  };
  const std::size_t depth = std::max(depth_of(base), depth_of(branch));
  if (depth > limits::nesting) {
    limits::refuse_nesting();
  }
  if (depth == 0) {
    return summand_of(value, searches, Derivation{ordinal_name});
  }
  // A sum stands only for its value, so it need not keep its summands alive.
  for (Summands* const part : {&base, &branch}) {
    *part = part->size() == 1 ? *part : Summands{summand_of(value_of(*part, searches), searches)};
  }
  return {std::make_shared<const OrdinalSum>(
      call.handle(value), std::array{std::move(base), std::move(branch)}, depth)};
}

}  // namespace cgtseq
