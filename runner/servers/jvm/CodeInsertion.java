package refute;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/**
 * Puts straight-line code before some instructions of a method, and moves every offset to match.
 * The new code may use one slot of the stack, and must leave the stack as it found it.
 */
final class CodeInsertion {
  /** Of each piece. A multiple of four keeps the padding of switch tables right. */
  static final int BYTES = 8;

  private static final int MAX_CODE_BYTES = 0xffff;

  // Kinds of stack map frame and of verification type (JVM specification, section 4.7.4).
  private static final int SAME_LOCALS_1_STACK_ITEM = 64;
  private static final int SAME_LOCALS_1_STACK_ITEM_EXTENDED = 247;
  private static final int SAME_FRAME_EXTENDED = 251;
  private static final int FULL_FRAME = 255;
  private static final int ITEM_OBJECT = 7;
  private static final int ITEM_UNINITIALIZED = 8;

  private final Code code;
  private final ConstantPool pool;
  private final Map<Integer, byte[]> pieces;
  /** By old offset, the new offset of the inserted piece if there is one, or of the instruction. */
  private final int[] entry;

  private final ByteBuffer in;
  private final ByteBuffer out;

  CodeInsertion(Code code, ConstantPool pool, Map<Integer, byte[]> pieces) {
    this.code = code;
    this.pool = pool;
    this.pieces = pieces;
    entry = new int[code.length() + 1];
    for (int at = 0; at < code.length(); ++at) {
      entry[at + 1] = moved(at) + 1;
    }
    in = code.attribute.duplicate();
    // A frame grows from one byte to at most three.
    out = ByteBuffer.allocate(3 * in.capacity() + BYTES * pieces.size());
  }

  /** The new Code attribute. Throws UnsupportedOperationException if the method outgrows it. */
  byte[] toBytes() {
    require(entry[code.length()] <= MAX_CODE_BYTES);
    out.putChar((char) (in.getChar() + 1)).putChar(in.getChar()).putInt(entry[in.getInt()]);
    for (int at = 0; at < code.length(); at = code.next(at)) {
      copyInstruction(at);
    }
    in.position(Code.HEADER_BYTES + code.length());
    for (int handlers = copyChar(); handlers > 0; --handlers) {
      copyOffset(); // start
      copyOffset(); // end
      copyOffset(); // handler
      copyChar();
    }
    copyAttributes();
    return Arrays.copyOf(out.array(), out.position());
  }

  private int moved(int at) {
    return entry[at] + (pieces.containsKey(at) ? BYTES : 0);
  }

  private void copyInstruction(int at) {
    if (pieces.containsKey(at)) {
      out.put(pieces.get(at));
    }
    int start = out.position();
    out.put(in.array(), Code.HEADER_BYTES + at, code.next(at) - at);
    if (code.isShortJump(at)) {
      int distance = entry[at + (short) code.operand(at)] - moved(at);
      require(distance == (short) distance);
      out.putShort(start + 1, (short) distance);
    }
    for (int offset : code.longJumpOffsets(at)) {
      out.putInt(start + offset - at, entry[at + code.intAt(offset)] - moved(at));
    }
  }

  /** Keeps what a running program depends on, and drops what only debuggers read. */
  private void copyAttributes() {
    int countAt = out.position();
    char kept = 0;
    for (int count = copyChar(); count > 0; --count) {
      char name = in.getChar();
      int end = in.getInt() + in.position();
      boolean lines = pool.text(name).equals("LineNumberTable");
      if (lines || pool.text(name).equals("StackMapTable")) {
        int start = out.putChar(name).putInt(0).position();
        if (lines) {
          copyLineNumbers();
        } else {
          copyFrames();
        }
        out.putInt(start - Integer.BYTES, out.position() - start);
        ++kept;
      }
      in.position(end);
    }
    out.putChar(countAt, kept);
  }

  private void copyLineNumbers() {
    for (int count = copyChar(); count > 0; --count) {
      copyOffset();
      copyChar();
    }
  }

  /** Writes each frame in its extended form, which has room for any distance. */
  private void copyFrames() {
    int at = -1;
    for (int count = copyChar(); count > 0; --count) {
      int previous = at < 0 ? -1 : entry[at];
      int kind = in.get() & 0xff;
      if (kind < SAME_LOCALS_1_STACK_ITEM_EXTENDED) {
        at += kind % SAME_LOCALS_1_STACK_ITEM + 1;
        boolean emptyStack = kind < SAME_LOCALS_1_STACK_ITEM;
        kind = emptyStack ? SAME_FRAME_EXTENDED : SAME_LOCALS_1_STACK_ITEM_EXTENDED;
      } else {
        at += in.getChar() + 1;
      }
      out.put((byte) kind).putChar((char) (entry[at] - previous - 1));
      if (kind == FULL_FRAME) {
        copyTypes(copyChar()); // locals
        copyTypes(copyChar()); // stack
      } else {
        copyTypes(kind == SAME_LOCALS_1_STACK_ITEM_EXTENDED ? 1 : kind - SAME_FRAME_EXTENDED);
      }
    }
  }

  private void copyTypes(int count) {
    for (int i = 0; i < count; ++i) {
      byte item = in.get();
      out.put(item);
      if (item == ITEM_OBJECT) {
        copyChar();
      } else if (item == ITEM_UNINITIALIZED) {
        out.putChar((char) moved(in.getChar())); // names the new instruction itself
      }
    }
  }

  private int copyChar() {
    char value = in.getChar();
    out.putChar(value);
    return value;
  }

  private void copyOffset() {
    out.putChar((char) entry[in.getChar()]);
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw new UnsupportedOperationException("a method is too long to be rewritten");
    }
  }
}
