package refute;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The constant pool of a class file (JVM specification, section 4.4). Entries are only added. */
final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;
  private static final int METHOD_HANDLE = 15;
  /** The size of an entry after its tag, by tag. */
  private static final int[] BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final int HANDLE_GET_STATIC = 2;
  private static final int HANDLE_PUT_STATIC = 4;
  private static final int HANDLE_INVOKE_STATIC = 6;
  private static final int HANDLE_NEW = 8;
  private static final int MAX_ENTRIES = 0xffff;

  /** A field or method, as a class names it. */
  final class Reference {
    final int index;
    final boolean isField;
    final String owner;
    final String name;
    final String descriptor;

    private Reference(int index) {
      Entry entry = entries.get(index);
      Entry nameAndType = entries.get(entry.low());
      this.index = index;
      isField = entry.tag == FIELD;
      owner = className(entry.high());
      name = text(nameAndType.high());
      descriptor = text(nameAndType.low());
    }
  }

  private static final class Entry {
    final int tag; // 0 for a slot that is not used
    final String text;
    long bits;

    Entry(int tag, String text, long bits) {
      this.tag = tag;
      this.text = text;
      this.bits = bits;
    }

    int high() {
      return (int) (bits >> 16);
    }

    int low() {
      return (int) (bits & 0xffff);
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  ConstantPool(DataInputStream in) throws IOException {
    int count = in.readUnsignedShort();
    entries.add(new Entry(0, null, 0));
    while (entries.size() < count) {
      int tag = in.readUnsignedByte();
      Entry entry = new Entry(tag, tag == UTF8 ? in.readUTF() : null, 0);
      for (int i = 0; i < BYTES[tag]; ++i) {
        entry.bits = entry.bits << 8 | in.readUnsignedByte();
      }
      entries.add(entry);
      if (tag == LONG || tag == DOUBLE) {
        entries.add(entries.get(0));
      }
    }
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeShort(entries.size());
    for (Entry entry : entries) {
      if (entry.tag != 0) {
        out.writeByte(entry.tag);
      }
      if (entry.tag == UTF8) {
        out.writeUTF(entry.text);
      }
      for (int i = BYTES[entry.tag] - 1; i >= 0; --i) {
        out.writeByte((int) (entry.bits >> 8 * i));
      }
    }
  }

  String text(int index) {
    return entries.get(index).text;
  }

  String className(int index) {
    return text(entries.get(index).low());
  }

  Reference reference(int index) {
    return new Reference(index);
  }

  List<Reference> references() {
    List<Reference> references = new ArrayList<>();
    for (int i = 1; i < entries.size(); ++i) {
      int tag = entries.get(i).tag;
      if (tag == FIELD || tag == METHOD || tag == INTERFACE_METHOD) {
        references.add(new Reference(i));
      }
    }
    return references;
  }

  /** The references behind those method handles whose use initialises a class. */
  List<Integer> initializingHandleTargets() {
    List<Integer> targets = new ArrayList<>();
    for (Entry entry : entries) {
      int kind = entry.tag == METHOD_HANDLE ? entry.high() : 0;
      if (kind == HANDLE_GET_STATIC
          || kind == HANDLE_PUT_STATIC
          || kind == HANDLE_INVOKE_STATIC
          || kind == HANDLE_NEW) {
        targets.add(entry.low());
      }
    }
    return targets;
  }

  void makeHandlesStatic(int reference) {
    for (Entry entry : entries) {
      if (entry.tag == METHOD_HANDLE && entry.low() == reference) {
        entry.bits = pair(HANDLE_INVOKE_STATIC, reference);
      }
    }
  }

  void retarget(int reference, String owner, String name, String descriptor) {
    entries.get(reference).bits = memberBits(owner, name, descriptor);
  }

  int methodIndex(String owner, String name, String descriptor) {
    return indexOf(METHOD, null, memberBits(owner, name, descriptor));
  }

  int textIndex(String text) {
    return indexOf(UTF8, text, 0);
  }

  private long memberBits(String owner, String name, String descriptor) {
    return pair(
        indexOf(CLASS, null, textIndex(owner)),
        indexOf(NAME_AND_TYPE, null, pair(textIndex(name), textIndex(descriptor))));
  }

  private int indexOf(int tag, String text, long bits) {
    for (int i = entries.size() - 1; i > 0; --i) {
      Entry entry = entries.get(i);
      if (entry.tag == tag && entry.bits == bits && (text == null || text.equals(entry.text))) {
        return i;
      }
    }
    if (entries.size() == MAX_ENTRIES) {
      throw new UnsupportedOperationException("the constant pool is full");
    }
    entries.add(new Entry(tag, text, bits));
    return entries.size() - 1;
  }

  private static long pair(int high, int low) {
    return (long) high << 16 | low;
  }
}
