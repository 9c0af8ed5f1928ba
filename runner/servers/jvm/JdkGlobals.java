package refute;

import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The settings of the JDK that a program can change and a new class loader would not undo. */
final class JdkGlobals {
  private final Locale locale = Locale.getDefault();
  private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
  private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
  private final Properties properties = (Properties) System.getProperties().clone();

  void restore() {
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
    Locale.setDefault(Locale.Category.FORMAT, formatLocale);
    System.setProperties((Properties) properties.clone());
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
  }
}
