// The rows of the table of calls. A new operator or board game needs its header and one row here.
// The rulesets that are definitions are in shipped_rules.cpp.
#include <array>
#include <utility>

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/functions.hpp"
#include "cgtseq/formula/list_functions.hpp"
#include "cgtseq/formula/scanned.hpp"
#include "cgtseq/game/operators/companion.hpp"
#include "cgtseq/game/operators/cool.hpp"
#include "cgtseq/game/operators/heat.hpp"
#include "cgtseq/game/operators/loopy.hpp"
#include "cgtseq/game/operators/reduced.hpp"
#include "cgtseq/game/operators/times.hpp"
#include "cgtseq/game/operators/tiny.hpp"
#include "cgtseq/rulesets/boards/amazons.hpp"
#include "cgtseq/rulesets/boards/clobber.hpp"
#include "cgtseq/rulesets/boards/cram.hpp"
#include "cgtseq/rulesets/boards/domineering.hpp"
#include "cgtseq/rulesets/boards/toads.hpp"

namespace cgtseq {
namespace {

template <auto function, class... Games>
constexpr GameOperator unpacked(GameId (* /*type*/)(Engine&, Games...), bool follows_value) {
  const auto apply = [](Engine& engine, GameList arguments) {
    return [&]<std::size_t... i>(std::index_sequence<i...>) {
      return function(engine, arguments[i]...);
    }(std::index_sequence_for<Games...>());
  };
  return {apply, sizeof...(Games), follows_value};
}

// Makes the meaning of a row from a function such as GameId cool(Engine&, GameId, GameId).
template <auto function>
constexpr GameOperator game_operator(decltype(GameOperator::apply_to_loopy) of_loopy = nullptr,
                                     bool follows_value = false) {
  GameOperator meaning = unpacked<function>(function, follows_value);
  meaning.apply_to_loopy = of_loopy;
  return meaning;
}

using Gives = Transform::Gives;
using Passes = ListFunction::Passes;
constexpr bool of_nim = true;

// clang-format off
constexpr auto all_calls = std::to_array<Call>({
  {"abs(x)", Operation::abs, "The absolute value of x.", "abs(edges(n)-10)"},
  {"min(x,y)", Operation::min, "The smaller of x and y.", "min(edges(n),4)"},
  {"max(x,y)", Operation::max, "The larger of x and y.", "max(edges(n),4)"},
  {"gcd(x,y)", Operation::gcd, "The greatest common divisor.", "gcd(n,edges(n))"},
  {"numerator(x)", Operation::numerator, "The numerator of x in lowest terms.", "numerator(mean(n))"},
  {"denominator(x)", Operation::denominator, "The denominator of x in lowest terms.", "denominator(mean(n))"},
  {"hammingweight(x)", Operation::hamming_weight, "The number of 1 bits in x.", "hammingweight(n)"},
  {"bitand(x,y)", Operation::bit_and, "The bitwise and.", "bitand(n,negation(n))"},
  {"bitor(x,y)", Operation::bit_or, "The bitwise or.", "bitor(n,negation(n))"},
  {"bitxor(x,y,...)", Operation::bit_xor, "The bitwise exclusive or, which is the nim-sum, of any numbers or of one list.", "bitxor(n,5)"},
  {"bittest(x,k)", Operation::bit_test, "Bit k of x, counting from 0.", "bittest(n,1)"},
  {"floor(x)", Operation::floor, "The largest integer that is at most x.", "floor(n/3)"},
  {"ceil(x)", Operation::ceiling, "The least integer that is at least x.", "ceil(n/3)"},
  {"round(x)", Operation::round, "The nearest integer. A half is rounded up.", "round(n/3)"},
  {"sign(x)", Operation::sign, "Gives 1, 0 or -1, as x is positive, zero or negative.", "sign(mean(n))"},
  {"sqrtint(x)", Operation::square_root, "The square root, rounded down.", "sqrtint(n)"},
  {"logint(x,b)", Operation::logarithm, "The logarithm to base b, rounded down.", "logint(n+1,2)"},
  {"valuation(x,p)", Operation::valuation, "How many times p divides x.", "valuation(n+1,2)"},
  {"binomial(x,k)", Operation::binomial, "The binomial coefficient. It is 0 if k is negative.", "binomial(2*n,n)"},
  {"fibonacci(x)", Operation::fibonacci, "The Fibonacci number, with fibonacci(1) = fibonacci(2) = 1.", "fibonacci(n)"},
  {"isprime(x)", Operation::is_prime, "Gives 1 if x is prime, and 0 otherwise.", "where(isprime(n))"},
  {"nim_product(x,y)", Operation::nim_product, "Conway's product of nimbers.", "nim_product(3,n)", of_nim},
  {"nim_inverse(x)", Operation::nim_inverse, "The number whose nim-product with x is 1.", "nim_inverse(n+1)", of_nim},
  {"nim_power(x,k)", Operation::nim_power, "The nim-product of k copies of x.", "nim_power(n,3)", of_nim},
  {"if(c,a,b)", ChoiceCall{}, "Gives a if c is not 0, and b otherwise.", "if(n%2,edges(n),0)"},
  {"sum(k=a,b,x)", Fold::sum, "The sum of x for k from a to b.", "sum(k=0,n,edges(k))"},
  {"prod(k=a,b,x)", Fold::product, "The product of x for k from a to b.", "prod(k=1,n,2*k-1)"},
  {"first(k=a,test)", Fold::first, "The least k from a on for which the test is not 0.", "first(k=n,isprime(k))"},

  {"mex(...)", MexCall{}, "The least integer from 0 that is in none of the arguments, which are lists or numbers.", "a(n) = mex([a(n-k^2) | k <- [1..sqrtint(n)]])", of_nim},
  {"vecsum(v)", ListFunction{folded<Operation::add>, Passes::sum}, "The sum of a list.", "vecsum([k | k <- [1..n], n%k==0])"},
  {"vecmin(v)", ListFunction{folded<Operation::min>}, "The least element of a list.", "vecmin([edges(k) | k <- [n..2*n]])"},
  {"vecmax(v)", ListFunction{folded<Operation::max>}, "The greatest element of a list.", "vecmax([edges(k) | k <- [0..n]])"},
  {"vector(n,i,x)", Fold::items, "The list of x for i from 1 to n.", "vecsum(vector(n,i,i^2))"},
  {"concat(u,v,...)", ListFunction{concatenation, Passes::all, 1, SIZE_MAX}, "The lists or texts one after another. One argument is a list of them.", "#concat([1..n],[7,8],9)"},
  {"replace(v,i,x)", ListFunction{with_replacement, Passes::first_and_last, 3, 4}, "A copy of v whose element i is x. In a grid, replace(v,r,c,x) changes row r and column c.", "vecsum(replace([1,2,3],2,n))"},
  {"Vecrev(v)", ListFunction{reversal, Passes::all}, "The list or text backwards.", "fromdigits(Vecrev(digits(n)))"},
  {"vecsort(v)", ListFunction{sorted_list, Passes::all}, "The elements in ascending order.", "vecsort([n,5,2])[2]"},
  {"Set(v)", ListFunction{set_of, Passes::all}, "The distinct elements, in order.", "#Set(digits(n))"},
  {"digits(x,b)", ListFunction{digits_of, Passes::none, 1, 2}, "The digits of x, from the highest. The base b may be left out, and is then 10.", "vecsum(digits(n,3))"},
  {"fromdigits(v,b)", ListFunction{from_digit_list, Passes::none, 1, 2}, "The number that has these digits, likewise.", "fromdigits(digits(n,2),3)"},
  {"divisors(x)", ListFunction{divisors_of}, "The positive divisors of x, in order.", "#divisors(n+1)"},
  {"partitions(x)", ListFunction{partitions_of}, "The ways to write x as a sum, each as an ascending list.", "#partitions(n)"},

  {"height(x)", Function{height_of, 3}, "The length of the longest path from the root of tree x.", "height(n)"},
  {"left_options(x)", Function{count_options<Side::left>, 3}, "The number of Left options of tree x.", "left_options(n)"},
  {"right_options(x)", Function{count_options<Side::right>, 3}, "The number of Right options of tree x.", "right_options(n)"},
  {"birthday(x)", game_fact<birthday_of>(), "The height of the canonical form of game x.", "birthday(n)"},
  {"temperature(x)", game_fact<temperature_of>(), "The temperature of game x. It is -1 for an integer.", "temperature(n)>0"},
  {"mean(x)", game_fact<mean_of>(), "The mean value of game x.", "mean(n)==0"},
  {"left_stop(x)", game_fact<stop_of<Side::left>>(), "The number that best play of game x reaches if Left starts.", "left_stop(n)>0"},
  {"right_stop(x)", game_fact<stop_of<Side::right>>(), "The number that best play of game x reaches if Right starts.", "right_stop(n)<0"},
  {"is_number(x)", game_fact<is_number>(), "Gives 1 if game x equals a number, and 0 otherwise.", "where(is_number(n))"},
  {"game_le(x,y)", Function{of_games<at_most>, 25, sum_is_at_most}, "Gives 1 if game x is at most game y, and 0 otherwise.", "game_le(n,negation(n))"},
  {"game_sum(x,y)", Function{of_games<code_of_sum>, 50, code_of_sums}, "The code of the canonical form of game x plus game y.", "game_sum(n,negation(n))"},
  {"nim_value(x)", Function{of_game<nimber_size>, 15, nim_value_of_sum}, "The k for which game x equals *k.", "nim_value(cram(2,n))", of_nim},
  {"left_wins(x)", Function{of_game<starter_wins<Side::left>>, 15, wins_sum<Side::left>}, "Gives 1 if Left wins game x by starting, and 0 otherwise.", "left_wins(domineering(2,n))"},
  {"right_wins(x)", Function{of_game<starter_wins<Side::right>>, 15, wins_sum<Side::right>}, "Gives 1 if Right wins game x by starting, and 0 otherwise.", "right_wins(domineering(2,n))"},
  {"misere_left_wins(x)", Function{nullptr, 15, wins_sum<Side::left, Convention::misere>}, "Gives 1 if Left wins game x by starting when a player who cannot move wins, and 0 otherwise.", "misere_left_wins(domineering(2,n))"},
  {"misere_right_wins(x)", Function{nullptr, 15, wins_sum<Side::right, Convention::misere>}, "The same for Right.", "misere_right_wins(domineering(2,n))"},
  {"misere_nim_value(x)", Function{nullptr, 15, misere_nim_value}, "The k for which the second player wins the impartial game x plus *k, under misere play.", "misere_nim_value(cram(2,n))", of_nim},
  {"remoteness(x)", Function{nullptr, 15, remoteness_of}, "The length of the impartial game x if the winner hurries and the loser delays. It is -1 for a draw.", "remoteness(heap(kayles,n))"},
  {"wythoff(x,y)", Function{wythoff_value, 3}, "The nim-value of the heaps x and y in Wythoff's game.", "wythoff(3,n)", of_nim},

  {"where(F)", Transform{nonzero_places}, "The indices at which F is not 0. The first is term 1.", "where(negation(n)==n)"},
  {"least(F)", Transform{least_places}, "Term n is the smallest index at which F equals n.", "least(edges(n))"},
  {"records(F)", Transform{record_places, Gives::values_at_terms}, "The values of F that exceed all earlier ones.", "records(leaves(n))"},
  {"record_places(F)", Transform{record_places}, "The indices of those values that are records.", "record_places(leaves(n))"},
  {"partial_sums(F)", Transform{partial_sums}, "Term n is the sum of F up to index n.", "partial_sums(edges(n))"},
  {"differences(F)", Transform{nullptr, Gives::differences}, "Term n is F(n+1) - F(n).", "differences(edges(n))"},
  {"antidiagonals(F)", Transform{nullptr, Gives::antidiagonals}, "The table of a formula in n and k. Antidiagonal d is (n,k) = (0,d), (1,d-1), ..., (d,0).", "antidiagonals(nim_product(n,k))"},
  {"rows(F)", Transform{nullptr, Gives::rows}, "The triangle of a formula in n and k. Row n is k = 0..n.", "rows(binomial(n,k))"},

  {"octal(CODE,x)", HeapCall{RuleSyntax::octal}, "A heap of x counters in an octal game.", "octal(0.77,10)", of_nim},
  {"subtract(SET,x)", HeapCall{RuleSyntax::subtraction}, "A heap from which a move takes a member of a list, or of squares, primes, fibonacci or factorials.", "subtract([2,5,7],10)", of_nim},
  {"heap(RULE,x)", HeapCall{RuleSyntax::any}, "A heap under either kind of rule, or in a named game such as nim, grundy or kayles.", "heap(grundy,20)", of_nim},

  {"times(k,G)", game_operator<copies>(loopy_copies), "The sum of k copies of G, for an integer k.", "times(5,{3|1})"},
  {"cool(G,t)", game_operator<cool>(), "G with a tax of t on every move, for a number t above -1.", "cool({4|0},1)"},
  {"freeze(G)", game_operator<freeze>(), "G cooled by its own temperature.", "freeze({4|0})"},
  {"heat(G,t)", game_operator<heat>(), "G with a bonus of t for every move, for any game t.", "heat(*,2)"},
  {"overheat(G,s,t)", game_operator<overheat>(), "G heated by t, with each integer k replaced by k copies of s.", "overheat(1/2,1,1*)"},
  {"norton(G,U)", game_operator<norton_product>(), "The Norton product, which is G copies of the unit U.", "norton(1/2,^)"},
  {"reduced(G)", game_operator<reduced>(), "The simplest game that differs from G by an infinitesimal.", "reduced({2*|1^})"},
  {"companion(G)", game_operator<companion>(), "The companion of G, as CGSuite defines it.", "companion(^)"},
  {"tiny(G)", game_operator<tiny>(of_loopy<&LoopyValues::tiny>, /*follows_value=*/true), "The game {0||0|-G}.", "tiny(2)"},
  {"miny(G)", game_operator<miny>(loopy_miny, /*follows_value=*/true), "The negative of tiny(G).", "miny(2)"},
  {"onside(G)", game_operator<short_side>(of_loopy<&LoopyValues::onside>), "The stopper that G equals if endless play is a win for Left.", "onside(dud)"},
  {"offside(G)", game_operator<short_side>(of_loopy<&LoopyValues::offside>), "The stopper that G equals if endless play is a win for Right.", "offside(over + under)"},
  {"degree(G)", game_operator<short_degree>(of_loopy<&LoopyValues::degree>), "The onside of G - G, which tells how loopy the stopper G is.", "degree(upon)"},

  {"named(G,...)", NameCall{}, "The option G, with words and numbers that name the move to it.", "{named(*2,\"take\",1)}"},
  {"game(N)", CodeCall{}, "The tree whose code is N, which may be a formula.", "game(edges(5))"},
  {"hackenbush(POSITION)", HackenbushCall{}, "Left cuts a blue edge, Right a red one, and either a green one.", "hackenbush(BRR+GG)"},
  {"domineering(BOARD)", BoardCall{&domineering}, "Left places vertical dominoes, and Right horizontal ones. For an empty board, write its size, as in domineering(3,4).", "domineering(..#/.../#..)"},
  {"clobber(BOARD)", BoardCall{&clobber}, "A stone moves onto an adjacent enemy stone and removes it. Left has x, and Right has o.", "clobber(xo./oxo)"},
  {"toads(BOARD)", BoardCall{&toads_and_frogs}, "Toads and Frogs. Left's toads go right, and Right's frogs go left.", "toads(tt..ff)"},
  {"toadsandfrogs(BOARD)", BoardCall{&toads_and_frogs}, "Another name for toads.", "toadsandfrogs(t.tf.f)"},
  {"amazons(BOARD)", BoardCall{&amazons}, "An amazon moves like a chess queen, and then blocks a square. Left has x, and Right has o.", "amazons(x..#/...o)"},
  {"cram(BOARD)", BoardCall{&cram}, "Either player places a domino either way. For an empty board, write its size, as in cram(4,5).", "cram(..#/...)", of_nim},
  {"chomp(BAR)", ChompCall{}, "A move takes a square other than the top left one, with all that lie below it and to its right. Give the rows and columns, as in chomp(3,5), or the length of each row.", "chomp([5,3,1])", of_nim},
  {"nodekayles(GRAPH)", GraphGame::node_kayles, "A move takes a vertex and its neighbours.", "nodekayles(grid(3,4))", of_nim},
  {"snort(GRAPH)", GraphGame::snort, "A player colours a free vertex that does not touch the other's colour.", "snort(path(4))"},
  {"col(GRAPH)", GraphGame::col, "A player colours a free vertex that does not touch their own colour.", "col(cycle(5))"},

  {"path(n)", GraphCall{path_graph}, "A path of n vertices.", "col(path(5))"},
  {"cycle(n)", GraphCall{cycle_graph}, "A cycle of n vertices.", "snort(cycle(5),l.r..)"},
  {"star(n)", GraphCall{star_graph}, "A centre, and then n leaves.", "snort(star(3))"},
  {"wheel(n)", GraphCall{wheel_graph}, "A hub, and then a cycle of n-1 vertices.", "col(wheel(6))"},
  {"complete(m,n)", GraphCall{complete_graph, bipartite_graph}, "Each of m vertices is joined to each of n others. In complete(n), all n vertices are joined.", "snort(complete(2,3))"},
  {"grid(r,c)", GraphCall{nullptr, grid_graph}, "The squares of r rows and c columns.", "col(grid(2,3))"},
  {"queens(n)", GraphCall{queens_graph}, "The squares of a chessboard, joined by a queen's moves.", "nodekayles(queens(4))"},
  {"petersen(n,k)", GraphCall{nullptr, petersen_graph}, "The generalized Petersen graph.", "nodekayles(petersen(5,2))"},
  {"hypercube(d)", GraphCall{hypercube_graph}, "The cube of d dimensions.", "snort(hypercube(3))"},
  {"complement(GRAPH)", GraphCall{.of_graph = complement_of}, "The same vertices, with the other edges.", "col(complement(path(5)))"},
  {"line_graph(GRAPH)", GraphCall{.of_graph = line_graph_of}, "The edges, joined where they meet.", "nodekayles(line_graph(wheel(5)))"},
  {"graph(EDGES)", GraphCall{}, "Edges and lone vertices as in graph(1-2,2-3,4), or a list of pairs. graph(@FILE) reads a list of edges, DIMACS, graph6 or sparse6.", "snort(graph([[i,i+1] | i <- [1..3]]))"},
  {"graph6(CODE)", GraphCall{}, "A code of graph6 or sparse6, as nauty prints it.", "nodekayles(graph6(IheA@GUAo))"},
});
// clang-format on

static_assert(std::ranges::all_of(all_calls,
                                  [](const Call& call) {
                                    const GameOperator* const meaning = call.as<GameOperator>();
                                    return meaning == nullptr || meaning->arity == call.arity;
                                  }),
              "the usage of an operator must show as many arguments as its function takes");

}  // namespace

std::span<const Call> call_table() { return all_calls; }

}  // namespace cgtseq
