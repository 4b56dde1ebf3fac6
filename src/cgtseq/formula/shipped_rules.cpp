// The rulesets that ship as definitions. Each text is what a user could put in a file of rules.
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/shipped.hpp"

namespace cgtseq {
namespace {

using enum ShippedRules::Takes;
using Look = ShippedRules::Look;

constexpr std::string_view stones = "x Left, o Right, . empty";
constexpr std::string_view stones_and_walls = "x Left, o Right, . empty, # blocked";
constexpr std::string_view coins = "H heads, T tails";

// clang-format off
constexpr ShippedRules cutcake{R"(
cutcake(r,c) = {[named(cutcake(r,j) + cutcake(r,c-j), "cut after column", j) | j <- [1..c\2]]
              | [named(cutcake(i,c) + cutcake(r-i,c), "cut after row", i) | i <- [1..r\2]]};
)", {positive, positive}, {}, Look::cake};

constexpr ShippedRules maundy_cake{R"(
pieces(d,r,c) = if(d == 1, maundy_cake(r,c), pieces(d\2,r,c) + pieces(d-d\2,r,c));
maundy_cake(r,c) = {[named(pieces(d,r,c/d), "cut into", d, "pieces") | d <- divisors(c), d > 1]
                  | [named(pieces(d,r/d,c), "cut into", d, "pieces") | d <- divisors(r), d > 1]};
)", {positive, positive}, {}, Look::cake};

constexpr ShippedRules ski_jumps{R"(
put(b,r,c,x) = if(0 < c <= #b[r], replace(b,r,c,x), b);
is_in(x,team) = x == team[1] || x == team[2];
is_free(row,c,step,k) = !#[j | j <- [1..k], 0 < c+step*j <= #row && row[c+step*j] != "."];
slides(b,team,step) =
  [named(ski_jumps(put(put(b,r,c,"."), r, c+step*k, b[r][c])), "ski", k, "from square", [r,c])
   | r <- [1..#b]; c <- [1..#b[r]], is_in(b[r][c],team);
     k <- [1..if(step > 0, #b[r]+1-c, c)], is_free(b[r],c,step,k)];
jumps(b,team,other) =
  [named(ski_jumps(put(put(put(b,r,c,"."), r+1,c,other[2]), r+2,c,team[1])), "jump from square", [r,c])
   | r <- [1..#b-2]; c <- [1..#b[r]], b[r][c] == team[1] && is_in(b[r+1][c],other) && b[r+2][c] == "."];
ski_jumps(b) = {slides(b,"Ll",1), jumps(b,"Ll","Rr") | slides(b,"Rr",-1), jumps(b,"Rr","Ll")};
)", {grid}, {"ski_jumps", ".LRlr", "L and R skiers, l and r those who cannot jump, . empty"}};

constexpr ShippedRules push{R"(
gap(p,i) = if(i == 1 || p[i] == ".", i, gap(p,i-1));
pushed(p,g,i) = concat(p[1..g-1], p[g+1..i], ".", p[i+1..#p]);
pushes(p,own) = [named(push(pushed(p,gap(p,i),i)), "push from square", i) | i <- [1..#p], p[i] == own];
push(p) = {pushes(p,"x") | pushes(p,"o")};
)", {strip}, {"push", ".xo", stones}};

constexpr ShippedRules shove{R"(
shoves(p,own) = [named(shove(concat(p[2..i], ".", p[i+1..#p])), "shove from square", i)
                 | i <- [1..#p], p[i] == own];
shove(p) = {shoves(p,"x") | shoves(p,"o")};
)", {strip}, {"shove", ".xo", stones}};

constexpr ShippedRules toppling_dominoes{R"(
falls(p,other) = [named(toppling_dominoes(if(to == "left", p[i+1..#p], p[1..i-1])),
                        "topple domino", i, "to the", to)
                  | i <- [1..#p], p[i] != other; to <- ["left", "right"]];
toppling_dominoes(p) = {falls(p,"o") | falls(p,"x")};
)", {strip}, {"toppling_dominoes", "xog", "x Left, o Right, g either"}};

constexpr ShippedRules backsliding_toads{R"(
hop(p,i,j) = named(backsliding_toads(replace(replace(p,i,"."),j,p[i])), "move from square", i, "to", j);
is_at(p,i,x) = 0 < i <= #p && p[i] == x;
hops(p,own,other,ahead) =
  [hop(p,i,i+d) | i <- [1..#p], p[i] == own;
                  d <- [ahead, 2*ahead, -ahead], is_at(p,i+d,".") && (d != 2*ahead || p[i+ahead] == other)];
backsliding_toads(p) = {hops(p,"t","f",1) | hops(p,"f","t",-1)};
)", {strip}, {"backsliding_toads", ".tf", "t a toad, f a frog, . empty", false, true}};

constexpr ShippedRules konane{R"(
has(b,r,c,x) = 0 < r <= #b && 0 < c <= #b[1] && b[r][c] == x;
jumped(b,r,c,u,w) = replace(replace(replace(b,r+2*u,c+2*w,b[r][c]), r,c,"."), r+u,c+w,".");
\\ The boards after each jump in a line, with the squares that the stone reaches.
hops(b,r,c,u,w,other) = if(has(b,r+u,c+w,other) && has(b,r+2*u,c+2*w,"."),
  concat([[jumped(b,r,c,u,w), [r+2*u,c+2*w]]], hops(jumped(b,r,c,u,w), r+2*u,c+2*w,u,w,other)), []);
jumps(b,own,other) = [named(konane(h[1]), "jump from square", [r,c], "to", h[2])
                      | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == own;
                        d <- [[0,1], [1,0], [0,-1], [-1,0]]; h <- hops(b,r,c,d[1],d[2],other)];
konane(b) = {jumps(b,"x","o") | jumps(b,"o","x")};
)", {grid}, {"konane", ".#xo", stones_and_walls}};

constexpr ShippedRules nogo{R"(
at(b,r,c) = if(0 < r <= #b && 0 < c <= #b[1], b[r][c], "#");
breathes(b,r,c,x) = at(b,r,c) == "." || (at(b,r,c) == x && has_air(replace(b,r,c,"#"),r,c,x));
has_air(b,r,c,x) = breathes(b,r,c-1,x) || breathes(b,r,c+1,x) || breathes(b,r-1,c,x) || breathes(b,r+1,c,x);
spares(b,r,c,y) = at(b,r,c) != y || has_air(b,r,c,y);
is_legal(b,r,c,x,y) = has_air(b,r,c,x) && spares(b,r,c-1,y) && spares(b,r,c+1,y)
                                       && spares(b,r-1,c,y) && spares(b,r+1,c,y);
places(b,x,y) = [nogo(after) | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == ".";
                               after <- [replace(b,r,c,x)], is_legal(after,r,c,x,y)];
nogo(b) = {places(b,"x","o") | places(b,"o","x")};
)", {grid}, {"nogo", ".#xo", stones_and_walls, true}};

constexpr ShippedRules partizan_subtraction{R"(
partizan_subtraction(L,R,n) = {[named(partizan_subtraction(L,R,n-k), "take", k) | k <- L, k <= n]
                             | [named(partizan_subtraction(L,R,n-k), "take", k) | k <- R, k <= n]};
)", {positives, positives, natural}};

constexpr ShippedRules partizan_endnim{R"(
takes(h,i) = if(#h == 0, [], [named(partizan_endnim(if(k < h[i], replace(h,i,h[i]-k),
                                                       concat(h[1..i-1], h[i+1..#h]))), "take", k)
                              | k <- [1..h[i]]]);
partizan_endnim(h) = {takes(h,1) | takes(h,#h)};
)", {positives}};

constexpr ShippedRules fibonacci_nim{R"(
fibonacci_nim(n,m) = {[named(fibonacci_nim(n-k, min(2*k,n-k)), "take", k) | k <- [1..min(m,n)]]};
)", {natural, natural}, {}, Look::first_heap};

constexpr ShippedRules laskers_nim{R"(
laskers_nim(n) = {[named(laskers_nim(n-k), "take", k) | k <- [1..n]],
                  [named(laskers_nim(a) + laskers_nim(n-a), "split the heap") | a <- [1..n\2]]};
)", {natural}};

constexpr ShippedRules wythoff{.text = R"(
wythoff(x,y) = {[named(wythoff(x-k,y), "take", k, "from the first heap") | k <- [1..x]],
                [named(wythoff(x,y-k), "take", k, "from the second heap") | k <- [1..y]],
                [named(wythoff(x-k,y-k), "take", k, "from both heaps") | k <- [1..min(x,y)]]};
)", .takes = {natural, natural}, .quick_nim_value = tabled_wythoff};

constexpr ShippedRules euclid{R"(
euclid(a,b) = {[named(euclid(a-k*b,b), "subtract", k*b) | k <- [1..(a-1)\b]],
               [named(euclid(a,b-k*a), "subtract", k*a) | k <- [1..(b-1)\a]]};
)", {positive, positive}};

constexpr ShippedRules turning_turtles{R"(
turn(p,i) = if(i == 0, p, replace(p, i, if(p[i] == "H", "T", "H")));
turning_turtles(p) = {[named(turning_turtles(turn(turn(p,i),j)), "turn over", if(j, [j,i], i))
                       | i <- [1..#p], p[i] == "H"; j <- [0..i-1]]};
)", {strip}, {"turning_turtles", "HT", coins}};

constexpr ShippedRules mock_turtles{R"(
turn(p,i) = if(i == 0, p, replace(p, i, if(p[i] == "H", "T", "H")));
mock_turtles(p) = {[named(mock_turtles(turn(turn(turn(p,i),j),k)), "turn over", [x | x <- [k,j,i], x])
                    | i <- [1..#p], p[i] == "H"; j <- [0..i-1]; k <- [0..max(j-1,0)]]};
)", {strip}, {"mock_turtles", "HT", coins}};

constexpr ShippedRules ruler_game{R"(
turn(p,j,i) = concat(p[1..j-1], [if(x == "H", "T", "H") | x <- p[j..i]], p[i+1..#p]);
ruler_game(p) = {[named(ruler_game(turn(p,j,i)), "turn over", j, "to", i)
                  | i <- [1..#p], p[i] == "H"; j <- [1..i]]};
)", {strip}, {"ruler_game", "HT", coins}};

constexpr ShippedRules welter{R"(
welter(s) = {[named(welter(vecsort(replace(s,i,k))), "move from square", s[i], "to", k)
              | i <- [1..#s]; k <- [0..s[i]-1], !#[x | x <- s, x == k]]};
)", {distinct}, {}, Look::coins};

constexpr ShippedRules hexadecimal{R"(
digit(code,k) = first(d = 0, "0123456789ABCDEF"[d+1] == code[if(k, k+2, 1)]);
\\ The numbers that a move may take from n counters, if it leaves so many heaps.
takes(code,n,heaps) = [k | k <- [0..min(#code-2,n-heaps)], bittest(digit(code,k),heaps)];
hexadecimal(code,n) = {
  [named(0, "take", k) | k <- takes(code,n,0), k == n],
  [named(hexadecimal(code,n-k), "take", k) | k <- takes(code,n,1)],
  [named(hexadecimal(code,a) + hexadecimal(code,n-k-a), "take", k, "and split the rest")
   | k <- takes(code,n,2); a <- [1..(n-k)\2]],
  [named(hexadecimal(code,a) + hexadecimal(code,b) + hexadecimal(code,n-k-a-b), "take", k, "and split the rest")
   | k <- takes(code,n,3); a <- [1..(n-k)\3]; b <- [a..(n-k-a)\2]]};
)", {code, natural}};

constexpr ShippedRules arc_kayles{R"(
without(edges,e) = [f | f <- edges, f[1] != e[1] && f[1] != e[2] && f[#f] != e[1] && f[#f] != e[2]];
arc_kayles(edges) = {[named(arc_kayles(without(edges,e)), "take the edge", e) | e <- edges, #e == 2]};
)", {graph}};

constexpr bool impartial = true;

constexpr auto all_shipped = std::to_array<Call>({
  {"cutcake(r,c)", &cutcake, "Left cuts a cake between two columns, and Right between two rows.", "cutcake(2,9)"},
  {"maundy_cake(r,c)", &maundy_cake, "Left cuts a cake between columns into equal pieces, and Right does so between rows.", "maundy_cake(4,6)"},
  {"ski_jumps(BOARD)", &ski_jumps, "Left's L skis east and Right's R skis west, over empty squares or off the board. One may instead jump over an opponent just below, who becomes l or r and cannot jump.", R"(ski_jumps(".L.../.R.../....."))"},
  {"push(STRIP)", &push, "A stone moves one square left, and pushes the stones that are in its way, perhaps off the end. Left has x, and Right has o.", R"(push("..xo"))"},
  {"shove(STRIP)", &shove, "A stone moves one square left with everything to its left, and the first square is lost. Left has x, and Right has o.", R"(shove("x.ox"))"},
  {"toppling_dominoes(STRIP)", &toppling_dominoes, "A domino is toppled left or right, and removes all on that side. Left topples x, Right o, and either g.", R"(toppling_dominoes("xoox"))"},
  {"backsliding_toads(STRIP)", &backsliding_toads, "Toads and Frogs in which a creature may also slide one square backwards, so that positions come back.", R"(backsliding_toads("tt..ff"))"},
  {"konane(BOARD)", &konane, "A stone jumps over an adjacent enemy to an empty square and removes it, once or more in a straight line. Left has x, and Right has o.", R"(konane("xo.o./.xo.."))"},
  {"nogo(BOARD)", &nogo, "A stone is placed as in Go, and every group must keep an empty neighbour. For an empty board, write its size, as in nogo(2,3).", R"(nogo("x../..o"))"},
  {"partizan_subtraction(L,R,n)", &partizan_subtraction, "From a heap of n, Left takes a number in the list L, and Right one in the list R.", "partizan_subtraction([1,3],[2,3],10)"},
  {"partizan_endnim(HEAPS)", &partizan_endnim, "Left takes any counters from the first heap of a row, and Right from the last.", "partizan_endnim([2,3,1])"},
  {"fibonacci_nim(n,m)", &fibonacci_nim, "A move takes up to m of n counters, and the next may take up to twice as many as this one did.", "fibonacci_nim(12,11)", impartial},
  {"laskers_nim(n)", &laskers_nim, "A move takes any counters from a heap, or splits it in two.", "laskers_nim(7)", impartial},
  {"wythoff(x,y)", &wythoff, "A move takes any counters from one of two heaps, or as many from both.", "wythoff(3,5)", impartial},
  {"euclid(a,b)", &euclid, "A move subtracts a multiple of the smaller number from the larger, and both stay positive.", "euclid(7,25)", impartial},
  {"turning_turtles(STRIP)", &turning_turtles, "A move turns one coin from H to T, and may turn over one coin to its left.", R"(turning_turtles("THHT"))", impartial},
  {"mock_turtles(STRIP)", &mock_turtles, "A move turns one coin from H to T, and may turn over one or two coins to its left.", R"(mock_turtles("TTHH"))", impartial},
  {"ruler_game(STRIP)", &ruler_game, "A move turns over consecutive coins, of which the last goes from H to T.", R"(ruler_game("THTH"))", impartial},
  {"welter(SQUARES)", &welter, "Coins lie on these squares of a strip, counted from 0, and one moves to any lower square that is free.", "welter([1,2,5])", impartial},
  {"hexadecimal(CODE,n)", &hexadecimal, "A heap is played as in an octal game, but the bit 8 of a digit lets a move leave three heaps.", R"(hexadecimal("0.3F",10))", impartial},
  {"arc_kayles(GRAPH)", &arc_kayles, "A move takes an edge, with both its ends and all the edges that meet them.", "arc_kayles(grid(2,4))", impartial},
});
// clang-format on

}  // namespace

std::span<const Call> shipped_table() { return all_shipped; }

}  // namespace cgtseq
