/* 25402, by walking down from the top of each group. */
#include <stdio.h>

enum { MOST = 250001 };
static int first[MOST], next[2 * MOST], target[2 * MOST], parent[MOST], queue[MOST];
static int set[MOST], chosen_in[MOST], first_child[MOST], sibling[MOST];

#ifdef NARROW /* Counts in 32 bits. */
typedef unsigned count;
#else
typedef unsigned long long count;
#endif

#ifdef RECURSIVE /* Goes as deep as the tree. */
static void root_at(int vertex) {
    for (int edge = first[vertex]; edge; edge = next[edge])
        if (target[edge] != parent[vertex]) {
            parent[target[edge]] = vertex;
            root_at(target[edge]);
        }
}
#else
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
#endif

static count pairs_under(int top) {
    int length = 1;
    queue[0] = top;
    for (int at = 0; at < length; at++)
        for (int child = first_child[queue[at]]; child; child = sibling[child])
            queue[length++] = child;
    return (count)length * (length - 1) / 2;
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
        count pairs = 0;
        if (scanf("%d", &size) != 1) return 1;
        for (int i = 0; i < size; i++) {
            if (scanf("%d", &set[i]) != 1) return 1;
            chosen_in[set[i]] = query;
            first_child[set[i]] = 0;
        }
        for (int i = 0; i < size; i++)
            if (chosen_in[parent[set[i]]] == query) {
                sibling[set[i]] = first_child[parent[set[i]]];
                first_child[parent[set[i]]] = set[i];
            }
        for (int i = 0; i < size; i++)
            if (chosen_in[parent[set[i]]] != query) pairs += pairs_under(set[i]);
        printf("%llu\n", (unsigned long long)pairs);
    }
    return 0;
}
