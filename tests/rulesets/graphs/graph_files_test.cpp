// Files of graphs as people save them. tests/python/test_graphs.py reads those that networkx
// writes.
#include <map>
#include <sstream>

#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/shell.hpp"

namespace cgtseq::test {
namespace {

using ::testing::HasSubstr;

// The names of the vertices, and then the edges by their places.
std::string graphs_in(const std::string& contents) {
  std::istringstream stream(contents);
  std::string text;
  read_graphs(stream, [&](const ListedGraph& graph) {
    text += joined(graph.vertices, ",") + ':';
    for (const auto& [from, to] : graph.edges) {
      text += formatted(" {}{}", from, to);
    }
    text += ';';
  });
  return text;
}

TEST(GraphFiles, AreReadInEachUsualForm) {
  for (const std::string contents :
       {"2 10\n10 3\n7\n",
        "\xEF\xBB\xBF# made today\r\n10\t2\r\n\r\n3\t10  # an edge\r\n7\r\n2\t10",
        "2 10 {}\n10 3 {'weight': 4, 'a': 'b c'}\n7\n", "2 10 0.5\n10 3 2\n7\n",
        "sep=;\nSource;Target\n2;10\n10;3\n7;\n;\n",
        "Id,Target,Source,Weight\n1,2,10,1\n2,3,10,1\n3,,7,\n", ",a,b\n0,2,10\n1,10,3\n2,7,\n",
        "x y\n2 10\n10 3\n7\n", "u v weight\n2 10 1\n3 10 1\n7\n",
        "\"2\", \"10\"\n\"10\", \"3\"\n\"7\"\n", "from,to\n2,10\nfrom,to\n10,3\n7,\n"}) {
    EXPECT_EQ(graphs_in(contents), "2,3,7,10: 03 13;") << contents;
  }
  EXPECT_EQ(graphs_in("New York,Zürich\nZürich,\"Rome, Italy\"\n"),
            "New York,Zürich,Rome, Italy: 01 12;");
  EXPECT_EQ(graphs_in("(0, 0) (0, 1) {}\n"), "(0, 0),(0, 1): 01;");
  EXPECT_EQ(graphs_in("c p\np e 3\nu v 1\n"), "c,p,e,u,v: 01 12 34;");
  EXPECT_EQ(graphs_in("u v\nv w\n"), "u,v,w: 01 12;");
  for (const std::string contents :
       {"c a path\np edge 4 2\ne 1 2\ne 3 2\n", "p col 4 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n",
        "p tw 4 2\n1 2\n2 3\n"}) {
    EXPECT_EQ(graphs_in(contents), "1,2,3,4: 01 12;") << contents;
  }

  EXPECT_EQ(graphs_in(">>graph6<<A_\r\n\nC\\\n@"), "0,1: 01;0,1,2,3: 02 03 12 23;0:;");
  EXPECT_EQ(graphs_in("DQc"), "0,1,2,3,4: 02 04 13 34;");
  EXPECT_EQ(graphs_in(">>sparse6<<:Fa@x^\n"), "0,1,2,3,4,5,6: 01 02 12 56;");
}

TEST(GraphFiles, ThatMayBeReadInTwoWaysAreRefused) {
  for (const auto& [contents, cause] : std::map<std::string, std::string>{
           {"", "no graph"},
           {"4 3\n1 2\n2 3\n3 4\n",
            "line 1: this line may be an edge, or the numbers of vertices and edges"},
           {"4\n1 2\n2 3\n", "a title, a count or a lone vertex"},
           {"Petersen\n1 2\n", "a title, a count or a lone vertex"},
           {"Person,Friend\nAnn,Bob\nBob,Cy\n", "may be a heading"},
           {"1 2 3\n2 1 3\n3 1 2\n", "a list of neighbours"},
           {"a b c\nb c\n", "a list of neighbours"},
           {"0 1 1 0\n1 0 0 1\n", "a row of a matrix"},
           {"a b 1.5\nb c 0.0\n", "line 2: a weight of 0"},
           {"1 2\n2 1.0\n", "one vertex or two"},
           {"1 2\n2 2\n", "line 2: an edge cannot join a vertex to itself"},
           {"1,2\n2,4\n2 3\n", "line 3: expected the names of two vertices"},
           {"a,b\nb,c\nc d\n", "line 3: this line is no edge like the others"},
           {"1 2\n2 3\nEND\n", "line 3: this line is no edge like the others"},
           {"Ann Bob\nbob Ann\n", "line 2: a name differs from an earlier one"},
           {"My graph\na b\nb c\n", "may be a heading"},
           {"from,to,weight\na,b,1\nTotal,,1\n", "line 3: this line is no edge like the others"},
           {"1,2\n2,3\n#N/A,3\n", "line 3: expected the names"},
           {"1,2\n2,3\n1.0E+00,3\n", "line 3: expected the names"},
           {"source target\nsource a\n", "an edge between vertices of those names"},
           {"id\tfrom\tto\n1\ta\tb\n\tb\tc\n", "line 3: this row does not have the columns"},
           {"from,to,weight\na,b,0\n", "line 2: a weight of 0"},
           {"p edge 2 1\ne 1 \"2\n", "line 2: expected an edge"},
           {"a Zo\u00EB\na Zoe\u0308\n", "line 2: the names mix two forms"},
           {"a b\na \uFF42\n", "line 2: the names mix two forms"},
           {"1-2,2-3\n", "expected the names of two vertices"},
           {"1: 3\n2: 3\n", "expected the names of two vertices"},
           {"graph [\nnode [\nid 0\n]\n]\n", "expected the names of two vertices"},
           {"\"a,b\nb,c\n", "a quote is left open"},
           {"e 1 2\ne 2 3\n", "looks like DIMACS"},
           {"p edge 3 3\ne 1 2\ne 2 3\n", "promises 3 edges, but the file lists 2"},
           {"p edge 3 1\ne 0 1\n", "from 1 to 3"},
           {"p cnf 3 1\n1 2 0\n", "not a plain graph"},
           {"A_\nDQ\n", "line 2: a graph6 code for 5 vertices has 3 characters"},
           {"&DI?AO?\n", "digraph6"},
           {":AF\n", "joins a vertex to itself"}}) {
    EXPECT_REFUSED(graphs_in(contents), InputError, cause) << contents;
  }
  EXPECT_REFUSED(graphs_in("p edge 99999999999 0\n"), LimitError, "4096 vertices");
}

TEST(GraphFiles, GiveOneAnswerForEachCode) {
  const Shell shell;
  shell.write("three.g6", "A_\nBw\nBW\n");
  shell.write("one.csv", "from,to\nAnn,Bob\nBob,Cy\n");
  EXPECT_EQ(shell.out("cgtseq value 'snort(graph(@-))' 1 <three.g6"), "+-1\n+-2\n+-2\n1\n");
  EXPECT_EQ(shell.out("cgtseq compare 'snort(graph(@-))' 'snort(graph(@one.csv))' <three.g6"),
            "||\n=\n=\n");
  EXPECT_EQ(shell.out("cgtseq eval '#graph(@three.g6)' 0"), "1\n3\n2\n");
  EXPECT_EQ(shell.out("cgtseq value 'col(graph(@-)) - col(graph(@-))' <one.csv"), "0\n");
  EXPECT_THAT(
      shell.out("cgtseq value 'snort(graph(@one.csv))' --moves"),
      HasSubstr(R"(Left wins by moving to snort(graph(1-2,2-3),.x.)  \\ colour vertex Bob)"));
  const Result result =
      shell.run("printf 'A_\\nB\\nBw\\n' | cgtseq value 'snort(graph(@-))' --keep-going");
  EXPECT_EQ(result.out, "+-1\n+-2\n");
  EXPECT_THAT(result.err, HasSubstr("standard input: line 2: "));
  shell.expect_refusal("cgtseq play 'snort(graph(@three.g6))'", "several graphs");
  shell.expect_refusal(
      "cp three.g6 more.g6; cgtseq value 'col(graph(@three.g6)) + col(graph(@more.g6))'",
      "two files have several graphs");
  shell.expect_refusal("echo 'snort(graph(@-))' | cgtseq value -", "it holds the list of games");
  shell.expect_refusal("cgtseq value 'snort(graph(@one.csv))' -o one.csv", "the command reads it");
}

TEST(GraphFiles, OfNautyAreReadAsItListsThem) {
  const Shell shell;
  if (!shell.has("nauty-geng")) {
    GTEST_SKIP() << "this needs nauty";
  }
  for (const std::string graphs :
       {"geng -q 2", "geng -q 4", "geng -q 6", "genrang -q -S1 -g -P1/9 16 60",
        "genrang -q -S1 -g -P1/40 70 20"}) {
    const std::string wanted =
        shell.out("nauty-" + graphs +
                  " >dense; nauty-listg -q -e -l0 dense | awk 'NR%2==0 {for (i=1; i<NF; i+=2) "
                  "s+=($i+1)*($(i+1)+3)^2; print s+0; s=0}'");
    EXPECT_NE(wanted, "");
    for (const std::string form : {"-g", "-s", "-sh"}) {
      EXPECT_EQ(
          shell.out(
              "nauty-copyg -q " + form +
              " dense | cgtseq eval 'vecsum([(e[1]+1)*(e[2]+3)^2 | e <- graph(@-), #e==2])' 0"),
          wanted)
          << graphs << form;
    }
  }
}

}  // namespace
}  // namespace cgtseq::test
