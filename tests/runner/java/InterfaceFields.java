// The fields of an interface stay final.
// served: reloaded
// ends: exited 0
// prints: 1
package interfacefields;

public class InterfaceFields {
  interface Shared {
    int[] COUNT = {0};
  }

  public static void main(String[] args) {
    System.err.println(InterfaceFields.class.hashCode());
    System.out.println(++Shared.COUNT[0]);
  }
}
