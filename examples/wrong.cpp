// A wrong solution that passes the sample. Try: gameia stress examples/wrong.cpp
#include <cstdio>
#include <vector>

int main() {
    int cases, n, k;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &n, &k);
        std::vector<int> parent(n + 1), children(n + 1), leaves(n + 1);
        for (int node = 2; node <= n; node++) {
            scanf("%d", &parent[node]);
            children[parent[node]]++;
        }
        bool bob = n % 2 == 0 && k >= n / 2 - 1;
        for (int node = 2; node <= n; node++)
            if (children[node] == 0 && ++leaves[parent[node]] == 2) bob = false;
        puts(bob ? "Bob" : "Alice");
    }
}
