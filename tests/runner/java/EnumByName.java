// The JDK remembers an enum's constants for valueOf.
// served: reloaded
// ends: exited 0
// prints: true 1
package enumbyname;

public class EnumByName {
  enum Side {
    LEFT,
    RIGHT;

    int visits;
  }

  public static void main(String[] args) {
    System.err.println(EnumByName.class.hashCode());
    Side side = Side.valueOf("LEFT");
    System.out.println((side == Side.LEFT) + " " + ++side.visits);
  }
}
