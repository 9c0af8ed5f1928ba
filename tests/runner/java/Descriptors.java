// Streams made from FileDescriptor.in and out, and closed.
// served: kept
// ends: exited 0
// prints: 1
package descriptors;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

public class Descriptors {
  static final FileInputStream IN = new FileInputStream(FileDescriptor.in);

  public static void main(String[] args) throws Exception {
    System.err.println(Descriptors.class.hashCode());
    try (FileOutputStream out = new FileOutputStream(FileDescriptor.out)) {
      out.write(IN.read());
      out.write(System.in.read());
    }
    IN.close();
    System.out.println("after the close");
  }
}
