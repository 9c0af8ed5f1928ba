// The input by name, and mapped.
// served: kept
// ends: exited 0
// prints: 1 2 49
package devstdin;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

public class DevStdin {
  public static void main(String[] args) throws Exception {
    System.err.println(DevStdin.class.hashCode());
    String line = new BufferedReader(new FileReader("/dev/stdin")).readLine();
    FileChannel channel = new FileInputStream(FileDescriptor.in).getChannel();
    ByteBuffer mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    System.out.println(line + " " + System.in.available() + " " + mapped.get(0));
  }
}
