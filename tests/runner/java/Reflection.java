// So does reflection.
// served: reloaded
// ends: exited 0
// prints: initialised Loud
package reflection;

public class Reflection {
  static class Loud {
    static {
      System.out.print("initialised ");
    }
  }

  public static void main(String[] args) throws Exception {
    System.err.println(Reflection.class.hashCode());
    System.out.println(Class.forName("reflection.Reflection$Loud").getSimpleName());
  }
}
