\\ The b-file of A106486 for n = 0..10^6, by the fastest method found for PARI/GP: edges add over
\\ disjoint bits, so one cached format string prints each block of 1024 lines.
edges(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 1 + edges(i \ 2)));
{
  my(last = 10^6, size = 1024, low = vector(size, i, edges(i - 1)), formats = Map(), format);
  forstep(start = 0, last, size,
    my(base = edges(start), count = min(size, last + 1 - start));
    if(count < size || !mapisdefined(formats, base, &format),
      format = concat(vector(count, i, Str("%d ", base + low[i], "\n")));
      mapput(formats, base, format));
    call(printf, [format, [start..start + count - 1]]));
}
quit
