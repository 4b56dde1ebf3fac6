\\ Prints the seconds that a million terms take from cgtseq, which is the median of five runs, and
\\ from the recursive definition. cgtseq.gp is read first.
recursive(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 1 + recursive(i \ 2)));
seconds(f) = my(start = getwalltime()); terms = f(); (getwalltime() - start) / 1000.;
{
  my(ours = vecsort(vector(5, i, seconds(() -> vector(10^6, n, A106486(n)))))[3], found = terms);
  my(baseline = seconds(() -> vector(10^6, n, recursive(n))));
  if(terms != found, quit(1));
  printf("%.3f %.3f\n", ours, baseline);
}
quit
