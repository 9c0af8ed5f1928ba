// Fills the heap from a static field.
// served: warm
// ends: out_of_memory
package hoards;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Hoards {
  static List<long[]> hoard = new ArrayList<>();

  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      while (true) {
        hoard.add(new long[100_000]);
      }
    }
    System.out.println("well");
  }
}
