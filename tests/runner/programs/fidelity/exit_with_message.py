# ending: exited with status 1
# errors: no answer
raise SystemExit("no answer")
