\\ The b-file of take-a-square, by a loop over a vector.
{
  my(last = 10^5, a = vector(last + 1));
  for(n = 0, last,
    my(seen = vector(sqrtint(n) + 2), m = 0);
    for(k = 1, sqrtint(n), seen[min(a[n + 1 - k^2] + 1, #seen)] = 1);
    while(seen[m + 1], m++);
    a[n + 1] = m;
    print(n, " ", m));
}
quit
