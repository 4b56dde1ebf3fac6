// Misere quotients, against MisereSolver and against plain play.
#include <map>
#include <regex>

#include "cgtseq/context.hpp"
#include "cgtseq/heaps.hpp"
#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

using Heaps = std::multiset<std::size_t>;

/// An octal game under misere play, with every position played out.
class PlainMisereOctal {
 public:
  explicit PlainMisereOctal(std::string code) : digits_(std::move(code.erase(1, 1))) {}

  [[nodiscard]] std::set<Heaps> options(const Heaps& heaps) const {
    std::set<Heaps> all;
    for (const std::size_t heap : heaps) {
      for (std::size_t taken = 0; taken < digits_.size() && taken <= heap; ++taken) {
        for (std::size_t part = 0; 2 * part <= heap - taken; ++part) {
          Heaps left{part, heap - taken - part};
          left.erase(0);
          if (((digits_[taken] - '0') >> left.size() & 1) != 0) {
            left.insert(heaps.begin(), heaps.end());
            left.erase(left.find(heap));
            all.insert(left);
          }
        }
      }
    }
    return all;
  }

  bool wins(const Heaps& heaps) {
    if (!known_.contains(heaps)) {
      const std::set<Heaps> all = options(heaps);
      known_[heaps] =
          all.empty() || !std::ranges::all_of(all, [this](const Heaps& one) { return wins(one); });
    }
    return known_[heaps];
  }

 private:
  std::string digits_;
  std::map<Heaps, bool> known_;
};

using Word = std::map<std::string, int>;

void multiply(Word& word, const std::string& text, int power = 1) {
  static const std::regex factor(R"(([a-z]\d*)(\^(\d+))?)");
  for (std::sregex_iterator found(text.begin(), text.end(), factor), end; found != end; ++found) {
    word[(*found)[1]] += power * ((*found)[3].matched ? std::stoi((*found)[3]) : 1);
  }
  std::erase_if(word, [](const auto& letter) { return letter.second == 0; });
}

// Works from the printed presentation alone, as a reader would.
bool is_lost_by(const MisereQuotient& quotient, const Heaps& heaps) {
  Word word;
  for (const std::size_t heap : heaps) {
    multiply(word, quotient.elements[quotient.heaps.at(heap)]);
  }
  for (std::size_t i = 0; i < quotient.relations.size();) {
    const std::vector<std::string> sides = split(quotient.relations[i++], '=');
    Word rest = word;
    multiply(rest, sides[0], -1);
    if (std::ranges::all_of(rest, [](const auto& letter) { return letter.second > 0; })) {
      multiply(word = rest, sides[1]);
      i = 0;
    }
  }
  return std::ranges::any_of(quotient.p_elements, [&](std::uint32_t element) {
    Word own;
    multiply(own, quotient.elements[element]);
    return own == word;
  });
}

TEST(MisereQuotient, AgreesWithMisereSolver) {
  for (const std::vector<std::string>& row : cgsuite_rows("quotients.tsv")) {
    const bool is_whole = row[1] == "all";
    const MisereQuotient found = HeapGame(row[0]).misere_quotient(
        is_whole ? std::nullopt : std::optional(parse_integer(row[1].substr(3))));
    EXPECT_EQ(
        formatted("{} {} {}", found.elements.size(), found.p_elements.size(),
                  found.period ? formatted("{} {}", found.period->period, found.period->preperiod)
                               : "- -"),
        joined(std::span(row).subspan(2, 4), " "))
        << row[0] << ' ' << row[1];
  }
}

TEST(MisereQuotient, NamesTheWinnerThatPlainPlayFinds) {
  Random random;
  for (int round = rounds(60); round > 0 && !HasFailure(); --round) {
    const std::string code = formatted("{}.{}{}{}", random.one_in(6) ? 4 : 0, random.below(8),
                                       random.below(8), 1 + random.below(7));
    const HeapGame game(code);
    MisereQuotient quotient;
    try {
      Context small;
      small.memory = 10'000'000;
      const Request request(small);
      quotient = game.misere_quotient(13, [&](const MisereQuotient& part) { quotient = part; });
    } catch (const BudgetError&) {
      EXPECT_LT(quotient.computed_to, 13U);
    }
    PlainMisereOctal plain(code);
    for (int trial = 0; trial < 25; ++trial) {
      Heaps heaps;
      for (std::size_t total = 0; total < 14 && !random.one_in(8);) {
        total += *heaps.insert(1 + random.below(std::min<std::uint64_t>(quotient.computed_to, 13)));
      }
      const std::vector<Integer> sizes(heaps.begin(), heaps.end());
      const auto [is_won, move] = game.solve_misere(sizes);
      EXPECT_EQ(is_won, plain.wins(heaps)) << code << ' ' << joined(heaps, " ");
      EXPECT_EQ(!is_lost_by(quotient, heaps), plain.wins(heaps))
          << code << ' ' << joined(heaps, " ");
      EXPECT_EQ(move.has_value(), is_won && !plain.options(heaps).empty());
      if (move) {
        Heaps left = heaps;
        left.erase(left.find(sizes[move->heap].low_word()));
        std::ranges::for_each(move->left,
                              [&](const Integer& part) { left.insert(part.low_word()); });
        EXPECT_TRUE(plain.options(heaps).contains(left) && !plain.wins(left))
            << code << ' ' << joined(heaps, " ");
      }
    }
  }
}

// Sibert and Conway showed that large heaps of Kayles play as in normal play.
TEST(MisereQuotient, AnswersHeapsOfAnySizeOnceThePeriodIsProved) {
  Random random;
  const HeapGame kayles("kayles");
  for (int round = rounds(30); round > 0; --round) {
    std::vector<Integer> heaps{random.below(30), random.below(30),
                               parse_integer("10^30") + random.below(12)};
    const auto [is_won, move] = kayles.solve_misere(heaps);
    ASSERT_EQ(is_won, kayles.solve(heaps).nim_value != 0);
    if (is_won) {
      heaps.erase(heaps.begin() + static_cast<long>(move.value().heap));
      heaps.insert(heaps.end(), move->left.begin(), move->left.end());
      EXPECT_FALSE(kayles.solve_misere(heaps).is_won);
    }
  }
  Games games;
  EXPECT_EQ(GameSum(games, "heap(kayles,10^30)", Convention::misere).nim_value(),
            kayles.nim_value(parse_integer("10^30")));
}

TEST(MisereQuotient, NimAndWythoffAgreeWithTheSearch) {
  Games games;
  for (std::uint64_t both = 0; both < 144; ++both) {
    const std::vector<Integer> heaps{both / 12, both % 12};
    for (const std::string rule : {"nim", "wythoff"}) {
      // The search does not know these definitions for what they are.
      const GameSum sum(
          games,
          rule == "nim"
              ? formatted("N(n) = {{[N(k) | k <- [0..n-1]]}}; N({}) + N({})", both / 12, both % 12)
              : formatted("wythoff({},{})", both / 12, both % 12),
          Convention::misere);
      const auto [is_won, move] = HeapGame(rule).solve_misere(heaps);
      ASSERT_EQ(is_won, sum.wins(Side::left)) << rule << ' ' << both;
      ASSERT_EQ(move.has_value(), is_won && both != 0);
      if (move) {
        std::vector<Integer> left = heaps;
        left[move->heap] = left[move->heap] - move->taken;
        left[1 - move->heap] = left[1 - move->heap] - (move->from_both ? move->taken : 0);
        EXPECT_FALSE(HeapGame(rule).solve_misere(left).is_won) << rule << ' ' << both;
      }
    }
  }
  EXPECT_EQ(HeapGame("nim").misere_quotient(7).elements.size(), 10U);
  EXPECT_REFUSED(HeapGame("nim").misere_quotient(), InputError, "grows");
}

}  // namespace
}  // namespace cgtseq::test
