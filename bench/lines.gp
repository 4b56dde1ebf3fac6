\\ The same b-file as a contributor would write it: a table by doubling, then one print a line.
{
  my(last = 10^6, edges = [0]);
  for(i = 0, exponent(last),
    my(weight = 1 + edges[i \ 2 + 1]);
    edges = concat(edges, apply(e -> e + weight, edges)));
  for(n = 0, last, print(n, " ", edges[n + 1]));
}
quit
