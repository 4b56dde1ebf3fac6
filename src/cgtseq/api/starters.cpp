// A ruleset that is written in C++ has a plain definition here. The others are definitions already.
#include "cgtseq/starters.hpp"

#include <array>

#include "cgtseq/formula/call_info.hpp"
#include "cgtseq/text/quoting.hpp"

namespace cgtseq {
namespace {

// clang-format off
constexpr std::string_view amazons_rules = R"(
\\ An amazon moves like a chess queen, and then blocks a square. Left has x, and Right has o.
ray(b,r,c,u,w) = if(0 < r+u <= #b && 0 < c+w <= #b[1] && b[r+u][c+w] == ".",
                    concat([[r+u,c+w]], ray(b,r+u,c+w,u,w)), []);
reach(b,r,c) = [s | u <- [-1..1]; w <- [-1..1], u || w; s <- ray(b,r,c,u,w)];
shots(b,s) = [amazons(replace(b,a[1],a[2],"#")) | a <- reach(b,s[1],s[2])];
moves(b,own) = [G | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == own; s <- reach(b,r,c);
                    G <- shots(replace(replace(b,r,c,"."),s[1],s[2],own),s)];
amazons(b) = {moves(b,"x") | moves(b,"o")};
)";

constexpr std::string_view chomp_rules = R"(
\\ A move takes a counter other than the first, with all that lie below it and to its right.
bitten(h,r,c) = [if(i < r, h[i], min(h[i],c-1)) | i <- [1..#h]];
chomp(h) = {[named(chomp(bitten(h,r,c)), "bite", [r,c]) | r <- [1..#h]; c <- [1..h[r]], r+c > 2]};
)";

constexpr std::string_view clobber_rules = R"(
\\ A stone moves onto an adjacent enemy stone and removes it. Left has x, and Right has o.
has(b,r,c,x) = 0 < r <= #b && 0 < c <= #b[1] && b[r][c] == x;
moves(b,own,other) = [clobber(replace(replace(b,r,c,"."),r+d[1],c+d[2],own))
                      | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == own;
                        d <- [[0,1], [1,0], [0,-1], [-1,0]], has(b,r+d[1],c+d[2],other)];
clobber(b) = {moves(b,"x","o") | moves(b,"o","x")};
)";

constexpr std::string_view col_rules = R"(
\\ A player colours an empty square that does not touch their own colour. Left has x, and Right has o.
has(b,r,c,x) = 0 < r <= #b && 0 < c <= #b[1] && b[r][c] == x;
touches(b,r,c,x) = has(b,r-1,c,x) || has(b,r+1,c,x) || has(b,r,c-1,x) || has(b,r,c+1,x);
moves(b,own) = [col(replace(b,r,c,own))
                | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == "." && !touches(b,r,c,own)];
col(b) = {moves(b,"x") | moves(b,"o")};
)";

constexpr std::string_view cram_rules = R"(
\\ Either player covers two empty squares with a domino, vertical or horizontal.
is_free(b,r,c) = r <= #b && c <= #b[1] && b[r][c] == ".";
moves(b,u,w) = [cram(replace(replace(b,r,c,"#"),r+u,c+w,"#"))
                | r <- [1..#b]; c <- [1..#b[1]], is_free(b,r,c) && is_free(b,r+u,c+w)];
cram(b) = {moves(b,1,0), moves(b,0,1)};
)";

constexpr std::string_view domineering_rules = R"(
\\ Left covers two empty squares with a vertical domino, and Right with a horizontal one.
is_free(b,r,c) = r <= #b && c <= #b[1] && b[r][c] == ".";
moves(b,u,w) = [domineering(replace(replace(b,r,c,"#"),r+u,c+w,"#"))
                | r <- [1..#b]; c <- [1..#b[1]], is_free(b,r,c) && is_free(b,r+u,c+w)];
domineering(b) = {moves(b,1,0) | moves(b,0,1)};
)";

constexpr std::string_view grundy_rules = R"(
\\ A move splits a heap into two of different sizes.
G(n) = {[named(G(a) + G(n-a), "split off", a) | a <- [1..(n-1)\2]]};
)";

constexpr std::string_view stalk_rules = R"(
\\ A stalk is written from the ground up. Left cuts B, Right cuts R, and either cuts G.
cuts(p,other) = [named(stalk(p[1..i-1]), "cut edge", i) | i <- [1..#p], p[i] != other];
stalk(p) = {cuts(p,"R") | cuts(p,"B")};
)";

constexpr std::string_view kayles_rules = R"(
\\ A move knocks one pin, or two neighbouring pins, out of a row.
K(n) = {[named(K(a) + K(n-k-a), "take", k) | k <- [1,2]; a <- [0..n-k]]};
)";

constexpr std::string_view nim_rules = R"(
\\ A move takes any counters from one heap.
N(n) = {[named(N(n-k), "take", k) | k <- [1..n]]};
)";

constexpr std::string_view node_kayles_rules = R"(
\\ A move takes an empty square that touches no taken one.
has(b,r,c) = 0 < r <= #b && 0 < c <= #b[1] && b[r][c] == "#";
touches(b,r,c) = has(b,r-1,c) || has(b,r+1,c) || has(b,r,c-1) || has(b,r,c+1);
nodekayles(b) = {[nodekayles(replace(b,r,c,"#"))
                  | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == "." && !touches(b,r,c)]};
)";

constexpr std::string_view snort_rules = R"(
\\ A player colours an empty square that does not touch the other's colour. Left has x, and Right has o.
has(b,r,c,x) = 0 < r <= #b && 0 < c <= #b[1] && b[r][c] == x;
touches(b,r,c,x) = has(b,r-1,c,x) || has(b,r+1,c,x) || has(b,r,c-1,x) || has(b,r,c+1,x);
moves(b,own,other) = [snort(replace(b,r,c,own))
                      | r <- [1..#b]; c <- [1..#b[1]], b[r][c] == "." && !touches(b,r,c,other)];
snort(b) = {moves(b,"x","o") | moves(b,"o","x")};
)";

constexpr std::string_view subtraction_rules = R"(
\\ A move takes 1, 3 or 4 counters from a heap.
G(n) = {[named(G(n-k), "take", k) | k <- [1,3,4], k <= n]};
)";

constexpr std::string_view toads_rules = R"(
\\ Left's toads go right, and Right's frogs go left. One steps to an empty square, or jumps an enemy.
is_at(p,i,x) = 0 < i <= #p && p[i] == x;
hops(p,own,other,ahead) =
  [toads(replace(replace(p,i,"."),i+d,own)) | i <- [1..#p], p[i] == own;
     d <- [ahead, 2*ahead], is_at(p,i+d,".") && (d == ahead || p[i+ahead] == other)];
toads(p) = {hops(p,"t","f",1) | hops(p,"f","t",-1)};
)";

struct StarterRow {
  std::string_view title;
  std::string_view position;
  std::string_view table;
  std::string_view ns;
  std::string_view ks = {};
  std::string_view rules = {};
};

constexpr auto starter_rows = std::to_array<StarterRow>({
  {"Amazons", R"(amazons("x..#/...o"))", R"(amazons([concat("x", vector(n,i,"."), "o")]))", "1..6", "", amazons_rules},
  {"Arc-Kayles", "arc_kayles(cycle(6))", "arc_kayles(path(n))", "1..12"},
  {"Backsliding Toads", R"(backsliding_toads("t.tf.f"))", R"(backsliding_toads(concat("t", vector(n,i,"."), "f")))", "1..6"},
  {"Chomp", "chomp([4,4,4])", "chomp(vector(n,i,k))", "1..4", "1..6", chomp_rules},
  {"Clobber", R"(clobber("xoxo/oxox"))", R"(clobber([concat(vector(n,i,"xo"))]))", "1..5", "", clobber_rules},
  {"Col on a board", R"(col("x../..."))", R"(col([concat("x", vector(n,i,"."))]))", "1..7", "", col_rules},
  {"Cram", R"(cram("..../..../...."))", R"(cram(vector(n,i,concat(vector(k,j,".")))))", "1..3", "1..4", cram_rules},
  {"Cutcake", "cutcake(3,6)", "cutcake(n,k)", "1..8", "1..8"},
  {"Domineering", R"(domineering("..#./..../...."))", R"(domineering(vector(n,i,concat(vector(k,j,".")))))", "1..3", "1..4", domineering_rules},
  {"Euclid", "euclid(7,25)", "euclid(n,k)", "1..10", "1..10"},
  {"Fibonacci Nim", "fibonacci_nim(12,11)", "fibonacci_nim(n,n-1)", "1..30"},
  {"Grundy's game", "G(11)", "G(n)", "1..40", "", grundy_rules},
  {"Hackenbush stalks", R"(stalk("BRRG"))", R"(stalk(concat("B", vector(n,i,"R"))))", "1..10", "", stalk_rules},
  {"Hexadecimal games", R"(hexadecimal("0.3F",10))", R"(hexadecimal("0.3F",n))", "0..39"},
  {"Kayles", "K(9)", "K(n)", "0..199", "", kayles_rules},
  {"Konane", R"(konane("xo.o./.xo.."))", R"(konane([concat(".", concat(vector(n,i,"xo")), ".")]))", "1..10"},
  {"Lasker's Nim", "laskers_nim(7)", "laskers_nim(n)", "0..39"},
  {"Maundy Cake", "maundy_cake(4,6)", "maundy_cake(n,k)", "1..8", "1..8"},
  {"Mock Turtles", R"(mock_turtles("TTHH"))", R"(mock_turtles(concat(vector(n,i,"T"), "H")))", "1..7"},
  {"Nim", "N(3) + N(4) + N(5)", "N(n)", "0..19", "", nim_rules},
  {"Node-Kayles on a board", R"(nodekayles("..../..../...."))", R"(nodekayles(vector(n,i,concat(vector(k,j,".")))))", "1..3", "1..4", node_kayles_rules},
  {"NoGo", R"(nogo("x../..o"))", R"(nogo([concat(vector(n,i,"."))]))", "1..6"},
  {"Partizan Endnim", "partizan_endnim([2,3,1])", "partizan_endnim([n,k])", "1..5", "1..5"},
  {"Partizan subtraction", "partizan_subtraction([2],[5],12)", "partizan_subtraction([2],[5],n)", "0..29"},
  {"Push", R"(push("..xo"))", R"(push(concat(vector(n,i,"."), "xo")))", "1..10"},
  {"Ruler game", R"(ruler_game("THTH"))", R"(ruler_game(concat(vector(n,i,"T"), "H")))", "1..8"},
  {"Shove", R"(shove("x.ox"))", R"(shove(concat(vector(n,i,"."), "xo")))", "1..10"},
  {"Ski Jumps", R"(ski_jumps(".L.../.R.../....."))", R"(ski_jumps([concat("L", vector(n,i,".")), concat(vector(n,i,"."), "R"), concat(vector(n+1,i,"."))]))", "1..6"},
  {"Snort on a board", R"(snort(".../..."))", R"(snort([concat(vector(n,i,"."))]))", "1..6", "", snort_rules},
  {"Subtraction games", "G(12)", "G(n)", "0..29", "", subtraction_rules},
  {"Toads and Frogs", R"(toads("tt..ff"))", R"(toads(concat("tt", vector(n,i,"."), "ff")))", "1..6", "", toads_rules},
  {"Toppling Dominoes", R"(toppling_dominoes("xoox"))", R"(toppling_dominoes(concat(vector(n,i,"xo"))))", "1..12"},
  {"Turning Turtles", R"(turning_turtles("THHT"))", R"(turning_turtles(concat(vector(n,i,"T"), "H")))", "1..8"},
  {"Welter's game", "welter([1,2,5])", "welter([n,n+k])", "0..7", "1..8"},
  {"Wythoff's game", "wythoff(4,6)", "wythoff(n,k)", "0..9", "0..9"},
});
// clang-format on

}  // namespace

std::vector<Starter> starters() {
  std::vector<Starter> all;
  for (const auto& [title, position, table, ns, ks, rules] : starter_rows) {
    const std::string_view name = position.substr(0, position.find('('));
    all.push_back(
        {title, position, table, ns, ks,
         std::string(trim(rules.empty() ? describe_call(name).value_or("") : std::string(rules)))});
  }
  return all;
}

}  // namespace cgtseq
