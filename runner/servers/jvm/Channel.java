package refute;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The server's end of protocol.h. */
final class Channel {
  static final int RETIRE = 1;
  static final int OUT_OF_MEMORY = 4;
  static final int SAFER_MODE = 8;

  private static final int DESCRIPTOR = 3;
  private static final int REPLY_BYTES = 24;

  private final InputStream requests;
  private final OutputStream replies;
  private final ByteBuffer count =
      ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.nativeOrder());
  private final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES).order(ByteOrder.nativeOrder());

  Channel() throws ReflectiveOperationException {
    FileDescriptor socket = new FileDescriptor();
    Field number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    number.setInt(socket, DESCRIPTOR);
    requests = new BufferedInputStream(new FileInputStream(socket));
    replies = new FileOutputStream(socket);
  }

  /** The arguments of the next run, or null once refute has closed the channel. */
  String[] nextRequest() throws IOException {
    if (requests.readNBytes(count.array(), 0, Integer.BYTES) < Integer.BYTES) {
      return null;
    }
    byte[] bytes = new byte[count.getInt(0)];
    requests.readNBytes(bytes, 0, bytes.length);
    String[] words = new String(bytes, StandardCharsets.UTF_8).split("\0", -1);
    return Arrays.copyOf(words, words.length - 1);
  }

  void reply(int exitStatus, int flags, long cpuMicroseconds) throws IOException {
    reply.clear();
    reply.putInt((exitStatus & 0xff) << 8).putInt(flags).putLong(cpuMicroseconds);
    replies.write(reply.array());
  }
}
