# Turns what man_page.sh gathers into roff. An option is described under the first command that
# has it, and only named under later ones.

function roff(text) {
  gsub(/\\/, "\\\\e", text)
  gsub(/-/, "\\\\-", text)
  return "\\&" text
}

function end_option() {
  if (option == "") return
  if ((option, meaning) in described) {
    named = named (named == "" ? "" : ", ") "\\fB" roff(option) "\\fR"
  } else {
    described[option, meaning] = 1
    print ".TP\n\\fB" roff(option) "\\fR\n" roff(meaning)
  }
  option = ""
}

function end_list() {
  end_option()
  if (named != "") print ".PP\nAs above: " named "."
  if (list == "Examples:") print ".fi\n.RE"
  named = list = ""
}

/^@version / {
  print ".TH REFUTE 1 \"\" \"" $2 " " $3 "\"\n.nh\n.ad l"
  getline
  print ".SH NAME\nrefute \\- " tolower(substr($0, 1, 1)) substr($0, 2, length($0) - 2)
  next
}
/^@command / {
  end_list()
  if (command == "") print ".SH COMMANDS"
  command = $2
  getline summary
  next
}
/^Usage: / {
  if (command == "") print ".SH SYNOPSIS\n" roff(substr($0, 8)) "\n.SH DESCRIPTION"
  else print ".SS " roff(substr($0, 8)) "\n" roff(summary)
  next
}
/^$/ { end_list(); print ".PP"; next }
/^[A-Z][a-z]*:$/ {
  list = $0
  if (list == "Examples:") print "Examples:\n.RS\n.nf"
  next
}
list == "Commands:" { print ".TP\n.B " $1; $1 = ""; print roff(substr($0, 2)); next }
list == "Options:" && /^  -/ {
  end_option()
  sub(/^  /, ""); sub(/ \[ /, ", "); sub(/ \]/, "")
  match($0, /--[^ ]+( [^ ]+)?/)
  option = substr($0, 1, RSTART + RLENGTH - 1)
  meaning = substr($0, RSTART + RLENGTH)
  gsub(/^ +| +$/, "", meaning)
  next
}
list == "Options:" { $1 = $1; meaning = meaning (meaning == "" ? "" : " ") $0; next }
{ sub(/^ +/, ""); print roff($0) }

END {
  end_list()
  print ".SH ENVIRONMENT"
  print ".TP\n.B XDG_CACHE_HOME\nBuilds are cached below this folder; the default is ~/.cache."
  print ".TP\n.B XDG_CONFIG_HOME\nSettings for every problem are read from refute/refute.yaml below"
  print "this folder; the default is ~/.config."
  print ".TP\n.B NO_COLOR\nTurns colour off."
  print ".SH SEE ALSO\nThe manual, in share/doc/refute under the installation prefix."
}
