// Each kind of instruction initialises a class at its own moment, or never.
// served: kept
// ends: exited 0
// prints: main Base Made argument Read 1 Written Called Base2 5 Ping Pong 0 1
package lazyclasses;

import java.util.Scanner;

public class LazyClasses {
  static final Scanner IN = new Scanner(System.in);

  static int say(Object word) {
    System.out.print(word + " ");
    return 0;
  }

  static class Base {
    static int unused = say("Base");
  }

  static class Made extends Base {
    static int unused = say("Made");

    Made(int argument) {}
  }

  static class Read {
    static int value = say("Read") + IN.nextInt();
  }

  static class Written {
    static int value = say("Written");
  }

  static class Called {
    static int unused = say("Called");

    static void call() {}
  }

  static class Base2 {
    static int inherited = say("Base2") + 5;
  }

  static class OnlyForTwo extends Base2 {
    static int own = say("OnlyForTwo");
  }

  static class Ping {
    static int value = say("Ping") + Pong.value + 1;
  }

  static class Pong {
    static int value = say("Pong") + Ping.value;
  }

  public static void main(String[] args) {
    System.err.println(LazyClasses.class.hashCode());
    say("main");
    new Made(say("argument"));
    say(Read.value);
    Written.value = 1;
    Called.call();
    say(OnlyForTwo.inherited);
    if (Read.value == 2) {
      say(OnlyForTwo.own);
    }
    int ping = Ping.value;
    System.out.println(Pong.value + " " + ping);
  }
}
