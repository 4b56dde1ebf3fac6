// The entries about misere and loopy games, and others that came with them. Each whose formula
// rests on some reasoning is compared with the game itself, played out.
#include <bit>
#include <map>
#include <unordered_map>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/search/misere/forms.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/plain_graphs.hpp"

namespace cgtseq::test {
namespace {

void expect_holds(const std::string& claim, unsigned first, unsigned last) {
  const std::optional<Counterexample> found = check(Sequence(claim), {first, last});
  EXPECT_FALSE(found) << claim << " at " << found->n;
}

// The entry lists the numbers from `first` to `last` that pass the test, and no others.
void expect_list(const std::string& id, unsigned first, unsigned last,
                 const std::function<bool(unsigned)>& test) {
  Sequence sequence(id);
  unsigned index = sequence.info().offset;
  for (unsigned n = first; n <= last; ++n) {
    if (test(n)) {
      ASSERT_EQ(sequence.signed_term(index++), n) << id;
    }
  }
  EXPECT_GT(index, sequence.info().offset + 1) << id;
  EXPECT_GT(sequence.signed_term(index), last) << id;
}

std::function<bool(unsigned)> formula_holds(const std::string& text) {
  return
      [test = std::make_shared<Sequence>(text)](unsigned n) { return test->signed_term(n) != 0; };
}

TEST(ConventionSequences, FormulasAgreeWithTheirGames) {
  expect_holds(
      "C(x,y) = {[C(x-2*k,y) | k <- [1..x\\2]], [C(x,y-2*k) | k <- [1..y\\2]], "
      "[C(x-k,y-k) | k <- [1..min(x,y)]]}; !left_wins(C(A001954(n)-2*n-1, A001954(n)))",
      0, 45);
  expect_holds(
      "W(a,b,c) = {[W(a-k*(s%2), b-k*(s\\2%2), c-k*(s\\4)) | s <- [1..7]; "
      "k <- [1..vecmin([if(s%2,a,999), if(s\\2%2,b,999), if(s\\4,c,999)])]]}; "
      "!left_wins(W(n,n,A051261(n)))",
      0, 25);
  expect_holds("A006022(n) == mean(maundy_cake(1,n))", 1, 200);
  expect_list("A227764", 0, 1500, formula_holds("!misere_left_wins(subtract(primes,n))"));
  expect_list("A227763", 1, 500, formula_holds("misere_left_wins(subtract(primes,n))"));
  expect_list("A171944", 0, 500,
              formula_holds("M(n) = {if(n, [M(n-1), M(n\\2)], [])}; misere_left_wins(M(n))"));
  expect_list("A266726", 0, 3000, formula_holds("A006019(n)%2 == 0"));
  const std::string beans =
      "o(m) = m >> valuation(m,2); B(n) = {if(n>1, [B(o(3*n-1)), B(o(3*n+1))], [])}; ";
  for (const auto& [id, length] :
       {std::pair("A005698", 2), std::pair("A005695", 3), std::pair("A005696", 4),
        std::pair("A005697", 5), std::pair("A005694", 6)}) {
    expect_list(id, 1, 3000, formula_holds(formatted("{}remoteness(B(n)) == {}", beans, length)));
  }
}

// The heaps past a bound are given to either player in turn. What both agree on is true.
TEST(ConventionSequences, EpsteinsListsAgreeWithABoundedGame) {
  constexpr std::size_t bound = 40'000;
  std::vector<plain::Endings> both;
  for (const std::size_t beyond : {0U, 1U}) {
    plain::GameGraph graph;
    graph.options.resize(bound);
    for (std::size_t heap = 1, root = 1; heap < bound; ++heap) {
      root += (root + 1) * (root + 1) <= heap ? 1 : 0;
      const std::size_t more = heap + (root * root);
      graph.options[heap][0] = {heap - (root * root), more < bound ? more : beyond};
      graph.options[heap][1] = {heap - (root * root), more < bound ? more : 1 - beyond};
    }
    both.emplace_back(graph, Convention::normal);
  }
  // With beyond = 0 they go to Left, and otherwise to Right.
  const auto is_won_by_left = [&](Side starter) {
    return [&both, starter](unsigned heap) {
      const cgtseq::Result wanted =
          starter == Side::left ? cgtseq::Result::win : cgtseq::Result::loss;
      EXPECT_EQ(both[0].of(heap, starter).result == wanted,
                both[1].of(heap, starter).result == wanted)
          << heap;
      return both[1].of(heap, starter).result == wanted;
    };
  };
  expect_list("A005241", 0, 60, is_won_by_left(Side::left));
  expect_list("A005240", 0, 60, is_won_by_left(Side::right));
}

// Each word is a vertex with its neighbours.
bool first_player_wins_toggle(const std::vector<std::uint64_t>& flips, std::uint64_t start) {
  std::map<std::uint64_t, bool> known;
  const std::function<bool(std::uint64_t)> wins = [&](std::uint64_t lit) {
    const auto [entry, is_new] = known.emplace(lit, false);
    for (std::size_t vertex = 0; is_new && vertex < flips.size() && !entry->second; ++vertex) {
      const std::uint64_t after = lit ^ flips[vertex];
      entry->second =
          (lit >> vertex) % 2 != 0 && std::popcount(after) < std::popcount(lit) && !wins(after);
    }
    return entry->second;
  };
  return wins(start);
}

TEST(ConventionSequences, ToggleAgreesWithItsRules) {
  for (const auto& [id, pairs] :
       {std::pair("A374810", 1U), std::pair("A374910", 2U), std::pair("A374920", 3U)}) {
    expect_list(id, 1, 26, [pairs = pairs](unsigned k) {
      std::vector<std::uint64_t> flips(k + (2 * pairs));
      for (std::size_t vertex = 0; vertex < flips.size(); ++vertex) {
        flips[vertex] = (7 * bit(vertex) / 2) % bit(flips.size());
      }
      return !first_player_wins_toggle(
          flips, (bit(k) - 1) + (bit(k + 1) * (bit(std::uint64_t{2} * pairs) / 3)));
    });
  }
  expect_list("A361517", 3, 27, [](unsigned n) {
    std::vector<std::uint64_t> flips(std::size_t{2} * n);
    for (unsigned i = 0; i < n; ++i) {
      flips[i] = bit(i) | bit((i + 1) % n) | bit((i + n - 1) % n) | bit(n + i);
      flips[n + i] = bit(n + i) | bit(n + ((i + 2) % n)) | bit(n + ((i + n - 2) % n)) | bit(i);
    }
    return first_player_wins_toggle(flips, bit(n) - 1);
  });
}

// A graph is its set of edges, and nothing is known of blocks or shapes.
std::uint64_t plain_nimors(const std::set<std::pair<int, int>>& edges) {
  static std::map<std::set<std::pair<int, int>>, std::uint64_t> known;
  if (known.contains(edges)) {
    return known[edges];
  }
  std::set<std::uint64_t> values;
  for (const auto& [kept, merged] : edges) {
    std::set rest = edges;
    rest.erase({kept, merged});
    std::set<std::pair<int, int>> contracted;
    for (const auto& [a, b] : rest) {
      contracted.insert(std::minmax({a == merged ? kept : a, b == merged ? kept : b}));
    }
    values.insert({plain_nimors(rest), plain_nimors(contracted)});
  }
  std::uint64_t mex = 0;
  while (values.contains(mex)) {
    ++mex;
  }
  return known[edges] = mex;
}

TEST(ConventionSequences, NimorsAgreesWithItsRules) {
  std::set<std::pair<int, int>> edges;
  for (int n = 1; n <= 5; ++n) {
    for (int other = 1; other < n; ++other) {
      edges.emplace(other, n);
    }
    EXPECT_EQ(Sequence("A283310").signed_term(n), plain_nimors(edges)) << n;
  }
}

// A heap of 3 is star, and two of those cancel. The heaps of 1, 2 and 4 equal 0.
class PlainMisereGrundy {
 public:
  bool wins(std::string heaps) {
    std::erase_if(heaps, [](char heap) { return heap < 3 || heap == 4; });
    std::ranges::sort(heaps, std::greater());
    heaps.resize(heaps.size() - (heaps.ends_with("\3\3") ? 2 : 0));
    const auto [entry, is_new] = known_.emplace(heaps, heaps.empty());
    bool& is_won = entry->second;
    for (std::size_t i = 0; is_new && i < heaps.size() && !is_won; ++i) {
      for (int part = (heaps[i] - 1) / 2; part != 0 && !is_won; --part) {
        is_won = !wins(std::string(heaps).replace(
            i, 1, {static_cast<char>(part), static_cast<char>(heaps[i] - part)}));
      }
    }
    return is_won;
  }

 private:
  std::unordered_map<std::string, bool> known_;
};

// With CGTSEQ_TEST_SCALE=2 this reaches heap 106, in some minutes.
TEST(ConventionSequences, MisereGrundyAgreesWithPlainPlay) {
  PlainMisereGrundy plain;
  expect_list("A036686", 0, static_cast<unsigned>(std::min(rounds(53), 106)),
              [&](unsigned heap) { return !plain.wins(std::string(1, static_cast<char>(heap))); });
}

// The count is by a formula. This makes every set of the day before, and simplifies it.
TEST(Long, TheMisereGamesOfDayFiveAreAllMade) {
  const auto budget = std::make_shared<Budget>(4);
  const Budget::Scope scope(budget.get());
  Meter meter;
  MisereForms forms(meter);
  std::vector<MisereForms::Form> born{MisereForms::zero};
  for (unsigned day = 1; day <= 5; ++day) {
    const std::vector older = std::exchange(born, {});
    for (std::uint64_t set = 0; set < bit(older.size()); ++set) {
      std::vector<MisereForms::Form> options;
      for_each_bit(set, 0, [&](std::uint64_t place) { options.push_back(older[place]); });
      born.push_back(forms.make(options));
    }
    std::ranges::sort(born);
    born.erase(std::ranges::unique(born).begin(), born.end());
    EXPECT_EQ(Sequence("A047995").signed_term(day), born.size());
  }
}

}  // namespace
}  // namespace cgtseq::test
