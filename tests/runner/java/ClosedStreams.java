// Closes all three streams.
// served: kept
// ends: exited 0
// prints: 1 한글
package closedstreams;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;

public class ClosedStreams {
  public static void main(String[] args) throws Exception {
    System.err.println(ClosedStreams.class.hashCode());
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
      out.write(in.readLine() + " 한글\n");
    }
    System.err.close();
  }
}
