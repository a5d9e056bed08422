// Bob wins exactly when the tree splits into pairs of neighbours, and he can cut the N/2 - 1 edges
// between the pairs. He then answers each of Alice's nodes with its partner.

import java.util.Scanner;

public class Main {
    static boolean bobWins(int n, int k, int[] parent) {
        if (k < n / 2 - 1) return false;
        // Children come after their parents. A node that no child has taken must take its parent.
        boolean[] paired = new boolean[n + 1];
        for (int node = n; node >= 2; node--) {
            if (paired[node]) continue;
            if (paired[parent[node]]) return false;
            paired[node] = paired[parent[node]] = true;
        }
        return paired[1];
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int n = input.nextInt(), k = input.nextInt();
            int[] parent = new int[n + 1];
            for (int node = 2; node <= n; node++) parent[node] = input.nextInt();
            System.out.println(bobWins(n, k, parent) ? "Bob" : "Alice");
        }
    }
}
