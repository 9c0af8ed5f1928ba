/** Prints where the JDK lies, for when a version manager's script stands in for it on PATH. */
final class JdkHome {
  private JdkHome() {}

  public static void main(String[] arguments) {
    System.out.println(System.getProperty("java.home"));
  }
}
