// A tuned contest solution: buffered fread, one reverse pass, buffered output.
// It trusts its input.
#include <cstdio>
#include <cstring>
#include <memory>
#include <string>

static char buffer[1 << 16];
static char *cursor = buffer, *limit = buffer;

static inline int next_byte() {
    if (cursor == limit) {
        cursor = buffer;
        limit = buffer + fread(buffer, 1, sizeof buffer, stdin);
        if (cursor == limit) return EOF;
    }
    return *cursor++;
}

static inline long long next_number() {
    int byte = next_byte();
    while (byte != EOF && byte < '0') byte = next_byte();
    long long number = 0;
    for (; byte >= '0'; byte = next_byte()) number = number * 10 + (byte - '0');
    return number;
}

int main() {
    std::unique_ptr<int[]> parent;
    std::unique_ptr<char[]> paired;
    int room = 0;
    std::string verdicts;
    for (long long cases = next_number(); cases > 0; cases--) {
        int nodes = next_number();
        long long cuts = next_number();
        if (nodes >= room) {
            room = nodes + 1;
            parent.reset(new int[room]);
            paired.reset(new char[room]);
        }
        for (int node = 2; node <= nodes; node++) parent[node] = next_number();
        bool bob = nodes % 2 == 0 && cuts >= nodes / 2 - 1;
        if (bob) memset(paired.get(), 0, nodes + 1);
        for (int node = nodes; bob && node >= 2; node--) {
            if (paired[node]) continue;
            bob = !paired[parent[node]];
            paired[parent[node]] = 1;
        }
        verdicts += bob ? "Bob\n" : "Alice\n";
    }
    fwrite(verdicts.data(), 1, verdicts.size(), stdout);
}
