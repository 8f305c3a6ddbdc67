/* 25405, by a binary search for the level that the points fill up to. */
#include <stdio.h>
#include <stdlib.h>

static int n;
static long long levels[100000], rounds, raised;

static int ascending(const void *a, const void *b) {
    long long one = *(const long long *)a, other = *(const long long *)b;
    return (one > other) - (one < other);
}

static long long gain(long long level, long long water) {
    return water < level ? 0 : water - level < rounds ? water - level : rounds;
}

static void train(void) {
    long long points = rounds * raised, water = 0;
    for (long long step = 1LL << 31; step > 0; step /= 2) {
        long long cost = 0;
        for (int i = 0; i < n; i++) cost += gain(levels[i], water + step);
        if (cost <= points) water += step;
    }
    for (int i = 0; i < n; i++) points -= gain(levels[i], water);
    for (int i = n - 1; i >= 0; i--) {
        int spare = points > 0 && gain(levels[i], water + 1) > gain(levels[i], water);
        levels[i] += gain(levels[i], water) + spare;
        points -= spare;
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lld", &levels[i]) != 1) return 1;
    if (scanf("%lld %lld", &rounds, &raised) != 2) return 1;
    qsort(levels, n, sizeof *levels, ascending);
    train();
    for (int i = 0; i < n; i++) printf("%lld ", levels[i]);
    return 0;
}
