// Lambdas, records, assertions and parallel streams.
// served: kept
// ends: exited 0
// prints: Pair[sum=5050, calls=1]
package lambdas;

import java.util.function.Supplier;
import java.util.stream.IntStream;

public class Lambdas {
  static int calls;

  record Pair(int sum, int calls) {}

  public static void main(String[] args) {
    System.err.println(Lambdas.class.hashCode());
    assert calls < 0;
    Supplier<Integer> count = () -> ++calls;
    System.out.println(new Pair(IntStream.rangeClosed(1, 100).parallel().sum(), count.get()));
  }
}
