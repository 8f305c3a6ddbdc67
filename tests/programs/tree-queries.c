/* 25402, by joining each chosen vertex to its parent with a union-find. */
#include <stdio.h>

enum { MOST = 250001 };
static int first[MOST], next[2 * MOST], target[2 * MOST], parent[MOST], queue[MOST];
static int set[250000], chosen_in[MOST], leader[MOST], members[MOST];

static void root_at(int root) {
    int length = 1;
    queue[0] = root;
    for (int at = 0; at < length; at++)
        for (int edge = first[queue[at]]; edge; edge = next[edge])
            if (target[edge] != parent[queue[at]]) {
                parent[target[edge]] = queue[at];
                queue[length++] = target[edge];
            }
}

static int find(int vertex) {
    while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
}

/* Returns the number of pairs that are newly joined. */
static long long join(int child, int above) {
    int small = find(child), large = find(above);
    if (members[small] > members[large]) { int other = small; small = large; large = other; }
    long long joined = (long long)members[small] * members[large];
    leader[small] = large;
    members[large] += members[small];
    return joined;
}

int main(void) {
    int n, queries, size;
    if (scanf("%d", &n) != 1) return 1;
    for (int edge = 2; edge < 2 * n; edge += 2) {
        if (scanf("%d %d", &target[edge], &target[edge + 1]) != 2) return 1;
        for (int half = edge; half < edge + 2; half++) {
            next[half] = first[target[half ^ 1]];
            first[target[half ^ 1]] = half;
        }
    }
    root_at(1);
    if (scanf("%d", &queries) != 1) return 1;
    for (int query = 1; query <= queries; query++) {
        long long pairs = 0;
        if (scanf("%d", &size) != 1) return 1;
        for (int i = 0; i < size; i++) {
            if (scanf("%d", &set[i]) != 1) return 1;
            chosen_in[set[i]] = query;
            leader[set[i]] = set[i];
            members[set[i]] = 1;
        }
        for (int at = 0; at < size; at++)
            if (chosen_in[parent[set[at]]] == query) pairs += join(set[at], parent[set[at]]);
        printf("%lld\n", pairs);
    }
    return 0;
}
