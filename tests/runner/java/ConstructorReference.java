// A method reference initialises a class without any instruction that names it.
// served: reloaded
// ends: exited 0
// prints: initialised true
package constructorreference;

import java.util.function.Supplier;

public class ConstructorReference {
  static class Loud {
    static {
      System.out.print("initialised ");
    }
  }

  public static void main(String[] args) {
    System.err.println(ConstructorReference.class.hashCode());
    Supplier<Loud> make = Loud::new;
    System.out.println(make.get() != null);
  }
}
