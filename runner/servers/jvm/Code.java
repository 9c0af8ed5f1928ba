package refute;

import java.nio.ByteBuffer;

/** A view of a method's Code attribute (JVM specification, section 4.7.3 and chapter 6). */
final class Code {
  static final int SIPUSH = 17;
  static final int GETSTATIC = 178;
  static final int PUTSTATIC = 179;
  static final int INVOKEVIRTUAL = 182;
  static final int INVOKESTATIC = 184;
  static final int NEW = 187;
  /** The instructions follow max_stack, max_locals and their own length. */
  static final int HEADER_BYTES = 8;

  private static final int IINC = 132;
  private static final int IFEQ = 153;
  private static final int JSR = 168;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int WIDE = 196;
  private static final int IFNULL = 198;
  private static final int IFNONNULL = 199;
  private static final int GOTO_W = 200;

  /** The length of each instruction by opcode, twenty to a line; 0 where it varies. */
  private static final String LENGTHS =
      "11111111111111112323"
          + "32222211111111111111"
          + "11111111111111222221"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111131111111"
          + "11111111111113333333"
          + "33333333320011111133"
          + "33333553231133110433"
          + "55";

  final ByteBuffer attribute;

  Code(byte[] attribute) {
    this.attribute = ByteBuffer.wrap(attribute);
  }

  int length() {
    return attribute.getInt(HEADER_BYTES - Integer.BYTES);
  }

  int opcode(int at) {
    return attribute.get(HEADER_BYTES + at) & 0xff;
  }

  void setOpcode(int at, int opcode) {
    attribute.put(HEADER_BYTES + at, (byte) opcode);
  }

  /** The two bytes after the opcode, unsigned. */
  int operand(int at) {
    return attribute.getChar(HEADER_BYTES + at + 1);
  }

  int intAt(int at) {
    return attribute.getInt(HEADER_BYTES + at);
  }

  int next(int at) {
    int opcode = opcode(at);
    if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
      int[] offsets = longJumpOffsets(at);
      return offsets.length > 1 ? offsets[offsets.length - 1] + 4 : offsets[0] + 8;
    }
    if (opcode == WIDE) {
      return at + (opcode(at + 1) == IINC ? 6 : 4);
    }
    return at + LENGTHS.charAt(opcode) - '0';
  }

  /** Whether the operand is a distance to jump. */
  boolean isShortJump(int at) {
    int opcode = opcode(at);
    return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
  }

  /** Where the instruction holds four-byte distances to jump. */
  int[] longJumpOffsets(int at) {
    int opcode = opcode(at);
    if (opcode != TABLESWITCH && opcode != LOOKUPSWITCH) {
      return opcode >= GOTO_W ? new int[] {at + 1} : new int[0];
    }
    int table = (at + 4) & ~3;
    int cases = opcode == TABLESWITCH ? intAt(table + 8) - intAt(table + 4) + 1 : intAt(table + 4);
    int[] offsets = new int[cases + 1];
    offsets[0] = table;
    for (int i = 0; i < cases; ++i) {
      offsets[i + 1] = table + 12 + i * (opcode == TABLESWITCH ? 4 : 8);
    }
    return offsets;
  }
}
