// A value is printed by the first rule that applies: number, ups and nimber; switch; tiny or miny;
// braces and bars. Each distinct follower gets a layout, so the length is known before any text.
#include "cgtseq/game/print.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <utility>

#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/game/uptimal.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t most_unbraced_bars = 3;
constexpr std::uint64_t bytes_per_follower =
    256;  // for its layout and sorted options in the tables

// The ups of an uptimal, if they have a name.
std::optional<std::string> ups_text(const Digits& digits) {
  if (digits.degree() == 0) {
    return "";
  }
  const std::vector<Digits::Run>& runs = digits.runs();
  const char arrow = runs.back().digit > 0 ? '^' : 'v';
  const auto last = static_cast<std::size_t>(std::abs(runs.back().digit));
  if (digits.degree() == 1) {
    return last <= 2 ? std::string(last, arrow) : formatted("{}{}", arrow, last);
  }
  if (last == 1 && runs.size() == 1) {
    return formatted("{}[{}]", arrow, digits.degree());
  }
  if (last == 1 && runs.front() == Digits::Run{0, digits.degree() - 1}) {
    return formatted("{}<{}>", arrow, digits.degree());
  }
  return std::nullopt;
}

std::string nimber_text(std::uint64_t size) {
  return size < 2 ? std::string(size, '*') : formatted("*{}", size);
}

class Printer {
 public:
  explicit Printer(Engine& engine) : engine_(engine), uptimals_(engine) {}

  std::string print(GameId game) {
    const Layout& layout = layout_of(game);
    std::string text;
    text.reserve(layout.length);
    write(layout, true, text);
    return text;
  }

  void sort(std::span<GameId> games) {
    std::ranges::sort(games, [this](GameId a, GameId b) { return order(a, b) < 0; });
  }

 private:
  struct Layout;
  /// One piece of a layout: some text, and then perhaps a follower.
  struct Part {
    std::string text;
    const Layout* follower = nullptr;
    bool braced = true;
  };
  struct Layout {
    std::vector<Part> parts;
    std::size_t length = 0;  // with its braces
    std::size_t bars = 0;    // not 0 only for braces and bars
    bool compound = false;   // needs parentheses after +-
  };

  static void write(const Layout& layout, bool braced, std::string& text) {
    descend();
    braced = braced && layout.bars != 0;
    text += braced ? "{" : "";
    for (const Part& part : layout.parts) {
      text += part.text;
      if (part.follower != nullptr) {
        write(*part.follower, part.braced, text);
      }
    }
    text += braced ? "}" : "";
  }

  const Layout& layout_of(GameId game) {
    const auto [entry, fresh] = layouts_.try_emplace(game);
    Layout& layout = entry->second;
    if (fresh) {
      descend();
      if (!lay_out_named(game, layout) && !lay_out_switch(game, layout) &&
          !lay_out_tiny(game, layout)) {
        lay_out_braces(game, layout);
      }
      measure(layout);
    }
    return layout;
  }

  void measure(Layout& layout) {
    memory_.hold(bytes_per_follower + (layout.parts.capacity() * sizeof(Part)));
    layout.length = layout.bars != 0 ? 2 : 0;
    for (const Part& part : layout.parts) {
      memory_.hold(part.text.size());
      layout.length += part.text.size();
      if (part.follower != nullptr) {
        layout.length += part.follower->length - (part.braced ? 0 : 2);
      }
    }
    if (layout.length > limits::game_characters) {
      limits::refuse("the value is too long to print", limits::game_characters, "characters");
    }
  }

  [[nodiscard]] std::string number_prefix(GameId number) const {
    return number == Engine::zero ? "" : engine_.value(number).to_string();
  }

  bool lay_out_named(GameId game, Layout& layout) {
    const Uptimal* uptimal = uptimals_.expansion_of(game);
    const std::optional<std::string> ups =
        uptimal != nullptr ? ups_text(uptimal->digits) : std::nullopt;
    if (!ups) {
      return false;
    }
    const std::array pieces{number_prefix(uptimal->number), *ups, nimber_text(uptimal->nimber)};
    const bool looks_like_power =
        !pieces[0].empty() && ups->size() > 1 && ups->front() == '^' && is_digit((*ups)[1]);
    layout.parts.push_back(
        {game == Engine::zero ? "0"
                              : pieces[0] + (looks_like_power ? "+" : "") + pieces[1] + pieces[2]});
    layout.compound = std::ranges::count(pieces, "") < 2;
    return true;
  }

  bool lay_out_switch(GameId game, Layout& layout) {
    if (engine_.stop(game, Side::left) != engine_.negative(engine_.stop(game, Side::right)) ||
        engine_.negative(game) != game) {
      return false;
    }
    const std::vector<GameId>& options = sorted_options(game, Side::left);
    std::string_view brackets = "{}";
    if (options.size() == 1) {
      brackets = layout_of(options[0]).compound ? "()" : "";
    }
    add_list(std::string("+-").append(brackets.substr(0, 1)), options, true, layout);
    layout.parts.push_back({std::string(brackets.substr(brackets.size() / 2))});
    return true;
  }

  // Recognizes x plus a tiny, which is {x||x|y} where y has a mean below x. A miny is its mirror
  // image.
  bool lay_out_tiny(GameId game, Layout& layout) {
    const auto only = [this](GameId of, Side side) {
      return engine_.options(of, side).size() == 1 ? engine_.options(of, side)[0] : no_game;
    };
    for (const Side side : both_sides) {
      const GameId x = only(game, side);
      const GameId threat = only(game, opposite(side));
      if (x == no_game || threat == no_game || !engine_.is_number(x) || engine_.is_simple(threat) ||
          only(threat, side) != x || only(threat, opposite(side)) == no_game) {
        continue;
      }
      const GameId gap = engine_.difference(only(threat, opposite(side)), x);
      const GameId size = side == Side::left ? engine_.negative(gap) : gap;
      if (has_positive_mean(size)) {
        layout.parts = {
            {number_prefix(x) + (side == Side::left ? "Tiny(" : "Miny("), &layout_of(size)}, {")"}};
        layout.compound = true;
        return true;
      }
    }
    return false;
  }

  // The mean lies between the stops, which are at hand.
  bool has_positive_mean(GameId game) {
    const auto positive = [&](Side side) {
      return engine_.value(engine_.stop(game, side)).sign() > 0;
    };
    return positive(Side::right) || (positive(Side::left) && mast_of(engine_, game).mean > 0);
  }

  void lay_out_braces(GameId game, Layout& layout) {
    std::array<bool, 2> braced{true, true};
    layout.bars = 1;
    for (const Side side : both_sides) {
      if (const GameList options = engine_.options(game, side); options.size() == 1) {
        if (const std::size_t bars = layout_of(options[0]).bars;
            bars != 0 && bars <= most_unbraced_bars) {
          braced[index_of(side)] = false;
          layout.bars = std::max(layout.bars, bars + 1);
        }
      }
    }
    add_list("", sorted_options(game, Side::left), braced[0], layout);
    add_list(std::string(layout.bars, '|'), sorted_options(game, Side::right), braced[1], layout);
  }

  void add_list(std::string lead, const std::vector<GameId>& options, bool braced, Layout& layout) {
    for (const GameId option : options) {
      layout.parts.push_back({std::exchange(lead, ","), &layout_of(option), braced});
    }
  }

  const std::vector<GameId>& sorted_options(GameId game, Side side) {
    std::vector<GameId>& sorted = sorted_[game][index_of(side)];
    if (sorted.empty()) {
      const GameList options = engine_.options(game, side);
      sorted.assign(options.begin(), options.end());
      sort(sorted);
    }
    return sorted;
  }

  // Options are printed in this order: numbers, nimbers, other uptimals, and the rest.
  int rank(GameId game) {
    if (engine_.is_number(game) || engine_.is_nimber(game)) {
      return engine_.is_number(game) ? 0 : 1;
    }
    return uptimals_.expansion_of(game) != nullptr ? 2 : 3;
  }

  std::strong_ordering order(GameId a, GameId b) {
    descend();
    engine_.meter().spend(8);
    if (a == b || rank(a) != rank(b)) {
      return rank(a) <=> rank(b);
    }
    if (const Uptimal* x = uptimals_.expansion_of(a)) {
      const Uptimal* y = uptimals_.expansion_of(b);
      return x->number == y->number ? *x <=> *y
                                    : engine_.value(x->number) <=> engine_.value(y->number);
    }
    std::strong_ordering result = std::strong_ordering::equal;
    for (const Side side : both_sides) {
      const std::vector<GameId>& x = sorted_options(a, side);
      const std::vector<GameId>& y = sorted_options(b, side);
      result = std::lexicographical_compare_three_way(
          x.begin(), x.end(), y.begin(), y.end(),
          [this](GameId p, GameId q) { return order(p, q); });
      if (result != 0) {
        break;
      }
    }
    return result;
  }

  Engine& engine_;
  Lease memory_;
  Uptimals uptimals_;
  std::unordered_map<GameId, Layout> layouts_;
  std::unordered_map<GameId, std::array<std::vector<GameId>, 2>> sorted_;
};

}  // namespace

std::string print_game(Engine& engine, GameId game) { return Printer(engine).print(game); }

void sort_as_printed(Engine& engine, std::span<GameId> games) { Printer(engine).sort(games); }

std::optional<std::string> print_uptimal(Engine& engine, GameId game) {
  Uptimals uptimals(engine);
  const Uptimal* const uptimal = uptimals.expansion_of(game);
  if (uptimal == nullptr) {
    return std::nullopt;
  }
  const bool shows_number = uptimal->number != Engine::zero || uptimal->nimber == 0;
  std::string text = shows_number ? engine.value(uptimal->number).to_string() : "";
  text += nimber_text(uptimal->nimber) + (uptimal->digits.degree() == 0 ? "" : ".");
  std::size_t power = 0;
  for (const auto [digit, last_power] : uptimal->digits.runs()) {
    const std::string shown = formatted("{}{}", std::abs(digit), digit < 0 ? "-" : "");
    for (; power < last_power; ++power) {
      text += std::abs(digit) < 10 ? shown : formatted("({})", shown);
    }
  }
  return text;
}

}  // namespace cgtseq
