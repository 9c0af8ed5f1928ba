import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class LongProduct {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        long[] count = new long[n + 1];
        int[] last = new int[n + 1];
        long[] pairs = new long[n + 1];
        long triples = 0;
        for (int i = 0; i < n; i++) {
            in.nextToken();
            int value = (int) in.nval;
            pairs[value] += (i - last[value] - 1) * count[value]++;
            triples += pairs[value];
            last[value] = i;
        }
        System.out.println(triples);
    }
}
