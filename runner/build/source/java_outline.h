#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::runner {

// What must be known of a Java source before and after javac sees it.
struct JavaOutline {
  std::string public_type;  // javac wants the file named after it; may be empty
  // The binary names, such as "pkg.Outer$Inner", of the classes that declare main, in order,
  // and then of the outermost ones that inherit it.
  std::vector<std::string> main_classes;
};

// A file with a main method outside any class, as Java 25 allows, is as a whole the class Main.
JavaOutline outline_java(std::string_view source);

// The dotted name after `package` in a Java or Kotlin source, with a final dot, or "".
std::string package_prefix(std::string_view source);

}  // namespace refute::runner
