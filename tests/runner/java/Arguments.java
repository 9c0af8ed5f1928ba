// Arguments, the properties of a judge, and a folder that starts empty.
// served: kept
// ends: exited 0
// prints: [1, , 한 글] 1 true
package arguments;

import java.io.File;
import java.util.Arrays;

public class Arguments {
  public static void main(String[] args) throws Exception {
    System.err.println(Arguments.class.hashCode());
    System.out.println(Arrays.toString(args) + " " + System.getProperty("ONLINE_JUDGE") + " "
        + new File("scratch").createNewFile());
  }
}
