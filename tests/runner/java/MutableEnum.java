// Enum constants hold state, and a switch on them makes a hidden class.
// served: kept
// ends: exited 0
// prints: right 1
package mutableenum;

import java.util.Scanner;

public class MutableEnum {
  enum Side {
    LEFT,
    RIGHT;

    int visits;
  }

  public static void main(String[] args) {
    System.err.println(MutableEnum.class.hashCode());
    Side side = Side.values()[new Scanner(System.in).nextInt() % 2];
    switch (side) {
      case LEFT: System.out.print("left "); break;
      default: System.out.print("right ");
    }
    System.out.println(++side.visits);
  }
}
