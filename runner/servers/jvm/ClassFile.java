package refute;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A class file that can be edited (JVM specification, chapter 4). The JDK has a public library for
 * this only from release 24.
 */
final class ClassFile {
  /** A field or a method. */
  final class Member {
    int access;
    private int nameIndex;
    private final int descriptorIndex;
    private final Map<String, byte[]> attributes = new LinkedHashMap<>();
    private final List<Integer> attributeNames = new ArrayList<>();

    private Member(DataInputStream in) throws IOException {
      access = in.readUnsignedShort();
      nameIndex = in.readUnsignedShort();
      descriptorIndex = in.readUnsignedShort();
      for (int count = in.readUnsignedShort(); count > 0; --count) {
        int attributeName = in.readUnsignedShort();
        attributeNames.add(attributeName);
        attributes.put(pool.text(attributeName), in.readNBytes(in.readInt()));
      }
    }

    String name() {
      return pool.text(nameIndex);
    }

    void rename(String newName) {
      nameIndex = pool.textIndex(newName);
    }

    /** Null for a method without a body. */
    Code code() {
      return attributes.containsKey("Code") ? new Code(attributes.get("Code")) : null;
    }

    void setCode(byte[] attribute) {
      attributes.put("Code", attribute);
    }

    private void writeTo(DataOutputStream out) throws IOException {
      out.writeShort(access);
      out.writeShort(nameIndex);
      out.writeShort(descriptorIndex);
      out.writeShort(attributeNames.size());
      for (int attributeName : attributeNames) {
        byte[] body = attributes.get(pool.text(attributeName));
        out.writeShort(attributeName);
        out.writeInt(body.length);
        out.write(body);
      }
    }
  }

  final ConstantPool pool;
  final int access;
  final String name;
  final String superName;
  final List<Member> methods;

  private final long magicAndVersion;
  private final int nameIndex;
  private final int superIndex;
  private final byte[] interfaces;
  private final List<Member> fields;
  private final byte[] attributes;

  ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    magicAndVersion = in.readLong();
    pool = new ConstantPool(in);
    access = in.readUnsignedShort();
    nameIndex = in.readUnsignedShort();
    superIndex = in.readUnsignedShort();
    interfaces = in.readNBytes(Short.BYTES * in.readUnsignedShort());
    fields = readMembers(in);
    methods = readMembers(in);
    attributes = in.readAllBytes();
    name = pool.className(nameIndex);
    superName = pool.className(superIndex);
  }

  byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeLong(magicAndVersion);
      pool.writeTo(out);
      out.writeShort(access);
      out.writeShort(nameIndex);
      out.writeShort(superIndex);
      out.writeShort(interfaces.length / Short.BYTES);
      out.write(interfaces);
      writeMembers(out, fields);
      writeMembers(out, methods);
      out.write(attributes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  String binaryName() {
    return name.replace('/', '.');
  }

  /** Null if the class does not declare it. */
  Member method(String methodName, String descriptor) {
    return find(methods, methodName, descriptor);
  }

  boolean declares(ConstantPool.Reference member) {
    return find(member.isField ? fields : methods, member.name, member.descriptor) != null;
  }

  /** The static fields that are not compile-time constants. */
  List<Member> staticVariables() {
    List<Member> variables = new ArrayList<>();
    for (Member field : fields) {
      if (Modifier.isStatic(field.access) && !field.attributes.containsKey("ConstantValue")) {
        variables.add(field);
      }
    }
    return variables;
  }

  /** For a method reference that has been pointed at a static method taking the receiver first. */
  void makeCallsStatic(int reference) {
    pool.makeHandlesStatic(reference);
    for (Member method : methods) {
      Code code = method.code();
      for (int at = 0; code != null && at < code.length(); at = code.next(at)) {
        if (code.opcode(at) == Code.INVOKEVIRTUAL && code.operand(at) == reference) {
          code.setOpcode(at, Code.INVOKESTATIC);
        }
      }
    }
  }

  private Member find(List<Member> members, String memberName, String descriptor) {
    for (Member member : members) {
      if (member.name().equals(memberName)
          && pool.text(member.descriptorIndex).equals(descriptor)) {
        return member;
      }
    }
    return null;
  }

  private List<Member> readMembers(DataInputStream in) throws IOException {
    List<Member> members = new ArrayList<>();
    for (int count = in.readUnsignedShort(); count > 0; --count) {
      members.add(new Member(in));
    }
    return members;
  }

  private static void writeMembers(DataOutputStream out, List<Member> members) throws IOException {
    out.writeShort(members.size());
    for (Member member : members) {
      member.writeTo(out);
    }
  }
}
