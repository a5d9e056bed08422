// A plain contest solution: scanf, and one reverse pass. It trusts its input.
#include <cstdio>
#include <vector>

int main() {
    long long cases, cuts;
    int nodes;
    std::vector<int> parent;
    std::vector<char> paired;
    if (scanf("%lld", &cases) != 1) return 1;
    while (cases-- && scanf("%d %lld", &nodes, &cuts) == 2) {
        parent.resize(nodes + 1);
        paired.assign(nodes + 1, 0);
        for (int node = 2; node <= nodes; node++)
            if (scanf("%d", &parent[node]) != 1) return 1;
        bool bob = nodes % 2 == 0 && cuts >= nodes / 2 - 1;
        for (int node = nodes; bob && node >= 2; node--)
            if (!paired[node]) bob = !paired[parent[node]]++;
        puts(bob ? "Bob" : "Alice");
    }
}
