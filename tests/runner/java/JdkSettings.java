// Changes the settings of the JDK.
// served: kept
// ends: exited 0
// prints: 1.5 null false true 1
package jdksettings;

import java.io.ByteArrayInputStream;
import java.util.Locale;
import java.util.Scanner;
import java.util.TimeZone;

public class JdkSettings {
  public static void main(String[] args) {
    System.err.println(JdkSettings.class.hashCode());
    System.out.printf("%.1f %s %b %b %s%n", 1.5, System.getProperty("mark"),
        TimeZone.getDefault().getID().equals("Pacific/Apia"),
        Thread.getDefaultUncaughtExceptionHandler() == null, new Scanner(System.in).next());
    Locale.setDefault(Locale.GERMANY);
    TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Apia"));
    System.setProperty("mark", "stale");
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
  }
}
