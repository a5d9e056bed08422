// Bob wins exactly when the tree splits into pairs of neighbours, and he can cut the N/2 - 1 edges
// between the pairs. He then answers each of Alice's nodes with its partner.

#include <cstdio>

const int MAX_N = @MAX_N;
int parent[MAX_N + 1];
bool paired[MAX_N + 1];

bool bob_wins(int n, int k) {
    if (k < n / 2 - 1) return false;
    for (int node = 1; node <= n; node++) paired[node] = false;
    // Children come after their parents. A node that no child has taken must take its parent.
    for (int node = n; node >= 2; node--) {
        if (paired[node]) continue;
        if (paired[parent[node]]) return false;
        paired[node] = paired[parent[node]] = true;
    }
    return paired[1];
}

int main() {
    int cases = 0, n = 0, k = 0;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &n, &k);
        for (int node = 2; node <= n; node++) scanf("%d", &parent[node]);
        puts(bob_wins(n, k) ? "Bob" : "Alice");
    }
    return 0;
}
