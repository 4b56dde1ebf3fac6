// Values and their calculus.
#include <tuple>

#include "cgtseq/draw.hpp"
#include "parts.hpp"
#include "values.hpp"

namespace cgtseq::python {
namespace {

// What Python passes for each parameter of a member of Games, and the way back.
template <class Parameter>
struct Passed {
  using Type = std::remove_cvref_t<Parameter>;
  static const Type& read(const Type& argument) { return argument; }
};
template <>
struct Passed<Game> {
  using Type = Value;
  static Game read(const Value& value) { return *value; }
};
template <>
struct Passed<std::string_view> : Passed<Text> {};
template <>
struct Passed<Notation> {
  using Type = bool;
  static Notation read(bool is_cgsuite) { return notation_of(is_cgsuite); }
};

template <>
struct Passed<std::span<const Game>> {
  using Type = std::vector<Value>;
  static std::vector<Game> read(const Type& values) {
    std::vector<Game> games;
    std::ranges::transform(values, std::back_inserter(games), Passed<Game>::read);
    return games;
  }
};

template <auto member, class Result, class Owner, class... Parameters>
constexpr auto function_of(Result (Owner::* /*type*/)(Parameters...)) {
  return +[](const typename Passed<Parameters>::Type&... arguments) {
    return Values::use([&](Values& values) {
      return values.kept((values.games().*member)(Passed<Parameters>::read(arguments)...));
    });
  };
}

template <auto member>
constexpr auto on_values = function_of<member>(member);

using SimpleParts = std::tuple<mpz_class, mpz_class, std::int64_t, std::uint64_t>;

// The value itself is the last position.
auto outline_of(const Value& value) {
  Outline outline = on_values<&Games::outline>({value});
  std::vector<SimpleParts> simple;
  simple.reserve(outline.simple.size());
  for (const auto& [number, ups, nimber] : outline.simple) {
    simple.emplace_back(number.get_num(), number.get_den(), ups, nimber);
  }
  return std::pair(std::move(simple), std::move(outline.braces));
}

Value from_outline(const std::vector<SimpleParts>& simple,
                   const std::vector<Outline::Braces>& braces) {
  Outline outline{{}, braces, {static_cast<std::uint32_t>(simple.size() + braces.size() - 1)}};
  for (const auto& [numerator, denominator, ups, nimber] : simple) {
    outline.simple.push_back({mpq_class(numerator, denominator), ups, nimber});
  }
  return on_values<&Games::from_outline>(outline).front();
}

auto explanation_of(const Text& text, bool is_cgsuite) {
  return Values::use([&](Values& values) {
    std::vector<std::tuple<Side, Value, int, std::optional<Value>>> fates;
    for (const auto& [side, option, kind, cause, replacements] :
         values.games().explain(text, notation_of(is_cgsuite)).options) {
      fates.emplace_back(side, values.kept(option), static_cast<int>(kind), values.kept(cause));
    }
    return fates;
  });
}

auto walls_of(const Value& value) {
  const Thermograph graph = on_values<&Games::thermograph>(value);
  std::array<std::vector<std::pair<mpq_class, mpq_class>>, 2> walls;
  for (const auto& [temperature, stop] : graph.left_wall) {
    walls[0].emplace_back(temperature, stop);
  }
  for (const auto& [temperature, stop] : graph.right_wall) {
    walls[1].emplace_back(temperature, stop);
  }
  return walls;
}

std::string thermographs_svg(const std::vector<std::pair<Value, Text>>& labelled) {
  ThermographSheet sheet;
  for (const auto& [value, label] : labelled) {
    sheet.add(on_values<&Games::thermograph>(value), label);
  }
  return sheet.svg();
}

}  // namespace

void define_games(py::module_& module) {
  define(module, "parse_game", on_values<&Games::parse>);
  define(module, "game_text", on_values<&Games::to_string>);
  define(module, "from_code", on_values<&Games::from_code>);
  define(module, "code", on_values<&Games::code>);
  define(module, "number", on_values<&Games::number>);
  define(module, "make", on_values<&Games::make>);
  define(module, "options", on_values<&Games::options>);
  define(module, "outline", outline_of);
  define(module, "from_outline", from_outline);
  define(module, "explain", explanation_of);

  define(module, "is_same", [](const Value& a, const Value& b) {
    return Values::use([&](Values& /*turn*/) { return *a == *b; });
  });
  define(module, "at_most", on_values<&Games::at_most>);
  define(module, "sum", on_values<&Games::sum>);
  define(module, "negative", on_values<&Games::negative>);
  define(module, "ordinal_sum", on_values<&Games::ordinal_sum>);
  define(module, "times", on_values<&Games::times>);

  define(module, "outcome",
         [](const Value& value) { return static_cast<char>(on_values<&Games::outcome>(value)); });
  define(module, "game_nim_value", on_values<&Games::nim_value>);
  define(module, "birthday", on_values<&Games::birthday>);
  define(module, "stop", on_values<&Games::stop>);
  define(module, "mean", on_values<&Games::mean>);
  define(module, "temperature", on_values<&Games::temperature>);
  define(module, "atomic_weight", on_values<&Games::atomic_weight>);
  define(module, "incentives", on_values<&Games::incentives>);
  define(module, "uptimal", on_values<&Games::uptimal>);
  define(module, "walls", walls_of);
  define(module, "draw_thermographs", thermographs_svg);

  define(module, "apply", on_values<&Games::apply>);
}

}  // namespace cgtseq::python
